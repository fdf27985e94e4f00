<!-- @component Says that the camera is shared. Frames are taken from its own small picture, so none leaves without it. -->
<script lang="ts">
  import Eye from '@lucide/svelte/icons/eye';
  import Video from '@lucide/svelte/icons/video';
  import VideoOff from '@lucide/svelte/icons/video-off';
  import { Button, Notice } from '$lib/ui';
  import { getWorkbench } from '$lib/bench/workbench/workbench.svelte';
  import { stillOf } from './jpeg';
  import { lookersOf } from './lookers';
  import { t } from './messages';
  import Preview from './Preview.svelte';

  let { stream }: { stream: MediaStream } = $props();

  const { bench, webcam } = getWorkbench();
  const { you, camera } = $derived(bench.state);
  const seenBy = $derived(camera.views.find(({ kind, by }) => kind === 'live' && by.id === you.id)?.seenBy ?? []);
  const watched = $derived(seenBy.some(({ looking }) => looking));
  let video = $state<HTMLVideoElement>();

  // A device that has taken the camera away leaves the last picture standing, which must not pass for a new one.
  const isStale = () => document.hidden || video?.paused || stream.getVideoTracks().some(({ muted }) => muted);

  $effect(() =>
    bench.session.answers.offer('frame', () =>
      Promise.resolve({ answer: { jpeg: isStale() ? null : stillOf(video, 'live') } }),
    ),
  );
</script>

<Notice tone={watched ? 'warning' : 'info'} icon={watched ? Eye : Video} title={t('on')}>
  {lookersOf({ kind: 'live', seenBy })}
  {#snippet actions()}
    <div class="small-picture"><Preview {stream} bind:video /></div>
    <Button size="sm" icon={VideoOff} onclick={() => webcam.stop()}>{t('stop')}</Button>
  {/snippet}
</Notice>

<style>
  .small-picture {
    width: 4.5rem;
    height: 2.5rem;
  }
</style>
