<!-- @component Students by the steps of today's lesson. -->
<script lang="ts">
  import type { Seat } from '@benchroom/protocol';
  import Check from '@lucide/svelte/icons/check';
  import Lock from '@lucide/svelte/icons/lock';
  import { toneStyle } from '$lib/ui';
  import { t } from './messages';
  import { headCount, nameOf } from './seats';
  import { STATES } from './states';
  import type { TodaysLesson } from './todays-lesson.svelte';

  let { seats, today, pace }: { seats: Seat[]; today: TodaysLesson; pace: number | null } = $props();

  const taking = $derived(seats.filter(({ bench }) => bench?.lessonId === today.id));
  const doneBy = (id: string) => headCount(taking.filter(({ bench }) => bench?.doneSteps.includes(id)));
  const isLocked = (index: number) => pace !== null && index > pace;
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (it must scroll by keyboard) -->
<div class="card frame" role="region" aria-label={t('view.grid')} tabindex="0">
  <table>
    <thead>
      <tr>
        <th scope="col">{t('student')}</th>
        {#each today.steps as { id, title }, index (id)}
          <th scope="col" class={{ locked: isLocked(index) }}>
            <span class="title">
              {#if isLocked(index)}<Lock size={13} role="img" aria-hidden="false" aria-label={t('grid.locked')} />{/if}
              {index + 1}. {title}
            </span>
            <span class="muted">{t('grid.doneBy', { done: doneBy(id), count: headCount(taking) })}</span>
          </th>
        {/each}
      </tr>
    </thead>
    <tbody>
      {#each seats as seat (seat.id)}
        {const { bench, state } = $derived(seat)}
        {const { icon: Mark, tone } = $derived(STATES[state])}
        {#snippet badge()}
          <span class="state" style={toneStyle(tone)}><Mark size={15} strokeWidth={2.5} />{t(`state.${state}`)}</span>
        {/snippet}
        <tr>
          <th scope="row">
            {#if bench}<a href="/bench/{bench.id}">{nameOf(seat)}</a>{:else}{nameOf(seat)}{/if}
          </th>
          {#if bench?.lessonId === today.id}
            {#each today.steps as { id }, index (id)}
              <td class={{ locked: isLocked(index) }}>
                {#if id === bench.stepId}
                  {@render badge()}
                {:else if bench.doneSteps.includes(id)}
                  <span class="state done" role="img" aria-label={t('state.done')}>
                    <Check size={16} strokeWidth={3} />
                  </span>
                {:else if index < today.steps.findIndex((step) => step.id === bench.stepId)}
                  <span class="state skipped">{t('grid.skipped')}</span>
                {/if}
              </td>
            {/each}
          {:else}
            <td colspan={today.steps.length}>
              <div class="row elsewhere">
                {@render badge()}
                {#if bench}<span class="muted">{t('grid.elsewhere', { title: bench.title })}</span>{/if}
              </div>
            </td>
          {/if}
        </tr>
      {/each}
    </tbody>
  </table>
</div>

<style>
  .frame {
    max-height: calc(100dvh - 13.5rem);
    min-height: 16rem;
    overflow: auto;
    border-radius: var(--radius-md);
  }

  table {
    width: 100%;
    border-spacing: 0;
    font-size: var(--text-xs);
    line-height: 1.25;
  }

  th,
  td {
    height: 30px;
    padding: 2px 4px;
    border-bottom: 1px solid var(--border);
    text-align: start;
  }

  th {
    position: sticky;
    background: var(--surface);
  }

  thead th {
    top: 0;
    z-index: 1;
    width: 8rem;
    padding-block: var(--space-2);
    vertical-align: bottom;

    span {
      display: block;
    }
  }

  th:first-child {
    left: 0;
    padding-left: var(--space-3);
    font-size: var(--text-sm);
  }

  thead th:first-child {
    z-index: 2;
  }

  .title,
  tbody th,
  a {
    color: var(--text);
    font-weight: 800;
  }

  a {
    display: block;
    padding-block: 3px;
    text-decoration: none;

    &:hover {
      text-decoration: underline;
    }
  }

  .locked {
    background: var(--surface-sunken);
  }

  .state {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 4px;
    min-height: 24px;
    padding-inline: 6px;
    border: 1.5px solid currentColor;
    border-radius: var(--radius-sm);
    background: var(--tone-soft);
    color: var(--tone);
    font-weight: 800;
    white-space: nowrap;
  }

  .done {
    border: 0;
    background: var(--success-soft);
    color: var(--success);
  }

  .skipped {
    border: 1px dashed var(--border-strong);
    background: none;
    color: var(--text-muted);
    font-weight: 600;
  }

  .elsewhere {
    flex-wrap: nowrap;
  }
</style>
