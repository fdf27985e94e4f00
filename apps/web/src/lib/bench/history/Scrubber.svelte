<script lang="ts">
  import type { BenchHistory } from '@benchroom/protocol';
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import CircleCheck from '@lucide/svelte/icons/circle-check';
  import FolderUp from '@lucide/svelte/icons/folder-up';
  import Pause from '@lucide/svelte/icons/pause';
  import Play from '@lucide/svelte/icons/play';
  import Send from '@lucide/svelte/icons/send';
  import { dateAndTime } from '$lib/app/dates';
  import { Avatar, Button, IconButton } from '$lib/ui';
  import { t } from './messages';
  import type { Reel } from './reel.svelte';

  const ICONS = { pass: CircleCheck, hand_in: Send, import: FolderUp };

  let { reel, history }: { reel: Reel; history: BenchHistory } = $props();

  const last = $derived(Math.max(history.points, reel.position));
  const place = $derived(t('place', { point: reel.position, last }));
  const activity = $derived(reel.shown?.activity);
</script>

<div class="told" aria-live={reel.playing ? 'off' : 'polite'}>
  {#if activity}
    <Avatar person={activity.by} size={28} />
    <p class="what" title={activity.text}><strong>{activity.by.name}</strong> {activity.text}</p>
    <p class="small muted when">{dateAndTime(activity.at)}</p>
  {:else}
    <p>{t('start')}</p>
  {/if}
</div>

<div class="controls">
  <IconButton icon={ChevronLeft} label={t('earlier')} onclick={() => reel.goTo(reel.position - 1)} />
  <IconButton
    variant="secondary"
    icon={reel.playing ? Pause : Play}
    label={t(reel.playing ? 'pause' : 'play')}
    disabled={last === 0}
    onclick={() => (reel.playing ? (reel.playing = false) : reel.play())}
  />
  <IconButton icon={ChevronRight} label={t('later')} onclick={() => reel.goTo(reel.position + 1)} />
  <input
    type="range"
    min="0"
    max={last}
    aria-label={t('scrubber')}
    aria-valuetext={place}
    value={reel.position}
    oninput={({ currentTarget }) => reel.goTo(currentTarget.valueAsNumber)}
  />
  <span class="small muted place">{place}</span>
</div>

{#if history.landmarks.length > 0}
  <div class="landmarks" role="group" aria-label={t('landmarks')}>
    {#each history.landmarks as { kind, revision, at }, index (index)}
      <Button size="sm" variant="ghost" icon={ICONS[kind]} onclick={() => reel.goToRevision(revision)}>
        {t(`landmark.${kind}`, { when: dateAndTime(at) })}
      </Button>
    {/each}
  </div>
{/if}

<style>
  .told,
  .controls,
  .landmarks {
    display: flex;
    align-items: center;
    gap: var(--space-2);
  }

  /* Of one height, or the scrubber would jump under the finger. */
  .told {
    height: 2.75rem;
    overflow: hidden;
    padding-inline: var(--space-2);
    line-height: 1.3;
  }

  .what {
    display: -webkit-box;
    overflow: hidden;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }

  .when {
    margin-left: auto;
    white-space: nowrap;
  }

  input {
    flex: 1;
    min-width: 0;
    height: var(--touch);
    accent-color: var(--primary);
  }

  .place {
    min-width: 6.5rem;
    padding-right: var(--space-2);
    font-variant-numeric: tabular-nums;
    text-align: right;
  }

  .landmarks {
    overflow-x: auto;
    padding: 3px;
    white-space: nowrap;
  }
</style>
