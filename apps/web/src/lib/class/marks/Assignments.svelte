<script lang="ts">
  import type { Assignment } from '@benchroom/protocol';
  import ArrowDown from '@lucide/svelte/icons/arrow-down';
  import ArrowUp from '@lucide/svelte/icons/arrow-up';
  import ClipboardList from '@lucide/svelte/icons/clipboard-list';
  import Pencil from '@lucide/svelte/icons/pencil';
  import Plus from '@lucide/svelte/icons/plus';
  import Trash from '@lucide/svelte/icons/trash-2';
  import { Action, call, Resource } from '$lib/app';
  import { useClass } from '$lib/class/teach/class-page';
  import { Badge, Button, Confirm, EmptyState, IconButton, Loaded, Lockable, Notice } from '$lib/ui';
  import AssignmentDialog from './AssignmentDialog.svelte';
  import { t } from './messages';
  import { dueText } from './texts';

  let { classId }: { classId: string } = $props();

  const here = useClass();
  const course = new Resource(async () => {
    const [{ assignments }, { lessons }] = await Promise.all([
      call('listAssignments', { classId }),
      call('listLessons', { classId }),
    ]);
    return { assignments, unset: lessons.filter(({ id }) => !assignments.some(({ lessonId }) => lessonId === id)) };
  });

  let editing = $state.raw<{ assignment?: Assignment }>();
  let removing = $state.raw<Assignment>();

  const move = new Action(async ({ lessonId }: Assignment, position: number) => {
    await call('moveAssignment', { classId, lessonId, position });
    await course.reload();
  });

  async function remove() {
    if (removing) await call('removeAssignment', { classId, lessonId: removing.lessonId });
    await course.reload();
  }
</script>

<section class="stack">
  <Loaded resource={course}>
    {#snippet children({ assignments, unset })}
      {#snippet assign()}
        <Button
          variant="primary"
          icon={Plus}
          disabled={here.locked || unset.length === 0}
          onclick={() => (editing = {})}
        >
          {t('assign')}
        </Button>
      {/snippet}

      {#if assignments.length === 0}
        <EmptyState icon={ClipboardList} title={t('assignments.none')} text={t('assignments.noneText')}>
          {@render assign()}
        </EmptyState>
      {:else}
        <div class="spread">
          <hgroup>
            <h2>{t('assignments')}</h2>
            <p class="muted">{t('assignments.text')}</p>
          </hgroup>
          {@render assign()}
        </div>
        {#if move.refusal}<Notice tone="danger">{move.refusal.message}</Notice>{/if}
        <ol class="plain-list card">
          {#each assignments as assignment, index (assignment.lessonId)}
            {const { lessonId, title, dueAt, outOf, offered } = $derived(assignment)}
            <li>
              <span class="number" aria-hidden="true">{index + 1}</span>
              <div class="about">
                <h3><a href="/teach/{classId}/gradebook?lesson={lessonId}">{title}</a></h3>
                <p class="small muted">{dueText(dueAt)} · {t('outOf.short', { outOf })}</p>
                {#if !offered}<Badge tone="warning">{t('unpublished')}</Badge>{/if}
              </div>
              <div class="tools">
                <Lockable locked={here.locked}>
                  <IconButton
                    icon={ArrowUp}
                    label={t('moveUp', { title })}
                    disabled={index === 0}
                    onclick={() => move.run(assignment, index - 1)}
                  />
                  <IconButton
                    icon={ArrowDown}
                    label={t('moveDown', { title })}
                    disabled={index === assignments.length - 1}
                    onclick={() => move.run(assignment, index + 1)}
                  />
                  <IconButton icon={Pencil} label={t('change', { title })} onclick={() => (editing = { assignment })} />
                  <IconButton icon={Trash} label={t('remove', { title })} onclick={() => (removing = assignment)} />
                </Lockable>
              </div>
            </li>
          {/each}
        </ol>
      {/if}

      {#if editing}
        <AssignmentDialog
          {classId}
          assignment={editing.assignment}
          lessons={unset}
          today={here.dashboard.class.lessonId}
          usualOutOf={assignments.at(-1)?.outOf ?? 100}
          onsaved={course.reload}
          onclose={() => (editing = undefined)}
        />
      {/if}
    {/snippet}
  </Loaded>
</section>

<Confirm
  bind:open={() => removing !== undefined, () => (removing = undefined)}
  title={t('remove', { title: removing?.title ?? '' })}
  description={t('remove.text')}
  confirm={t('remove.go')}
  onconfirm={remove}
/>

<style>
  section {
    width: min(56rem, 100%);
    margin: var(--space-3) auto 0;
  }

  li {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: var(--space-2) var(--space-4);
    padding: var(--space-3) var(--space-4);

    & + & {
      border-top: 1px solid var(--border);
    }
  }

  .number {
    display: grid;
    place-items: center;
    width: 2.25rem;
    height: 2.25rem;
    border-radius: 50%;
    background: var(--primary-soft);
    color: var(--primary);
    font-weight: 900;
  }

  .about {
    flex: 1 1 12rem;
    min-width: 0;
  }

  .tools {
    display: flex;
    margin-left: auto;
  }
</style>
