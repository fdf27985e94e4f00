<script lang="ts">
  import type { Person, Student } from '@benchroom/protocol';
  import CircleDashed from '@lucide/svelte/icons/circle-dashed';
  import Download from '@lucide/svelte/icons/download';
  import IdCard from '@lucide/svelte/icons/id-card';
  import LogOut from '@lucide/svelte/icons/log-out';
  import Merge from '@lucide/svelte/icons/merge';
  import Pencil from '@lucide/svelte/icons/pencil';
  import Shuffle from '@lucide/svelte/icons/shuffle';
  import Split from '@lucide/svelte/icons/split';
  import Trash2 from '@lucide/svelte/icons/trash-2';
  import Undo2 from '@lucide/svelte/icons/undo-2';
  import UserMinus from '@lucide/svelte/icons/user-minus';
  import UserPlus from '@lucide/svelte/icons/user-plus';
  import Users from '@lucide/svelte/icons/users';
  import { goto } from '$app/navigation';
  import { call } from '$lib/app';
  import { WaitingDrafts } from '$lib/class/marks/waiting-drafts';
  import EraseStudent from '$lib/class/records/EraseStudent.svelte';
  import { saveStudent } from '$lib/class/records/exports';
  import { t as say } from '$lib/class/records/messages';
  import { useClass } from '$lib/class/teach/class-page';
  import Panel from '$lib/class/teach/Panel.svelte';
  import { Badge, Button, EmptyState, Loaded, type MenuEntry, toastError } from '$lib/ui';
  import AddStudents from './AddStudents.svelte';
  import ClearOut from './ClearOut.svelte';
  import { t } from './messages';
  import PersonRow from './PersonRow.svelte';
  import RandomPairs from './RandomPairs.svelte';
  import { useRoster } from './roster.svelte';
  import StudentBenches from './StudentBenches.svelte';
  import StudentTask, { type TaskName } from './StudentTask.svelte';

  const here = useClass();
  const { classId } = here;
  const roster = useRoster();
  const { locked } = $derived(here);
  const present = $derived(roster.value?.filter(({ removed }) => !removed) ?? []);
  const removed = $derived(roster.value?.filter((student) => student.removed) ?? []);
  const single = $derived(present.filter(({ partnerId }) => !partnerId));
  const names = $derived(new Map(present.map(({ person }) => [person.id, person.name])));
  const cards = `/teach/${classId}/people/cards`;

  let open = $state.raw<'add' | 'pairs' | 'clear' | { erase: Student } | { task: TaskName; student: Student }>();
  let looking = $state.raw<Person>();

  function closed() {
    open = undefined;
    // After a merge or an erasure, a draft that waits on this device moves or goes.
    void new WaitingDrafts(classId, here.dashboard.you.id).sendAll();
    void roster.reload();
  }

  function menuOf(student: Student): MenuEntry[] {
    const { id } = student.person;
    const entry = (task: TaskName, icon: typeof Pencil, disabled = locked) => ({
      label: t(task),
      icon,
      disabled,
      onselect: () => (open = { task, student }),
    });
    const restore = () => void call('restoreStudent', { classId, id }).then(roster.reload, toastError);
    const merge = entry('merge', Merge, locked || present.every((other) => other === student));
    const save = () => void saveStudent(classId, student.person).catch(toastError);
    const data: MenuEntry[] = [
      'separator',
      { label: say('exportStudent'), icon: Download, onselect: save },
      { label: say('eraseStudent'), icon: Trash2, danger: true, onselect: () => (open = { erase: student }) },
    ];
    if (student.removed)
      return [
        { label: t('restore'), icon: Undo2, disabled: locked, onselect: restore },
        entry('rename', Pencil),
        merge,
        ...data,
      ];
    return [
      entry('rename', Pencil),
      { label: t('oneCard'), icon: IdCard, disabled: locked, onselect: () => void goto(`${cards}?student=${id}`) },
      student.partnerId ? entry('split', Split) : entry('pair', Users, locked || single.length < 2),
      merge,
      'separator',
      entry('signOut', LogOut, false),
      { ...entry('remove', UserMinus), danger: true },
      ...data,
    ];
  }
</script>

{#snippet list(students: Student[])}
  <ul class="plain-list">
    {#each students as student (student.person.id)}
      {const { person, benches, joined, partnerId } = $derived(student)}
      <PersonRow
        {person}
        note={t('benches', { count: benches })}
        onnote={benches ? () => (looking = person) : undefined}
        menu={menuOf(student)}
      >
        {#if !joined}<Badge icon={CircleDashed}>{t('notJoined')}</Badge>{/if}
        {#if partnerId}<Badge tone="info" icon={Users}>{t('with', { name: names.get(partnerId) ?? '' })}</Badge>{/if}
      </PersonRow>
    {/each}
  </ul>
{/snippet}

{#snippet add()}
  <Button variant="primary" icon={UserPlus} disabled={locked} onclick={() => (open = 'add')}>{t('addStudents')}</Button>
{/snippet}

<Panel title={t('students', { count: present.length })}>
  <Loaded resource={roster}>
    {#if present.length}
      {#if !locked}
        <div class="row">
          {@render add()}
          <Button icon={IdCard} href={cards}>{t('cards')}</Button>
          <Button icon={Shuffle} disabled={single.length < 2} onclick={() => (open = 'pairs')}>
            {t('randomPairs')}
          </Button>
          <Button variant="ghost" icon={UserMinus} onclick={() => (open = 'clear')}>{t('clearOut')}</Button>
        </div>
      {/if}
      {@render list(present)}
    {:else}
      <EmptyState level={3} icon={Users} title={t('noStudents')} text={t('noStudentsText')}>{@render add()}</EmptyState>
    {/if}
    {#if removed.length}
      <details>
        <summary>{t('removed', { count: removed.length })}</summary>
        {@render list(removed)}
      </details>
    {/if}
  </Loaded>
</Panel>

{#if looking}<StudentBenches {classId} person={looking} onclose={() => (looking = undefined)} />{/if}
{#if open === 'add'}
  <AddStudents {classId} onclose={closed} />
{:else if open === 'pairs'}
  <RandomPairs students={single} onclose={closed} />
{:else if open === 'clear'}
  <ClearOut students={present} onclose={closed} />
{:else if open && 'erase' in open}
  <EraseStudent {classId} person={open.erase.person} onclose={closed} />
{:else if open}
  <StudentTask {classId} {...open} {present} onclose={closed} />
{/if}

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(21rem, 100%), 1fr));
    column-gap: var(--space-6);
  }

  summary {
    padding-block: 10px;
    font-weight: 800;
  }
</style>
