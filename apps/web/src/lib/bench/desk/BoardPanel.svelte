<script lang="ts">
  import Lazy from '$lib/bench/workbench/Lazy.svelte';
  import { getWorkbench } from '$lib/bench/workbench/workbench.svelte';
  import SketchPanel from './SketchPanel.svelte';

  const { bench } = getWorkbench();
  const isPython = $derived(bench.language === 'python');
</script>

{#if isPython}
  <Lazy from={import('$lib/bench/python/RealPanel.svelte')}>
    {#snippet children(RealPanel)}<RealPanel />{/snippet}
  </Lazy>
{:else}<SketchPanel />{/if}
