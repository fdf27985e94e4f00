<script lang="ts">
  import BenchPicture from '$lib/bench/canvas/BenchPicture.svelte';
  import { Dialog } from '$lib/ui';
  import { t } from '../messages';
  import { getWorkbench } from '../workbench.svelte';

  let { onclose }: { onclose: () => void } = $props();

  const { bench, opened } = getWorkbench();
  opened.add('picture');
  const parts = $derived(bench.lesson.value?.picture);
</script>

{#if parts}
  <Dialog open size="lg" title={t('picture')} description={t('picture.text')} {onclose}>
    <div class="mat"><BenchPicture {parts} label={t('picture')} /></div>
  </Dialog>
{/if}

<style>
  .mat {
    height: min(60dvh, 85vw);
    padding: var(--space-3);
    border-radius: var(--radius-md);
  }
</style>
