<script lang="ts">
  import { type Part, type PartOutput, shapeOf } from '@benchroom/circuit';
  import { isBase } from '@benchroom/circuit/scene';
  import type { InputValues } from '../props';
  import Artwork from './Artwork.svelte';

  interface Props {
    part: Part;
    output: PartOutput | undefined;
    inputs: InputValues | undefined;
    lifted: boolean;
    faint: boolean;
  }

  let { part, output, inputs, lifted, faint }: Props = $props();

  const shape = $derived(shapeOf(part));
  const type = $derived(part.type);
  const attrs = $derived(part.attrs);
  // Stays the same while the part only moves, so that its artwork is left alone.
  const kind = $derived({ type, attrs });
</script>

<div
  class={['body', !isBase(part) && { lifted, faint }]}
  data-part={JSON.stringify(part)}
  style:width="{shape.width}px"
  style:height="{shape.height}px"
  style:transform="translate({part.x}px, {part.y}px) rotate({part.rotate}deg)"
>
  <Artwork part={kind} {output} {inputs} />
</div>

<style>
  .body {
    position: absolute;
    top: 0;
    left: 0;
    display: flex;
    align-items: flex-start;

    > :global(*) {
      flex: none;
    }
  }

  .lifted {
    z-index: 1;
    will-change: transform;
    filter: drop-shadow(0 2px 2px #0006);
    /* It never starts. Chromium moves a layer that awaits an animation without sorting the page's layers again. */
    animation: carried 1s 86400s;
  }

  @keyframes carried {
    from,
    to {
      transform: none;
    }
  }

  .faint {
    opacity: 0.6;
  }
</style>
