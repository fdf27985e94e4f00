<!-- @component Scales a box of the bench to fill the parent. -->
<script lang="ts">
  import type { Bounds } from '@benchroom/circuit';
  import { centreOf } from '@benchroom/circuit/scene';
  import type { Snippet } from 'svelte';

  let { box, children }: { box: Bounds; children: Snippet } = $props();

  let width = $state(0);
  let height = $state(0);
  const zoom = $derived(Math.min(width / box.width, height / box.height));
  const centre = $derived(centreOf(box));
</script>

<div class="frame" bind:clientWidth={width} bind:clientHeight={height}>
  <div style:transform="scale({zoom}) translate({-centre.x}px, {-centre.y}px)">{@render children()}</div>
</div>

<style>
  .frame {
    position: relative;
    width: 100%;
    height: 100%;
    pointer-events: none;

    > div {
      position: absolute;
      top: 50%;
      left: 50%;
    }
  }
</style>
