<script lang="ts">
  import { LIMITS, type Marking } from '@benchroom/protocol';
  import Send from '@lucide/svelte/icons/send';
  import { untrack } from 'svelte';
  import { Action, call, RefusedError } from '$lib/app';
  import { dateAndTime } from '$lib/app/dates';
  import { Button, Field, Notice } from '$lib/ui';
  import { Draft } from './draft.svelte';
  import { t } from './messages';
  import type { WaitingDrafts } from './waiting-drafts';

  interface Props {
    classId: string;
    marking: Marking;
    drafts: WaitingDrafts;
    /** The teacher came here by pressing Enter in the last student's mark. */
    focused: boolean;
    onnext: () => void;
    onreturned: () => Promise<void>;
  }

  let { classId, marking, drafts, focused, onnext, onreturned }: Props = $props();

  const draft = new Draft(
    () => marking,
    untrack(() => drafts),
  );
  const { assignment, student, work } = $derived(marking);
  const { returned } = $derived(work);
  const isReturned = $derived(
    returned?.score === draft.score &&
      returned?.comment === draft.comment &&
      returned.outOf === assignment.outOf &&
      work.state !== 'handed_in',
  );

  const giveBack = new Action(async () => {
    draft.change();
    if (!(await draft.save())) throw new RefusedError({ refused: 'not_saved', message: t('return.notSaved') });
    await call('returnMarks', { classId, lessonId: assignment.lessonId, ids: [student.id] });
    await onreturned();
  });

  function takeFocus(field: HTMLInputElement) {
    if (!untrack(() => focused)) return;
    field.focus();
    field.select();
  }

  function edit(field: 'typed' | 'comment', value: string) {
    draft[field] = value;
    draft.change();
  }
</script>

<svelte:window onbeforeunload={(event) => draft.atRisk && event.preventDefault()} />

<div class="stack">
  <Field
    label={t('mark.label', { outOf: assignment.outOf })}
    inputmode="decimal"
    autocomplete="off"
    maxlength={20}
    enterkeyhint="next"
    hint={marking.next ? t('mark.enter', { name: marking.next.name }) : undefined}
    onkeydown={({ key }) => key === 'Enter' && draft.score !== undefined && onnext()}
    {@attach takeFocus}
    error={draft.score === undefined ? t('mark.invalid', { outOf: assignment.outOf }) : undefined}
    bind:value={() => draft.typed, (value) => edit('typed', value)}
  />
  <Field
    label={t('comment', { name: student.name })}
    rows={3}
    maxlength={LIMITS.marks.comment}
    bind:value={() => draft.comment, (value) => edit('comment', value)}
  />

  {#if draft.theirs}
    {const { score, comment } = $derived(draft.theirs)}
    <Notice tone="warning" title={t('clash')}>
      {#if score !== null}<p>{t('score', { score, outOf: assignment.outOf })}</p>{/if}
      <p class="quote">{comment}</p>
      {#snippet actions()}
        <Button size="sm" onclick={() => draft.settle('mine')}>{t('clash.mine')}</Button>
        <Button size="sm" onclick={() => draft.settle('theirs')}>{t('clash.theirs')}</Button>
      {/snippet}
    </Notice>
  {:else if draft.refusal ?? giveBack.refusal}
    <Notice tone="danger">{(draft.refusal ?? giveBack.refusal)?.message}</Notice>
  {/if}

  <div class="send">
    <Button
      variant="primary"
      icon={Send}
      busy={giveBack.busy}
      disabled={draft.score === undefined || isReturned}
      onclick={() => giveBack.run()}
    >
      {t(returned ? 'return.again' : 'return.go')}
    </Button>
    <p class="small muted" role="status">
      {#if returned && isReturned}
        {t('returnedAt', { when: dateAndTime(returned.at) })}
      {:else}
        {t(draft.atRisk ? 'save.at_risk' : `save.${draft.status}`)}
      {/if}
    </p>
  </div>
</div>

<style>
  .stack {
    gap: var(--space-3);
  }

  .quote {
    white-space: pre-wrap;
  }

  .send {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    align-items: center;
    gap: var(--space-3);
    line-height: 1.25;
  }
</style>
