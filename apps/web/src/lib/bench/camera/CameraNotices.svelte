<script lang="ts">
  import { type DeskView, isStaff } from '@benchroom/protocol';
  import Camera from '@lucide/svelte/icons/camera';
  import Video from '@lucide/svelte/icons/video';
  import { call, now } from '$lib/app';
  import { Button, Notice, toastError } from '$lib/ui';
  import { getWorkbench } from '$lib/bench/workbench/workbench.svelte';
  import { lookersOf } from './lookers';
  import { t } from './messages';
  import OnAir from './OnAir.svelte';

  const { bench, webcam, panels } = getWorkbench();
  const { you, camera } = $derived(bench.state);
  const views = $derived(bench.view.ended ? [] : camera.views);
  const isOwn = ({ by }: DeskView) => by.id === you.id;
  const photo = $derived(views.find((view) => isOwn(view) && view.kind === 'photo'));
  const photoEnds = $derived(Date.now() + (photo?.msLeft ?? 0));
  const offered = $derived(isStaff(you.kind) && !panels.has('camera') && views.find((view) => !isOwn(view)));
</script>

{#if webcam.shared && webcam.stream}<OnAir stream={webcam.stream} />{/if}
{#if photo}
  <Notice icon={Camera} title={t('photo.shown', { minutes: Math.max(1, Math.ceil((photoEnds - now()) / 60_000)) })}>
    {lookersOf(photo)}
    {#snippet actions()}
      <Button size="sm" onclick={() => call('takeBackPhoto', bench.ids).catch(toastError)}>{t('photo.back')}</Button>
    {/snippet}
  </Notice>
{/if}
{#if offered}
  <Notice icon={offered.kind === 'live' ? Video : Camera}>
    {t(`offered.${offered.kind}`, { name: offered.by.name })}
    {#snippet actions()}<Button size="sm" onclick={() => panels.show('camera')}>{t('look')}</Button>{/snippet}
  </Notice>
{/if}
