<script lang="ts">
  import type { Student } from '@benchroom/protocol';
  import Shuffle from '@lucide/svelte/icons/shuffle';
  import { untrack } from 'svelte';
  import { call } from '$lib/app';
  import { useClass } from '$lib/class/teach/class-page';
  import { Button, Checkbox } from '$lib/ui';
  import { t } from './messages';
  import Task from './Task.svelte';

  /** `students` have no partner yet. */
  let { students, onclose }: { students: Student[]; onclose: () => void } = $props();

  const { classId, dashboard } = useClass();
  // Taken once, so that the pairs on screen are the pairs that are made.
  const online = new Set(dashboard.tiles.flatMap((tile) => (tile.online ? tile.student.id : [])));
  const everyone = untrack(() => students.map(({ person }) => person));
  const hereNow = everyone.filter(({ id }) => online.has(id));

  const shuffled = () =>
    everyone
      .map((person) => ({ person, place: Math.random() }))
      .sort((a, b) => a.place - b.place)
      .map(({ person }) => person);

  let order = $state.raw(shuffled());
  let onlyHere = $state(hereNow.length > 1);
  const chosen = $derived(order.filter(({ id }) => !onlyHere || online.has(id)));
  const pairs = $derived(
    chosen.flatMap((first, index) => {
      const second = chosen[index + 1];
      return index % 2 === 0 && second ? [{ first, second }] : [];
    }),
  );
  const odd = $derived(chosen.length % 2 ? chosen.at(-1) : undefined);

  const run = () => call('pairStudents', { classId, pairs: pairs.map(({ first, second }) => [first.id, second.id]) });
</script>

<Task
  title={t('randomPairs')}
  description={t('pair.text')}
  confirm={t('makePairs', { count: pairs.length })}
  size="lg"
  {run}
  {onclose}
>
  <div class="spread">
    <Checkbox label={t('onlyHere', { count: hereNow.length })} bind:checked={onlyHere} disabled={hereNow.length < 2} />
    <Button icon={Shuffle} onclick={() => (order = shuffled())}>{t('shuffle')}</Button>
  </div>
  <ul class="card-grid">
    {#each pairs as { first, second } (first.id)}<li>
        {t('pairOf', { first: first.name, second: second.name })}
      </li>{/each}
  </ul>
  {#if odd}<p class="muted">{t('oddOne', { name: odd.name })}</p>{/if}
</Task>

<style>
  ul {
    gap: var(--space-2);
  }

  li {
    padding: var(--space-2) var(--space-3);
    border-radius: var(--radius-md);
    background: var(--surface-sunken);
    font-weight: 700;
  }
</style>
