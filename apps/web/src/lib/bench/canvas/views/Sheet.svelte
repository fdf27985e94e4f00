<!-- @component SVG in a part's own coordinates. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Layer from '../scene/Layer.svelte';

  let { children }: { children: Snippet } = $props();
</script>

<Layer><g text-anchor="middle">{@render children()}</g></Layer>

<style>
  g {
    font-family: var(--font-sans);
    font-weight: 800;
    text-rendering: geometricPrecision;
  }
</style>
