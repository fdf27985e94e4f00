<script lang="ts">
  import type { Work } from '@benchroom/protocol';
  import BookCheck from '@lucide/svelte/icons/book-check';
  import PenLine from '@lucide/svelte/icons/pen-line';
  import RefreshCw from '@lucide/svelte/icons/refresh-cw';
  import Send from '@lucide/svelte/icons/send';
  import { goto } from '$app/navigation';
  import { page } from '$app/state';
  import { call, Resource } from '$lib/app';
  import { useClass } from '$lib/class/teach/class-page';
  import { Button, Confirm, EmptyState, IconButton, Loaded, Notice, Select, toast } from '$lib/ui';
  import Details from './Details.svelte';
  import { WaitingDrafts } from './waiting-drafts';
  import Export from './Export.svelte';
  import { t } from './messages';
  import Overview from './Overview.svelte';
  import { dueText } from './texts';

  const here = useClass();
  const { classId } = here;
  const base = `/teach/${classId}/gradebook`;
  const drafts = new WaitingDrafts(classId, here.dashboard.you.id);

  const resource = new Resource(async () => {
    const waiting = await drafts.sendAll();
    return { ...(await call('getGradebook', { classId })), waiting };
  });

  const book = $derived(resource.value);
  const index = $derived(
    book?.assignments.findIndex(({ lessonId }) => lessonId === page.url.searchParams.get('lesson')) ?? -1,
  );
  const assignment = $derived(book?.assignments[index]);
  const whose = (isMeant: (work: Work) => boolean) =>
    book?.rows.flatMap(({ student, work }) => (work[index] && isMeant(work[index]) ? student.id : [])) ?? [];
  const unreturned = $derived(whose((work) => work.unreturned));
  const [firstToMark] = $derived([
    ...whose((work) => work.state === 'handed_in' && !work.unreturned),
    ...whose(() => true),
  ]);

  let returning = $state(false);
  async function returnAll() {
    const { returned } = await call('returnMarks', { classId, lessonId: assignment?.lessonId ?? '', ids: unreturned });
    toast(t('returnedTo', { count: returned }), { tone: 'success' });
    await resource.reload();
  }

  const choose = (lessonId: string) => goto(lessonId ? `${base}?lesson=${lessonId}` : base, { keepFocus: true });
</script>

<svelte:document onvisibilitychange={() => document.hidden || resource.reload()} />

<Loaded {resource}>
  {#snippet children(book)}
    {#if book.assignments.length === 0}
      <EmptyState icon={BookCheck} title={t('gradebook.none')} text={t('gradebook.noneText')}>
        <Button variant="primary" href="/teach/{classId}/assignments">{t('assign')}</Button>
      </EmptyState>
    {:else if book.rows.length === 0}
      <EmptyState icon={BookCheck} title={t('gradebook.empty')} text={t('gradebook.emptyText')} />
    {:else}
      <h2 class="visually-hidden">{t('gradebook')}</h2>
      <div class="spread">
        <div class="row">
          <Select
            label={t('assignment')}
            hideLabel
            bind:value={() => assignment?.lessonId ?? '', choose}
            options={[
              { value: '', label: t('allAssignments') },
              ...book.assignments.map(({ lessonId, title }) => ({ value: lessonId, label: title })),
            ]}
          />
          {#if assignment}<p class="muted">{dueText(assignment.dueAt)}</p>{/if}
        </div>
        <div class="row">
          <IconButton icon={RefreshCw} label={t('refresh')} onclick={resource.reload} />
          <Export {classId} className={here.dashboard.class.name} />
          {#if unreturned.length > 0}
            <Button icon={Send} disabled={here.locked} onclick={() => (returning = true)}>
              {t('returnAll', { count: unreturned.length })}
            </Button>
          {/if}
          {#if assignment}
            <Button variant="primary" icon={PenLine} href="{base}/{assignment.lessonId}/{firstToMark}">
              {t('startMarking')}
            </Button>
          {/if}
        </div>
      </div>

      {#each book.waiting as { lessonId, id } (`${lessonId} ${id}`)}
        {const name = $derived(book.rows.find(({ student }) => student.id === id)?.student.name)}
        {#if name && book.assignments.some((each) => each.lessonId === lessonId)}
          <Notice tone="warning">
            {t('waiting', { name })}
            {#snippet actions()}<Button size="sm" href="{base}/{lessonId}/{id}">{t('waiting.open')}</Button>{/snippet}
          </Notice>
        {/if}
      {/each}

      {#if assignment}<Details {book} {assignment} {base} />{:else}<Overview {book} {base} />{/if}
    {/if}
  {/snippet}
</Loaded>

<Confirm
  bind:open={returning}
  title={t('returnAll', { count: unreturned.length })}
  description={t('returnAll.text')}
  confirm={t('return.go')}
  onconfirm={returnAll}
/>
