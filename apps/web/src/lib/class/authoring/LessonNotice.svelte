<!-- @component On a bench: the way back to the lesson editor for its author, or word of a newer lesson for a student. -->
<script lang="ts">
  import { Button, Notice } from '$lib/ui';
  import { getWorkbench } from '$lib/bench/workbench/workbench.svelte';
  import { errandOf } from './links';
  import { t } from './bench/messages';

  const workbench = getWorkbench();
  const { bench } = workbench;
  const { lessonChanged, completed } = $derived(bench.state);
  const errand = $derived(errandOf(bench.state));
  let dismissed = $state(false);
</script>

{#if errand}
  <Notice>
    {t(`errand.${errand.purpose}`)}
    {#snippet actions()}
      <!-- The editor derives the lesson from what the server has. -->
      <Button size="sm" href={errand.back} busy={bench.view.save === 'saving'}>{t('errand.back')}</Button>
    {/snippet}
  </Notice>
{:else if lessonChanged && bench.isBuilder && !completed && !dismissed}
  <Notice>
    {t('newer')}
    {#snippet actions()}
      <Button size="sm" onclick={() => (workbench.dialog = 'start-over')}>{t('newer.take')}</Button>
      <Button size="sm" variant="ghost" onclick={() => (dismissed = true)}>{t('newer.stay')}</Button>
    {/snippet}
  </Notice>
{/if}
