<script lang="ts">
  import { numberAttr } from '@benchroom/circuit';
  import { colorOf } from '@benchroom/circuit/scene';
  import '@wokwi/elements/dist/esm/7segment-element.js';
  import { assign, outputOf, type ViewProps } from './view';

  let { part, output }: ViewProps = $props();

  const shown = $derived(outputOf(output, 'segments'));
  const digits = $derived(numberAttr(part, 'digits') ?? 1);
  const isLit = (brightness = 0) => brightness > 0.1;
</script>

<wokwi-7segment
  {@attach assign({
    digits,
    color: colorOf(part),
    values: shown?.segments.map(isLit) ?? [],
    colon: isLit(shown?.colon),
    colonValue: true,
  })}
></wokwi-7segment>
