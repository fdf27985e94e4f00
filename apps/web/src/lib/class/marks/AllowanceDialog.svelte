<script lang="ts">
  import type { Marking } from '@benchroom/protocol';
  import { untrack } from 'svelte';
  import { Action, call } from '$lib/app';
  import { Button, Checkbox, Dialog, Form } from '$lib/ui';
  import { dueOf, fieldsOf } from './due';
  import DueField from './DueField.svelte';
  import { t } from './messages';
  import { dueText } from './texts';

  interface Props {
    classId: string;
    marking: Marking;
    onsaved: () => Promise<void>;
    onclose: () => void;
  }

  let { classId, marking, onsaved, onclose }: Props = $props();

  const { assignment, student, work } = untrack(() => marking);
  let fields = $state(fieldsOf(work.extended ? work.dueAt : null));
  let excused = $state(work.state === 'excused');

  const action = new Action(async () => {
    const read = dueOf(fields);
    if ('problem' in read) return;
    await call('setAllowance', {
      classId,
      lessonId: assignment.lessonId,
      id: student.id,
      extendedTo: read.due,
      excused,
    });
    await onsaved();
    onclose();
  });
</script>

<Dialog open title={student.name} description="{assignment.title} · {dueText(assignment.dueAt)}" {onclose}>
  <Form {action}>
    {#if assignment.dueAt !== null}<DueField bind:fields label={t('extension')} none={t('extension.none')} />{/if}
    <Checkbox label={t('excuse')} hint={t('excuse.text')} bind:checked={excused} />
    {#snippet actions()}<Button type="submit" variant="primary" busy={action.busy}>{t('save')}</Button>{/snippet}
  </Form>
</Dialog>
