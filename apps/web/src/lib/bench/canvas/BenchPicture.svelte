<!-- @component A bench in real artwork that cannot be changed. It fills its parent. -->
<script lang="ts">
  import type { Part } from '@benchroom/circuit';
  import { grow, sceneBounds, sceneOf } from '@benchroom/circuit/scene';
  import Outline from './marks/Outline.svelte';
  import Drawing from './scene/Drawing.svelte';
  import Fitted from './scene/Fitted.svelte';
  import Layer from './scene/Layer.svelte';

  /** `marked` are the ids of parts to outline. */
  let { parts, label, marked }: { parts: readonly Part[]; label: string; marked?: readonly string[] } = $props();

  const scene = $derived(sceneOf({ parts }));
  const box = $derived(sceneBounds(scene));
</script>

<div role="img" aria-label={label}>
  {#if box}<Fitted box={grow(box, 16)}>
      <Drawing {scene}>
        {#if marked}<Layer><Outline {scene} parts={marked} color="#e08a00" /></Layer>{/if}
      </Drawing>
    </Fitted>{/if}
</div>

<style>
  div {
    width: 100%;
    height: 100%;
    overflow: clip;
  }
</style>
