<!-- @component The server's verdict on what is shown, and how the work came about. -->
<script lang="ts">
  import type { Marking } from '@benchroom/protocol';
  import { dateAndTime } from '$lib/app/dates';
  import { Notice } from '$lib/ui';
  import { t } from './messages';
  import { dueText, hintLines, shareText, timeText } from './texts';
  import VerdictList from './VerdictList.svelte';

  let { marking }: { marking: Marking } = $props();

  const { work, shown } = $derived(marking);
  const headline = $derived.by(() => {
    if (shown?.handIn === null) return 'live';
    return shown?.verdict ? (shown.verdict.passed ? 'passed' : 'failed') : 'untested';
  });
  const outranked = $derived(
    marking.outranked.flatMap(({ draft, returned }) => {
      const isAsReturned = returned?.score === draft.score && returned?.comment === draft.comment;
      return [
        ...(isAsReturned ? [] : [{ ...draft, outOf: marking.assignment.outOf }]),
        ...(returned ? [returned] : []),
      ];
    }),
  );
  const hints = $derived(hintLines(work));
</script>

{#each outranked as { score, outOf, comment }, index (index)}
  <Notice title={t('outranked')}>
    {#if score !== null}<p>{t('score', { score, outOf })}</p>{/if}
    <p class="quote">{comment}</p>
  </Notice>
{/each}

{#if shown}
  <section>
    <h3>{t(`verdict.${headline}`)}</h3>
    {#if shown.verdict}<VerdictList verdict={shown.verdict} />{/if}
  </section>
{/if}

<dl class="small">
  <dt>{t('due.date')}</dt>
  <dd>
    {work.dueAt === null ? dueText(null) : dateAndTime(work.dueAt, { zone: true })}{work.extended
      ? ` (${t('extended')})`
      : ''}
  </dd>
  {#if shown}
    <dt>{t('column.test')}</dt>
    <dd>
      {#if work.tests > 0 || !work.pass}<p>{t('testsRun', { count: work.tests })}</p>{/if}
      {#if work.pass}
        <a href="/bench/{work.benchId}/history?revision={work.pass.revision}">
          {t('firstPassed', { when: dateAndTime(work.pass.at) })}
        </a>
      {/if}
    </dd>
    <dt>{t('column.time')}</dt>
    <dd>{timeText(work.workedMs)}</dd>
    <dt>{t('column.hints')}</dt>
    <dd>
      {#each hints as line (line)}<p>{line}</p>{:else}{t('hints.none')}{/each}
    </dd>
    {#if work.shares.length > 0 || work.partner}
      <dt>{t('column.shares')}</dt>
      <dd>
        {#if work.partner}<p>{t('withPartner', { name: work.partner.name })}</p>{/if}
        {#each work.shares as share (share.person?.id)}<p>{shareText(share)}</p>{/each}
      </dd>
    {/if}
    {#if work.importedAt}
      <dt>{t('imported')}</dt>
      <dd>{dateAndTime(work.importedAt)}</dd>
    {/if}
  {/if}
</dl>

<style>
  section,
  dl {
    padding-top: var(--space-3);
    border-top: 1px solid var(--border);
  }

  .quote {
    white-space: pre-wrap;
  }

  h3 {
    font-size: var(--text-md);
  }

  dl {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: var(--space-1) var(--space-3);
    line-height: 1.35;
  }

  dt {
    color: var(--text-muted);
  }
</style>
