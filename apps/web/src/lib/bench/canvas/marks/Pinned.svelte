<!-- @component Something of a fixed size on the screen, at a point of the bench. -->
<script lang="ts">
  import type { Point } from '@benchroom/circuit';
  import type { Snippet } from 'svelte';
  import type { Camera } from '../camera.svelte';

  let {
    camera,
    at,
    glide = false,
    children,
  }: { camera: Camera; at: Point; glide?: boolean; children: Snippet } = $props();

  const { x, y } = $derived(camera.toScreen(at));
</script>

<div class={{ glide }} style:transform="translate({x}px, {y}px)">{@render children()}</div>

<style>
  div {
    position: absolute;
    top: 0;
    left: 0;
    width: 0;
    pointer-events: none;
  }

  .glide {
    transition: transform 70ms linear;
  }
</style>
