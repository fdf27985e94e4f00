<script lang="ts" module>
  export type TaskName = 'rename' | 'pair' | 'split' | 'merge' | 'signOut' | 'remove';
</script>

<script lang="ts">
  import { LIMITS, type Student } from '@benchroom/protocol';
  import { untrack } from 'svelte';
  import { call } from '$lib/app';
  import { Field, Select, toast } from '$lib/ui';
  import { t } from './messages';
  import { asOptions } from './roster.svelte';
  import Task from './Task.svelte';

  interface Props {
    classId: string;
    task: TaskName;
    student: Student;
    /** The students who are in the class. */
    present: Student[];
    onclose: () => void;
  }

  let { classId, task, student, present, onclose }: Props = $props();

  const { id, name } = untrack(() => student.person);
  const choosing = $derived(task === 'pair' || task === 'merge');
  const others = $derived(
    present.filter(({ person, partnerId }) => person.id !== id && !(task === 'pair' && partnerId)),
  );
  let newName = $state(name);
  let otherId = $state('');

  const CALLS: Record<TaskName, () => Promise<unknown>> = {
    rename: () => call('renameStudent', { classId, id, name: newName }),
    pair: () => call('pairStudents', { classId, pairs: [[id, otherId]] }),
    split: () => call('splitPair', { classId, id }),
    merge: () => call('mergeStudent', { classId, id, into: otherId }),
    signOut: () => call('revokeStudent', { classId, id }),
    remove: () => call('removeStudent', { classId, id }),
  };

  async function run() {
    await CALLS[task]();
    toast(t(`${task}.done`, { name }), { tone: 'success' });
  }
</script>

<Task
  title={t(`${task}.title`, { name })}
  description={t(`${task}.text`)}
  confirm={t(`${task}.confirm`)}
  danger={task === 'remove' || task === 'signOut' || task === 'merge'}
  disabled={choosing && !otherId}
  {run}
  {onclose}
>
  {#if task === 'rename'}
    <Field label={t('name')} bind:value={newName} required maxlength={LIMITS.text.name} autocomplete="off" />
  {:else if task === 'pair' || task === 'merge'}
    <Select
      label={t(`${task}.other`)}
      bind:value={otherId}
      options={[{ value: '', label: t('choose') }, ...asOptions(others)]}
    />
  {/if}
</Task>
