<!-- @component Names a hole or pin and what it is joined to, clear of the finger that points at it. -->
<script lang="ts">
  import { type Terminal, terminalPosition } from '@benchroom/circuit';
  import { describeJoins, joinedPins, placeName } from '../describe';
  import type { Editor } from '../editing/editor.svelte';
  import { capital, t } from '../messages';

  let { editor, terminal }: { editor: Editor; terminal: Terminal } = $props();

  const { bench, nets, camera } = $derived(editor);
  const position = $derived(terminalPosition(bench, terminal));
  const pins = $derived(joinedPins(bench, nets, terminal));
  const others = $derived(nets.terminalsOn(nets.netOf(terminal)).length - 1);
  const isBareStrip = $derived(others > 0 && nets.pinsOn(nets.netOf(terminal)).length === 0);

  const name = $derived(capital(placeName(bench, terminal)));

  const place = $derived.by(() => {
    if (!position) return undefined;
    const { x, y } = camera.toScreen(position);
    const gap = editor.device === 'touch' ? 72 : 40;
    return { x, y: y > gap ? y - gap : y + gap / 2 };
  });
</script>

<div class="names">
  {#if place}
    <!-- It slides from hanging right of the hole at the left edge to hanging left of it at the right edge. -->
    <div class="track" style:margin-top="{place.y}px">
      <span style:flex-grow={Math.max(0, place.x)}></span>
      <div class="tag">{name}</div>
      <span style:flex-grow={Math.max(0, camera.width - place.x)}></span>
    </div>
  {/if}
  <!-- The longer words stay in a corner, where they hide none of what is lit. -->
  {#if editor.device !== 'keys'}
    <div class="joins" data-hole-name>
      <strong>{name}</strong>
      {isBareStrip ? t('joined.holes', { count: others }) : describeJoins(pins, 3)}
    </div>
  {/if}
</div>

<style>
  /* One layer of a fixed size. Anything inside it that is positioned, transformed, clipped or fully opaque would make
     Chromium sort the whole page into layers again at each move. */
  .names {
    position: absolute;
    inset: 0;
    display: grid;
    grid-template: 100% / 100%;
    align-items: start;
    contain: size layout;
    font-size: var(--text-xs);
    line-height: 1.3;
    pointer-events: none;
    will-change: opacity;

    > div {
      grid-area: 1 / 1;
    }
  }

  .track {
    display: flex;
  }

  .tag {
    max-width: 16rem;
    padding: 3px var(--space-2);
    border-radius: var(--radius-sm);
    background: color-mix(in srgb, var(--text) 99.5%, transparent);
    color: var(--surface);
    font-weight: 800;
  }

  .joins {
    justify-self: start;
    max-width: min(16rem, 100% - 10rem);
    margin: var(--space-2);
    padding: var(--space-1) var(--space-3);
    border-left: 4px solid var(--accent);
    border-radius: var(--radius-sm);
    background: color-mix(in srgb, var(--surface) 99.5%, transparent);
  }

  strong {
    display: block;
    font-weight: 900;
  }
</style>
