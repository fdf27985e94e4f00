<!-- @component One part by itself, as a decoration beside its name. -->
<script lang="ts">
  import { type Part, shapeOf } from '@benchroom/circuit';
  import { colorOf, isJumper, paint } from '@benchroom/circuit/scene';
  import Artwork from './scene/Artwork.svelte';
  import Fitted from './scene/Fitted.svelte';
  import Layer from './scene/Layer.svelte';

  interface Props {
    type: string;
    attrs?: Part['attrs'];
    /** In pixels. */
    size?: number;
  }

  let { type, attrs = {}, size = 56 }: Props = $props();

  const part = $derived({ type, attrs });
  const { width, height } = $derived(shapeOf(part));
</script>

<div class="picture" style:width="{size}px" style:height="{size}px" inert>
  <Fitted box={{ x: 0, y: 0, width, height }}>
    {#if isJumper(part)}
      <Layer>
        <path d="M8 19v-8M40 19v-8" stroke="#9a9fa3" stroke-width="1.8" />
        <path d="M8 2C8-24 40-24 40 2" stroke={paint(colorOf(part))} stroke-width="3.5" />
        <path d="M8 1v10M40 1v10" stroke="#50565b" stroke-width="5.5" stroke-linecap="butt" />
      </Layer>
    {:else}
      <div class="artwork"><Artwork {part} /></div>
    {/if}
  </Fitted>
</div>

<style>
  .picture {
    flex: none;
  }

  .artwork {
    position: absolute;
    display: flex;
    font: 400 16px / normal sans-serif;
  }
</style>
