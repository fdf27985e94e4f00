<script lang="ts">
  import { attrOf } from '@benchroom/circuit';
  import '@wokwi/elements/dist/esm/lcd1602-element.js';
  import { fontA00 } from '@wokwi/elements/dist/esm/lcd1602-font-a00.js';
  import { assign, outputOf, type ViewProps } from './view';

  let { part, output }: ViewProps = $props();

  const lcd = $derived(outputOf(output, 'lcd'));

  /** The controller keeps the leftmost dot in bit 4, and the artwork in bit 0. */
  const mirror = (row: number) => [0, 1, 2, 3, 4].reduce((bits, bit) => bits | (((row >> bit) & 1) << (4 - bit)), 0);

  function fontWith(glyphs: number[]): Uint8Array {
    const font = fontA00.slice();
    font.set([...glyphs, ...glyphs].map(mirror));
    return font;
  }

  const screen = $derived({
    pins: attrOf(part, 'pins'),
    characters: lcd?.powered ? lcd.characters : [],
    font: fontWith(lcd?.glyphs ?? []),
    color: `rgb(0 0 0 / ${lcd?.contrast ?? 0})`,
    backlight: (lcd?.backlight ?? 0) > 0.1,
    cursor: lcd?.cursor?.underline ?? false,
    blink: lcd?.cursor?.blink ?? false,
    cursorX: lcd?.cursor?.column ?? 0,
    cursorY: lcd?.cursor?.row ?? 0,
  });
</script>

<wokwi-lcd1602 {@attach assign(screen)}></wokwi-lcd1602>
