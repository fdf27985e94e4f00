<!-- @component What the whole class may see: no names, no notes, and nothing that says who is stuck. -->
<script lang="ts">
  import { type Dashboard, seatsOf } from '@benchroom/protocol';
  import LayoutGrid from '@lucide/svelte/icons/layout-grid';
  import Maximize from '@lucide/svelte/icons/maximize';
  import Pause from '@lucide/svelte/icons/pause';
  import Miniature from '$lib/bench/canvas/Miniature.svelte';
  import { Badge, Button, EmptyState, IconButton } from '$lib/ui';
  import { joinAddress } from '$lib/class/teach/join-address';
  import JoinBanner from '$lib/class/teach/JoinBanner.svelte';
  import { t } from './messages';
  import ProjectedBench from './ProjectedBench.svelte';
  import { commonMistakes, hasBench, headCount, labelOf } from './seats';
  import { TodaysLesson } from './todays-lesson.svelte';

  let { dashboard, benchId }: { dashboard: Dashboard; benchId: string | null } = $props();

  const MISTAKES_SHOWN = 3;

  const { class: info, room } = $derived(dashboard);
  const today = new TodaysLesson(() => info);
  const seats = $derived(seatsOf(dashboard.tiles).filter(hasBench));
  // By a random id, since the order of joining or of the alphabet would give names away.
  const present = $derived(seats.filter(({ online }) => online).sort((a, b) => a.id.localeCompare(b.id)));
  const taking = $derived(present.filter(({ bench }) => bench.lessonId === today.id));
  // At the lowest hint level, students are not told what a fault is.
  const mistakes = $derived(info.hintLevel > 1 ? commonMistakes(present).slice(0, MISTAKES_SHOWN) : []);
  const shown = $derived(seats.find(({ id }) => id === benchId));
  const address = $derived(info.started && info.joining !== 'closed' ? joinAddress(room.addresses) : undefined);
  const here = $derived(`/teach/${info.id}/projector`);
</script>

<svelte:head><title>{t('projector')} · {info.name} · Benchroom</title></svelte:head>

<div class="screen">
  <header class="row">
    <h1>{today.title || info.name}</h1>
    {#if info.paused}<strong class="paused" role="status"><Pause size={32} />{t('projector.paused')}</strong>{/if}
    {#if benchId}<Button icon={LayoutGrid} href={here}>{t('projector.all')}</Button>{/if}
    <IconButton
      icon={Maximize}
      label={t('projector.fullScreen')}
      onclick={() => document.documentElement.requestFullscreen()}
    />
  </header>

  {#if shown}
    {#key shown.id}<ProjectedBench bench={shown.bench} />{/key}
  {:else if benchId}
    <EmptyState title={t('projector.gone')} />
  {:else}
    {#if address}<JoinBanner {address} code={info.code} large={present.length === 0} />{/if}
    {#if present.length > 0}
      <div class="class">
        <div class="stack">
          <ol class="plain-list steps" aria-label={t('projector.progress')}>
            {#each today.steps as { id, title }, index (id)}
              {const done = $derived(headCount(taking.filter(({ bench }) => bench.doneSteps.includes(id))))}
              <li style:--done="{(100 * done) / (headCount(taking) || 1)}%">
                <span>{index + 1}. {title}</span>
                {#if index === info.pace}<Badge tone="warning">{t('projector.pace')}</Badge>{/if}
                <b>{done}/{headCount(taking)}</b>
              </li>
            {/each}
          </ol>
          {#if mistakes.length > 0}
            <section class="mistakes">
              <h2>{t('mistakes')}</h2>
              {#each mistakes as group (group.key)}
                <p>{t('mistake', { count: headCount(group.seats), mistake: labelOf(group) })}</p>
              {/each}
            </section>
          {/if}
        </div>
        <ul
          class="card-grid"
          style:--card-width="{Math.max(5, (address ? 32 : 40) / Math.sqrt(present.length + 2))}rem"
        >
          {#each present as { id, bench }, index (id)}
            <li>
              <a class="mat" href="{here}?bench={id}" aria-label={t('projector.bench', { number: index + 1 })}>
                <Miniature parts={bench.parts} />
              </a>
            </li>
          {/each}
        </ul>
      </div>
    {:else if !address}
      <EmptyState title={t('noStudents')} text={t('noStudents.started')} />
    {/if}
  {/if}
</div>

<style>
  .screen {
    display: flex;
    flex-direction: column;
    gap: var(--space-4);
    min-height: 100dvh;
    padding: var(--space-4) var(--space-5);
  }

  h1 {
    flex: 1;
  }

  .paused {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    padding: var(--space-1) var(--space-5);
    border-radius: var(--radius-full);
    background: var(--accent);
    color: var(--on-accent);
    font-size: var(--text-2xl);
    font-weight: 900;
  }

  .class {
    display: grid;
    grid-template-columns: minmax(0, 2fr) minmax(0, 3fr);
    align-items: start;
    gap: var(--space-5);
    font-size: clamp(1rem, 1.5vw, 2rem);

    @media (orientation: portrait) {
      grid-template-columns: minmax(0, 1fr);
    }
  }

  .steps {
    display: grid;
    gap: 0.3em;

    li {
      display: flex;
      align-items: center;
      gap: var(--space-3);
      padding: 0.25em 0.7em;
      border: 1px solid var(--border);
      border-radius: var(--radius-md);
      background: linear-gradient(to right, var(--success-soft) var(--done), var(--surface) 0);
      font-weight: 700;
    }

    span {
      flex: 1;
    }
  }

  .mistakes {
    padding: 0.6em 0.7em;
    border-radius: var(--radius-md);
    background: var(--warning-soft);
    font-weight: 700;

    h2 {
      margin-bottom: 0.2em;
      color: var(--warning);
      font-size: 1em;
    }
  }

  .card-grid {
    grid-auto-rows: minmax(3rem, var(--card-width));
    gap: var(--space-2);
  }

  /* Nobody scrolls a projector, so the benches shrink to fit. */
  @media (orientation: landscape) {
    .class {
      flex: 1;
      container-type: size;
    }

    .card-grid {
      max-height: 100cqh;
    }
  }

  a {
    display: block;
    height: 100%;
    contain: size;
    border-radius: var(--radius-md);
  }
</style>
