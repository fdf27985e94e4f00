<!-- @component One assignment, with all that is known of each student's work on it. -->
<script lang="ts">
  import type { Assignment, Gradebook } from '@benchroom/protocol';
  import { dateAndTime } from '$lib/app/dates';
  import { t } from './messages';
  import Score from './Score.svelte';
  import Sheet from './Sheet.svelte';
  import StateBadge from './StateBadge.svelte';
  import TestResult from './TestResult.svelte';
  import { dueText, hintLines, shareText, timeText } from './texts';

  const COLUMNS = ['state', 'mark', 'test', 'time', 'hints', 'shares'] as const;

  let { book, assignment, base }: { book: Gradebook; assignment: Assignment; base: string } = $props();

  const index = $derived(book.assignments.indexOf(assignment));
</script>

<Sheet label={assignment.title} rows={book.rows} href={({ student }) => `${base}/${assignment.lessonId}/${student.id}`}>
  {#snippet heads()}
    {#each COLUMNS as column (column)}<th scope="col">{t(`column.${column}`)}</th>{/each}
  {/snippet}
  {#snippet cells({ student, work: all })}
    {const work = $derived(all[index])}
    {#if work}
      {const isAlone = $derived(work.shares.length === 1 && work.shares[0]?.person?.id === student.id)}
      <td>
        <StateBadge standing={work} />
        {#if work.handIn}<p class="small muted">{dateAndTime(work.handIn.at)}</p>{/if}
        {#if work.extended}<p class="small muted">{dueText(work.dueAt, true)}</p>{/if}
      </td>
      <td><Score {work} outOf={assignment.outOf} /></td>
      <td>
        <TestResult {work} />
        {#if work.tests > 0}<p class="small muted">{t('testsRun', { count: work.tests })}</p>{/if}
      </td>
      <td class="small">{work.workedMs > 0 ? timeText(work.workedMs) : ''}</td>
      <td class="small">
        {#each hintLines(work) as line (line)}<p>{line}</p>{/each}
      </td>
      <td class="small">
        {#if work.partner}<p class="muted">{t('withPartner', { name: work.partner.name })}</p>{/if}
        {#if isAlone}
          <p class="muted">{t('alone')}</p>
        {:else}
          {#each work.shares as share (share.person?.id)}<p>{shareText(share)}</p>{/each}
        {/if}
      </td>
    {/if}
  {/snippet}
</Sheet>

<style>
  td {
    white-space: nowrap;
  }
</style>
