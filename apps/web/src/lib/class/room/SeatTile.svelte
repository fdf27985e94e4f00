<script lang="ts">
  import type { Seat } from '@benchroom/protocol';
  import Bot from '@lucide/svelte/icons/bot';
  import Camera from '@lucide/svelte/icons/camera';
  import CircleAlert from '@lucide/svelte/icons/circle-alert';
  import Signpost from '@lucide/svelte/icons/signpost';
  import Video from '@lucide/svelte/icons/video';
  import Miniature from '$lib/bench/canvas/Miniature.svelte';
  import { Avatar, Progress, toneStyle } from '$lib/ui';
  import { t } from './messages';
  import { nameOf } from './seats';
  import { STATES } from './states';

  /** `lessonId` is today's. */
  let { seat, lessonId }: { seat: Seat; lessonId: string } = $props();

  const { bench, state } = $derived(seat);
  const [student] = $derived(seat.students);
  const name = $derived(nameOf(seat));
  const { icon: Mark, tone } = $derived(STATES[state]);
  const elsewhere = $derived(bench !== null && bench.lessonId !== lessonId);
  const fault = $derived(state === 'done' || (elsewhere && !seat.online) ? undefined : bench?.finding?.title);
  const doing = $derived.by(() => {
    if (!bench) return state === 'not_joined' ? '' : t('noBench');
    if (state === 'done' || elsewhere) return bench.title;
    return bench.held ? t('held') : bench.stepTitle || bench.title;
  });
  const details = $derived(
    [
      name,
      elsewhere && t('elsewhere'),
      bench?.title,
      bench?.stepTitle,
      fault,
      bench?.camera && t(`camera.${bench.camera}`),
    ]
      .filter(Boolean)
      .join('\n'),
  );
  const id = $props.id();
</script>

<article class={['card link-card', state]} style={toneStyle(tone)} aria-labelledby={id} title={details}>
  <div class="words">
    <h3 {id}>
      {#if bench}<a href="/bench/{bench.id}">{name}</a>{:else}{name}{/if}
    </h3>
    <p class="state">
      <Mark size={15} strokeWidth={2.5} />
      {t(`state.${state}`)}
      {#if bench?.proposals}
        {const label = $derived(t('proposals', { count: bench.proposals }))}
        <span class="proposals" role="img" aria-label={label}><Bot size={15} />{bench.proposals}</span>
      {/if}
    </p>
    <p class={['line', { fault }]}>
      {#if fault}<CircleAlert size={13} strokeWidth={2.75} />{:else if elsewhere}<Signpost
          size={13}
          role="img"
          aria-label={t('elsewhere')}
        />{/if}{fault ?? doing}
    </p>
    {#if bench?.steps}
      <Progress
        value={bench.stepsDone}
        max={bench.steps}
        label={t('stepsDone', { done: bench.stepsDone, steps: bench.steps })}
      />
    {/if}
  </div>
  <div class="picture">
    {#if bench}<Miniature parts={bench.parts} />{:else if student}<Avatar person={student} size={36} />{/if}
    {#if bench?.camera}
      <span class="camera" role="img" aria-label={t(`camera.${bench.camera}`)}>
        {#if bench.camera === 'live'}<Video size={15} />{:else}<Camera size={15} />{/if}
      </span>
    {/if}
  </div>
</article>

<style>
  article {
    --radius-lg: var(--radius-md);
    display: grid;
    grid-template: 'picture words' minmax(0, 1fr) / var(--picture) minmax(0, 1fr);
    gap: 6px;
    height: 100%;
    padding: 4px 6px 4px 4px;
    box-shadow: none;
    contain: size layout;
  }

  .help,
  .stuck {
    border-color: var(--tone);
    outline: 1.5px solid var(--tone);
    background: var(--tone-soft);
  }

  .away,
  .not_joined {
    background: none;

    .picture {
      opacity: 0.55;
    }
  }

  .not_joined {
    border: 1px dashed var(--border-strong);
  }

  .picture {
    display: grid;
    grid-area: picture;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    place-items: center;
    contain: strict;
    border-radius: var(--radius-sm);
    background: var(--mat);
  }

  .camera {
    position: absolute;
    top: 2px;
    left: 2px;
    display: flex;
    padding: 3px 5px;
    border-radius: var(--radius-full);
    background: var(--primary);
    color: var(--on-primary);
  }

  .words {
    display: grid;
    grid-area: words;
    grid-template: auto auto 1fr auto / minmax(0, 1fr);
    padding-bottom: 1px;
    font-size: var(--words);
    line-height: 1.2;
  }

  h3 {
    overflow: hidden;
    font-size: 1.36em;
    font-weight: 900;
    line-height: 1.25;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .state,
  .proposals {
    display: flex;
    align-items: center;
    gap: 4px;
    color: var(--tone);
    font-weight: 800;
    white-space: nowrap;
  }

  .proposals {
    gap: 1px;
    margin-left: auto;
    color: var(--agent);
  }

  .line {
    display: -webkit-box;
    align-self: start;
    overflow: hidden;
    color: var(--text-muted);
    line-height: 1.15;
    overflow-wrap: anywhere;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: var(--lines);
    line-clamp: var(--lines);

    :global(svg) {
      margin-right: 4px;
      vertical-align: -2px;
    }
  }

  .fault {
    color: var(--text);
    font-weight: 700;

    :global(svg) {
      color: var(--danger);
    }
  }

  /* A low tile has one line less. A fault keeps both of its own, since it says more than "Working". */
  @container (height < 6.8em) {
    .line {
      --lines: 1;
    }

    .working:has(.fault):not(:has(.proposals)) {
      .state {
        height: 0;
        overflow: hidden;
      }

      .line {
        --lines: 2;
      }
    }
  }
</style>
