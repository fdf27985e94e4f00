<script lang="ts">
  import Lazy from '$lib/workbench/Lazy.svelte';
  import { getWorkbench } from '$lib/workbench/workbench.svelte';
  import SketchPanel from './SketchPanel.svelte';

  const { bench } = getWorkbench();
  const isPython = $derived(bench.language === 'python');
</script>

{#if isPython}
  <Lazy from={import('$lib/python/RealPanel.svelte')}>
    {#snippet children(RealPanel)}<RealPanel />{/snippet}
  </Lazy>
{:else}<SketchPanel />{/if}
