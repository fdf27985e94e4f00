<!-- @component What the reference really does under a check's inputs. It runs again whenever the check is saved. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { call, Resource } from '$lib/app';
  import { Loaded, Notice } from '$lib/ui';
  import TimelineChart from '$lib/bench/workbench/dialogs/TimelineChart.svelte';
  import { useEditor } from '../editor/editor.svelte';
  import { t } from '../messages';

  let { checkId }: { checkId: string } = $props();

  const editor = useEditor();
  const script = $derived.by(() => {
    const { checks, states, solution, kit } = editor.saved.draft;
    const check = checks.find(({ id }) => id === checkId);
    return check && JSON.stringify([check, states, solution, kit, editor.saved.benchChanged]);
  });
  const rehearsal = new Resource(async () => {
    const ran = script;
    return ran ? { ran, ...(await untrack(() => call('rehearseCheck', { ...editor.ids, checkId }))) } : undefined;
  });
</script>

<section class="stack" aria-label={t('rehearsal')}>
  <h4>{t('rehearsal')}</h4>
  <Loaded resource={rehearsal}>
    {#snippet children(result)}
      {#if result}
        {#each result.problems as { message }, index (index)}<Notice tone="warning">{message}</Notice>{/each}
        {#if result.ran !== script}
          <Notice>{t('rehearsal.running')}</Notice>
        {:else if result.outcome?.passed}
          <Notice tone="success">{t('rehearsal.passes')}</Notice>
        {:else if result.outcome}
          <Notice tone="warning" title={t('rehearsal.fails')}>{result.outcome.happened}</Notice>
        {/if}
        {#each result.timelines as timeline, index (index)}<TimelineChart {timeline} ms={result.ms} />{/each}
        <p class="muted small">{t('rehearsal.text')}</p>
      {/if}
    {/snippet}
  </Loaded>
</section>

<style>
  section {
    position: sticky;
    top: var(--space-4);
    gap: var(--space-3);
    min-width: 0;
  }
</style>
