<!-- @component The class's Live section: controls on top, the help queue beside the room. -->
<script lang="ts">
  import { type Dashboard, queueOf } from '@benchroom/protocol';
  import Pause from '@lucide/svelte/icons/pause';
  import Play from '@lucide/svelte/icons/play';
  import Presentation from '@lucide/svelte/icons/presentation';
  import QrCode from '@lucide/svelte/icons/qr-code';
  import Square from '@lucide/svelte/icons/square';
  import UserPlus from '@lucide/svelte/icons/user-plus';
  import { Action, call } from '$lib/app';
  import Compiler from '$lib/class/teach/Compiler.svelte';
  import Room from '$lib/class/teach/Room.svelte';
  import { Button, EmptyState, Lockable, Notice } from '$lib/ui';
  import EndLesson from './EndLesson.svelte';
  import HintDialog, { type HintTarget } from './HintDialog.svelte';
  import { JoinPanel } from './join-panel.svelte';
  import { t } from './messages';
  import { openProjector } from './projector';
  import Queue from './Queue.svelte';
  import { steadySeats } from './seats';
  import Students from './Students.svelte';
  import { TodaysLesson } from './todays-lesson.svelte';
  import Toolbar from './Toolbar.svelte';

  let { dashboard }: { dashboard: Dashboard } = $props();

  const { class: info, you, room, compiler, tiles } = $derived(dashboard);
  const classId = $derived(info.id);
  const teaching = $derived(you.kind === 'teacher' && !info.archived);
  const seatsOf = steadySeats();
  const seats = $derived(seatsOf(tiles));
  const queue = $derived(queueOf(seats));
  const inSession = $derived(info.started || queue.length > 0 || seats.some(({ online }) => online));
  const today = new TodaysLesson(() => info);

  const joining = new JoinPanel(() => seats.filter(({ online }) => online).length);
  let ending = $state(false);
  let hinting = $state.raw<HintTarget>();

  const start = new Action(async () => {
    await call('startClass', { classId });
    joining.shown = true;
  });
</script>

{#snippet starter(size: 'sm' | 'lg')}
  {#if teaching && !info.started}
    <Button
      {size}
      variant={info.paused ? 'secondary' : 'primary'}
      icon={Play}
      busy={start.busy}
      onclick={() => start.run()}
    >
      {t('start')}
    </Button>
  {/if}
{/snippet}

<div class="row bar">
  {#if teaching}<Toolbar {info} steps={today.steps} />{:else if today.title}
    <strong>{t('today', { title: today.title })}</strong>
  {/if}
  <div class="row session">
    {#if info.started}
      <Button
        size="sm"
        variant="ghost"
        icon={QrCode}
        aria-expanded={joining.shown}
        onclick={() => (joining.shown = !joining.shown)}
      >
        <span class="visually-hidden">{t('howToJoin')}</span><code>{info.code}</code>
      </Button>
    {/if}
    <Button size="sm" variant="ghost" icon={Presentation} onclick={() => openProjector(classId)}>
      {t('projector')}
    </Button>
    {#if teaching && inSession}
      <Button size="sm" icon={Square} onclick={() => (ending = true)}>{t('end')}</Button>
    {/if}
    {#if seats.length > 0}{@render starter('sm')}{/if}
  </div>
</div>

{#if start.refusal}<Notice tone="danger">{start.refusal.message}</Notice>{/if}
{#if info.started}<Room {info} {room} folded={!joining.shown} onhide={() => (joining.shown = false)} />{/if}
{#if teaching && compiler.state !== 'ready'}<Compiler status={compiler} />{/if}
{#if info.paused}<Notice tone="warning" icon={Pause}><b>{t('paused')}</b> {t('paused.text')}</Notice>{/if}

{#if seats.length > 0}
  <div class="live">
    <Lockable locked={info.archived}>
      <Queue
        {queue}
        approvals={seats.filter(({ bench }) => bench?.proposals)}
        {you}
        onhint={(seat) => (hinting = { seats: [seat] })}
      />
    </Lockable>
    <Students {seats} {today} pace={info.pace} onhint={(target) => (hinting = target)} />
  </div>
{:else}
  <EmptyState
    title={t('noStudents')}
    text={t(info.started ? 'noStudents.started' : room.always ? 'noStudents.always' : 'noStudents.text')}
  >
    {@render starter('lg')}
    {#if teaching}<Button variant="ghost" icon={UserPlus} href="/teach/{classId}/people">{t('addList')}</Button>{/if}
  </EmptyState>
{/if}

<HintDialog {classId} bind:target={hinting} />
<EndLesson {classId} bind:open={ending} />

<style>
  .bar,
  .session {
    gap: var(--space-2);
  }

  .bar,
  .live {
    @media (pointer: fine) {
      :global(.control:not(dialog *)) {
        min-height: 36px;
        padding-block: 0;
        font-size: var(--text-sm);
      }
    }
  }

  .session {
    margin-left: auto;
  }

  code {
    font-size: 1rem;
    letter-spacing: 0.06em;
  }

  .live {
    display: grid;
    grid-template-columns: clamp(19rem, 25vw, 27rem) minmax(0, 1fr);
    align-items: start;
    gap: var(--space-4);

    @media (width < 56rem) {
      grid-template-columns: minmax(0, 1fr);
    }
  }
</style>
