<script lang="ts">
  import { type Assignment, type LessonSummary, LIMITS } from '@benchroom/protocol';
  import { untrack } from 'svelte';
  import { Action, call } from '$lib/app';
  import { Button, Dialog, Field, Form, Select } from '$lib/ui';
  import { dueOf, fieldsOf } from './due';
  import DueField from './DueField.svelte';
  import { t } from './messages';

  interface Props {
    classId: string;
    /** The one to change. Without it, a new one is chosen from `lessons`. */
    assignment?: Assignment;
    lessons: LessonSummary[];
    /** Today's lesson, which is offered first. */
    today: string;
    usualOutOf: number;
    onsaved: () => Promise<void>;
    onclose: () => void;
  }

  let { classId, assignment, lessons, today, usualOutOf, onsaved, onclose }: Props = $props();

  let lessonId = $state(
    untrack(() => assignment?.lessonId ?? (lessons.find(({ id }) => id === today) ?? lessons[0])?.id ?? ''),
  );
  let fields = $state(untrack(() => fieldsOf(assignment?.dueAt ?? null)));
  let outOf = $state(untrack(() => String(assignment?.outOf ?? usualOutOf)));

  const action = new Action(async () => {
    const read = dueOf(fields);
    if ('problem' in read) return;
    await call('setAssignment', { classId, lessonId, dueAt: read.due, outOf: Number(outOf) });
    await onsaved();
    onclose();
  });
</script>

<Dialog open title={assignment?.title ?? t('assign')} {onclose}>
  <Form {action}>
    {#if !assignment}
      <Select
        label={t('lesson')}
        bind:value={lessonId}
        options={lessons.map(({ id, title }) => ({ value: id, label: title }))}
      />
    {/if}
    <DueField bind:fields label={t('due.date')} none={t('due.none')} />
    <Field type="number" label={t('outOf')} required min="1" max={LIMITS.marks.highest} bind:value={outOf} />
    {#snippet actions()}
      <Button type="submit" variant="primary" busy={action.busy}>{t(assignment ? 'save' : 'assign.go')}</Button>
    {/snippet}
  </Form>
</Dialog>
