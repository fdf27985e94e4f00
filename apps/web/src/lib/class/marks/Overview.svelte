<!-- @component Every student by every assignment. -->
<script lang="ts">
  import type { Gradebook } from '@benchroom/protocol';
  import { Badge } from '$lib/ui';
  import { t } from './messages';
  import Score from './Score.svelte';
  import Sheet from './Sheet.svelte';
  import StateBadge from './StateBadge.svelte';
  import TestResult from './TestResult.svelte';
  import { totalOf } from './totals';

  /** `base` is the gradebook's own address. */
  let { book, base }: { book: Gradebook; base: string } = $props();
</script>

<Sheet label={t('allAssignments')} rows={book.rows}>
  {#snippet heads()}
    {#each book.assignments as { lessonId, title }, index (lessonId)}
      {const count = $derived(book.rows.filter(({ work }) => work[index]?.state === 'handed_in').length)}
      <th scope="col">
        <a href="{base}?lesson={lessonId}">{title}</a>
        <p class="muted">{t('toMark', { count })}</p>
      </th>
    {/each}
    <th scope="col">
      {t('total')}
      <p class="muted">{t('total.text')}</p>
    </th>
  {/snippet}
  {#snippet cells({ student, work })}
    {#each book.assignments as { lessonId, outOf }, index (lessonId)}
      {const one = $derived(work[index])}
      <td>
        {#if one}
          <a class="cell" href="{base}/{lessonId}/{student.id}">
            <StateBadge standing={one} />
            <Score work={one} {outOf} />
            <TestResult work={one} />
            {#if one.importedAt}<Badge tone="warning">{t('imported')}</Badge>{/if}
          </a>
        {/if}
      </td>
    {/each}
    {const total = $derived(totalOf(work, book.assignments))}
    <td>
      {#if total}
        <strong>{t('score', total)}</strong>
        <span class="small muted">{t('total.share', { share: total.score / total.outOf })}</span>
      {/if}
    </td>
  {/snippet}
</Sheet>

<style>
  th {
    min-width: 11rem;

    p {
      font-weight: 500;
    }
  }

  td:has(.cell:hover) {
    background: var(--surface-sunken);
  }

  .cell {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 2px var(--space-2);
    min-height: 2rem;
    color: inherit;
    font-weight: inherit;
    text-decoration: none;
  }
</style>
