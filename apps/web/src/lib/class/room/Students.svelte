<!-- @component The whole room, as a wall or a grid, with its common mistakes and its filters. -->
<script lang="ts">
  import { type Seat, TILE_STATES } from '@benchroom/protocol';
  import SearchX from '@lucide/svelte/icons/search-x';
  import Table from '@lucide/svelte/icons/table-2';
  import { language } from '$lib/app';
  import { Button, EmptyState, Field, IconButton, Select, toneStyle } from '$lib/ui';
  import type { HintTarget } from './HintDialog.svelte';
  import { t } from './messages';
  import Mistakes from './Mistakes.svelte';
  import { commonMistakes, headCount, isNamed, ORDERS, sorted } from './seats';
  import { STATES } from './states';
  import StepGrid from './StepGrid.svelte';
  import type { TodaysLesson } from './todays-lesson.svelte';
  import { view } from './view.svelte';
  import Wall from './Wall.svelte';

  interface Props {
    seats: Seat[];
    today: TodaysLesson;
    pace: number | null;
    onhint: (target: HintTarget) => void;
  }

  let { seats, today, pace, onhint }: Props = $props();

  let only = $state<Seat['state']>();
  let mistake = $state<string>();
  let search = $state('');

  const groups = $derived(commonMistakes(seats));
  const group = $derived(groups.find(({ key }) => key === mistake));
  const counts = $derived(
    TILE_STATES.map((state) => ({ state, count: headCount(seats.filter((seat) => seat.state === state)) })).filter(
      ({ state, count }) => count > 0 || state === only,
    ),
  );
  const fitting = $derived(
    (group?.seats ?? seats).filter((seat) => (!only || seat.state === only) && (!search || isNamed(seat, search))),
  );
  const shown = $derived(sorted(fitting, view.order, language.locale));

  // A filter whose button has gone must not come back by itself.
  $effect(() => {
    if (!group) mistake = undefined;
  });

  function showAll() {
    only = mistake = undefined;
    search = '';
  }
</script>

<section aria-labelledby="students-heading">
  <h2 id="students-heading" class="visually-hidden">{t('students')}</h2>
  <div class="row tools">
    <div class="row states" role="group" aria-label={t('filter')}>
      {#each counts as { state, count } (state)}
        {const { icon: Mark, tone } = $derived(STATES[state])}
        <button
          style={toneStyle(tone)}
          aria-pressed={only === state}
          onclick={() => (only = only === state ? undefined : state)}
        >
          <Mark size={15} strokeWidth={2.5} />{t(`state.${state}`)}
          {count}
        </button>
      {/each}
    </div>
    <div class="row views">
      <div class="search">
        <Field type="search" label={t('search')} placeholder={t('search')} hideLabel bind:value={search} />
      </div>
      <div class="order">
        <Select
          label={t('order')}
          hideLabel
          bind:value={view.order}
          options={ORDERS.map((value) => ({ value, label: t(`order.${value}`) }))}
        />
      </div>
      <IconButton
        size="sm"
        variant="secondary"
        icon={Table}
        label={t('view.grid')}
        aria-pressed={view.grid}
        onclick={() => (view.grid = !view.grid)}
      />
    </div>
  </div>

  <Mistakes {groups} bind:chosen={mistake} onhint={({ seats, ...mistake }) => onhint({ seats, mistake })} />

  {#if shown.length === 0}
    <EmptyState icon={SearchX} level={3} title={t('filter.none')}>
      <Button onclick={showAll}>{t('filter.clear')}</Button>
    </EmptyState>
  {:else if view.grid}
    <StepGrid seats={shown} {today} {pace} />
  {:else}
    <Wall seats={shown} total={seats.length} lessonId={today.id} />
  {/if}
</section>

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-2);
  }

  .tools {
    gap: var(--space-2);
  }

  .states {
    flex: 1 1 auto;
    gap: var(--space-1);
  }

  .views {
    gap: 6px;
  }

  .search {
    width: 8rem;
  }

  .order {
    width: 9.25rem;
  }

  button {
    display: flex;
    align-items: center;
    gap: 4px;
    min-height: 32px;
    padding-inline: 6px;
    border: 2px solid transparent;
    border-radius: var(--radius-full);
    background: var(--tone-soft);
    color: var(--tone);
    font-size: var(--text-xs);
    font-weight: 800;

    @media (pointer: coarse) {
      min-height: var(--touch);
    }

    &[aria-pressed='true'] {
      border-color: currentColor;
      text-decoration: underline;
    }
  }
</style>
