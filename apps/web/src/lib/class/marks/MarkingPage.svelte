<script lang="ts">
  import ArrowLeft from '@lucide/svelte/icons/arrow-left';
  import CalendarPlus from '@lucide/svelte/icons/calendar-plus';
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import CircuitBoard from '@lucide/svelte/icons/circuit-board';
  import History from '@lucide/svelte/icons/history';
  import { goto } from '$app/navigation';
  import { call, Resource } from '$lib/app';
  import { dateAndTime } from '$lib/app/dates';
  import StillView from '$lib/bench/history/StillView.svelte';
  import { useClass } from '$lib/class/teach/class-page';
  import { Button, EmptyState, IconButton, Loaded, Lockable, Select } from '$lib/ui';
  import AllowanceDialog from './AllowanceDialog.svelte';
  import Evidence from './Evidence.svelte';
  import MarkForm from './MarkForm.svelte';
  import { t } from './messages';
  import StateBadge from './StateBadge.svelte';
  import { WaitingDrafts } from './waiting-drafts';

  let { lessonId, studentId }: { lessonId: string; studentId: string } = $props();

  const here = useClass();
  const { classId } = here;
  const base = `/teach/${classId}/gradebook`;
  const drafts = new WaitingDrafts(classId, here.dashboard.you.id);

  /** An earlier hand-in that the teacher has picked. */
  let picked = $state.raw<{ id: string; seq: number }>();
  let allowing = $state(false);
  let typingFor = $state<string>();

  function typeFor(id: string) {
    typingFor = id;
    void goto(`${base}/${lessonId}/${id}`, { keepFocus: true, noScroll: true });
  }

  const resource = new Resource(async () => {
    const wanted = { classId, lessonId, id: studentId, handIn: picked?.id === studentId ? picked.seq : undefined };
    await drafts.sendAll();
    return call('getMarking', wanted);
  });
</script>

<Loaded {resource}>
  {#snippet children(marking)}
    {const { assignment, student, work, shown, handIns, previous, next } = $derived(marking)}
    <div class="spread">
      <div class="row who">
        <IconButton icon={ArrowLeft} label={t('toGradebook')} href="{base}?lesson={lessonId}" />
        <hgroup>
          <h2>{student.name}</h2>
          <p class="small muted">{assignment.title}</p>
        </hgroup>
        <StateBadge standing={work} />
        <Button size="sm" variant="ghost" icon={CalendarPlus} disabled={here.locked} onclick={() => (allowing = true)}>
          {t('allowance')}
        </Button>
      </div>
      <!-- The focus stays, so that Enter goes on through the class. -->
      <nav class="row" aria-label={t('students')} data-sveltekit-keepfocus>
        <Button
          icon={ChevronLeft}
          disabled={!previous}
          href={previous ? `${base}/${lessonId}/${previous.id}` : undefined}
        >
          {t('previous')}
        </Button>
        <span class="small muted">{t('place', { place: marking.place, count: marking.count })}</span>
        <Button iconAfter={ChevronRight} disabled={!next} href={next ? `${base}/${lessonId}/${next.id}` : undefined}>
          {t('next')}
        </Button>
      </nav>
    </div>

    <!-- Until the next student has loaded, nothing can be typed for the last one by mistake. -->
    <div class="desk" inert={student.id !== studentId}>
      <div class="card work">
        {#if shown}
          <div class="spread version">
            {#if handIns.length > 1}
              <Select
                label={t('version')}
                hideLabel
                bind:value={() => shown.handIn ?? 0, (seq) => (picked = { id: student.id, seq })}
                options={handIns.toReversed().map(({ seq, at, late }) => ({
                  value: seq,
                  label: t('handedInAt', { when: dateAndTime(at), late }),
                }))}
              />
            {:else if work.handIn}
              <strong>{t('handedInAt', { when: dateAndTime(work.handIn.at), late: work.handIn.late })}</strong>
            {:else}
              <strong>{t('notHandedIn')}</strong>
            {/if}
            {#if work.changedSinceHandIn}<span class="small muted since">{t('changedSince')}</span>{/if}
            <div>
              <Button
                size="sm"
                variant="ghost"
                icon={History}
                href="/bench/{work.benchId}/history?revision={shown.revision}"
              >
                {t('history')}
              </Button>
              <Button size="sm" variant="ghost" icon={CircuitBoard} href="/bench/{work.benchId}">
                {t('openBench')}
              </Button>
            </div>
          </div>
          <div class="still"><StillView still={shown} /></div>
        {:else}
          <EmptyState
            level={3}
            icon={CircuitBoard}
            title={work.state === 'unreadable' ? t('state.unreadable') : t('noBench', { name: student.name })}
          />
        {/if}
      </div>

      <div class="card stack side">
        <Lockable locked={here.locked}>
          {#key student.id}<MarkForm
              {classId}
              {marking}
              {drafts}
              focused={typingFor === student.id}
              onnext={() => next && typeFor(next.id)}
              onreturned={resource.reload}
            />{/key}
        </Lockable>
        <Evidence {marking} />
      </div>
    </div>

    {#if allowing}
      <AllowanceDialog {classId} {marking} onsaved={resource.reload} onclose={() => (allowing = false)} />
    {/if}
  {/snippet}
</Loaded>

<style>
  .who {
    gap: var(--space-2);
  }

  hgroup {
    margin-right: var(--space-2);

    p {
      line-height: 1.2;
    }
  }

  .desk {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr) 24rem;
    gap: var(--space-3);
    height: max(30rem, 100dvh - 10rem);

    &[inert] {
      opacity: 0.6;
      transition: opacity var(--quick) 200ms;
    }

    @media (width < 60rem) {
      grid-template: 28rem auto / minmax(0, 1fr);
      height: auto;
    }
  }

  .work {
    display: flex;
    flex-direction: column;
    justify-content: center;
    overflow: hidden;
  }

  .version {
    gap: 0 var(--space-3);
    padding: var(--space-1) var(--space-2) var(--space-1) var(--space-4);
    border-bottom: 1px solid var(--border);
  }

  .since {
    flex: 1;
  }

  .still {
    flex: 1 1 0;
    min-height: 0;
  }

  .side {
    position: relative;
    gap: var(--space-3);
    overflow-y: auto;
    padding: var(--space-4);
  }
</style>
