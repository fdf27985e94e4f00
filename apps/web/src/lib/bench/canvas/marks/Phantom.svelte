<!-- @component Parts where they are not yet: proposed, or in a partner's hand. -->
<script lang="ts">
  import type { Bench } from '@benchroom/circuit';
  import { onlyParts, type Scene, sceneOf } from '@benchroom/circuit/scene';
  import Drawing from '../scene/Drawing.svelte';
  import Layer from '../scene/Layer.svelte';
  import Outline from './Outline.svelte';

  let { scene, bench, parts, color }: { scene: Scene; bench: Bench; parts: string[]; color: string } = $props();

  const phantom = $derived(onlyParts(sceneOf(bench, scene), parts));
</script>

<div>
  <Drawing scene={phantom}><Layer><Outline scene={phantom} {parts} {color} dashed /></Layer></Drawing>
</div>

<style>
  div {
    opacity: 0.65;
  }
</style>
