<script lang="ts">
  import type { Verdict } from '@benchroom/protocol';
  import ChartLine from '@lucide/svelte/icons/chart-line';
  import CircleCheck from '@lucide/svelte/icons/circle-check';
  import CircleX from '@lucide/svelte/icons/circle-x';
  import History from '@lucide/svelte/icons/history';
  import { Button } from '$lib/ui';
  import { t } from '../messages';
  import { getWorkbench } from '../workbench.svelte';
  import Card from './Card.svelte';

  let { result }: { result: Verdict } = $props();

  const page = getWorkbench();
  const { trials, steps, bench } = page;
  const outcome = $derived(result.passed ? 'passed' : 'failed');
  const hasError = $derived(result.findings.some(({ severity }) => severity === 'error'));
  const unfinished = $derived(steps.all.findIndex(({ id, kind }) => kind === 'wire' && !result.doneSteps.includes(id)));
  const Mark = $derived(result.passed ? CircleCheck : CircleX);
</script>

{#if trials.stale}
  <p class="stale muted"><History size={16} />{t(`test.stale.${outcome}`)}</p>
{:else}
  <Card tone={result.passed ? 'success' : 'danger'} title={t(`test.${outcome}`)}>
    {#snippet mark()}<Mark size={22} />{/snippet}
    {#if !result.passed && unfinished >= 0}
      <p>{t('test.unfinished', { number: unfinished + 1, title: steps.all[unfinished]?.title ?? '' })}</p>
    {:else if hasError && result.checks.length === 0}
      <p>{t('test.seeFinding')}</p>
    {:else if result.passed && !bench.state.lessonId}
      <p>{t('test.passed.free')}</p>
    {/if}
    {#snippet actions()}
      {#if result.checks.length > 0}
        <Button size="sm" icon={ChartLine} onclick={() => (page.dialog = 'checks')}>{t('test.details')}</Button>
      {/if}
      {#if !result.passed && unfinished >= 0 && unfinished !== steps.index}
        <Button size="sm" onclick={() => steps.goTo(unfinished)}>{t('step.goTo', { number: unfinished + 1 })}</Button>
      {/if}
    {/snippet}
  </Card>
{/if}

<style>
  .stale {
    display: flex;
    gap: var(--space-2);
    font-size: var(--text-xs);
    line-height: 1.3;
  }
</style>
