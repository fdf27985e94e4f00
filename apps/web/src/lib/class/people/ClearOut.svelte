<script lang="ts">
  import type { Student } from '@benchroom/protocol';
  import { untrack } from 'svelte';
  import { SvelteSet } from 'svelte/reactivity';
  import { call } from '$lib/app';
  import { useClass } from '$lib/class/teach/class-page';
  import { Button, Checkbox, toast } from '$lib/ui';
  import { t } from './messages';
  import Task from './Task.svelte';

  let { students, onclose }: { students: Student[]; onclose: () => void } = $props();

  const { classId } = useClass();
  // Taken once, so that nobody who joins meanwhile is taken out unseen.
  const everyone = untrack(() => students);
  const idle = everyone.filter(({ joined, benches }) => joined && benches === 0);
  const chosen = new SvelteSet<string>();

  function choose(some: Student[]) {
    chosen.clear();
    for (const { person } of some) chosen.add(person.id);
  }

  const run = async () => toast(t('clearOut.done', await call('clearOutStudents', { classId, ids: [...chosen] })));
</script>

<Task
  title={t('clearOut')}
  description={t('clearOut.text')}
  confirm={t('clearOut.confirm', { count: chosen.size })}
  disabled={chosen.size === 0}
  danger
  size="lg"
  {run}
  {onclose}
>
  <div class="row">
    <Button disabled={idle.length === 0} onclick={() => choose(idle)}>
      {t('clearOut.idle', { count: idle.length })}
    </Button>
    <Button onclick={() => choose(everyone)}>{t('clearOut.all')}</Button>
    <Button variant="ghost" onclick={() => choose([])}>{t('clearOut.none')}</Button>
  </div>
  <ul class="plain-list">
    {#each everyone as { person: { id, name }, benches } (id)}
      <li>
        <Checkbox
          label={name}
          hint={t('benches', { count: benches })}
          bind:checked={() => chosen.has(id), (checked) => (checked ? chosen.add(id) : chosen.delete(id))}
        />
      </li>
    {/each}
  </ul>
</Task>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(12rem, 1fr));
    gap: var(--space-1) var(--space-4);
    max-height: 40dvh;
    overflow-y: auto;
    overflow-wrap: anywhere;
  }
</style>
