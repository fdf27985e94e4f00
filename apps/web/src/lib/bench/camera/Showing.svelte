<!-- @component The student's side. They see each picture before anyone else can. -->
<script lang="ts">
  import { LIMITS } from '@benchroom/protocol';
  import Camera from '@lucide/svelte/icons/camera';
  import SwitchCamera from '@lucide/svelte/icons/switch-camera';
  import Video from '@lucide/svelte/icons/video';
  import VideoOff from '@lucide/svelte/icons/video-off';
  import { Action, call } from '$lib/app';
  import { Button, IconButton, Notice, takeFile } from '$lib/ui';
  import { getWorkbench } from '$lib/bench/workbench/workbench.svelte';
  import { photoFrom, stillOf, urlOf } from './jpeg';
  import { t } from './messages';
  import Preview from './Preview.svelte';

  const { bench, webcam } = getWorkbench();
  const { agents } = $derived(bench.state);
  const problem = $derived(isSecureContext ? webcam.problem : 'http');
  let picker = $state<HTMLInputElement>();
  let video = $state<HTMLVideoElement>();
  let draft = $state<string | null>(null);

  const choose = new Action(async (input: HTMLInputElement) => {
    const file = takeFile(input);
    if (file) draft = await photoFrom(file);
  });
  const send = new Action(async (jpeg: string) => {
    await call('sendPhoto', { ...bench.ids, jpeg });
    draft = null;
  });

  function snap() {
    draft = stillOf(video, 'photo');
    if (draft) webcam.stop();
  }

  function discard() {
    draft = null;
    send.refusal = undefined;
  }

  // Nothing else on the page shows a camera that is on but not shared.
  $effect(() => () => void (webcam.shared || webcam.stop()));
</script>

{#if draft}
  {const jpeg = $derived(draft)}
  <p>{t('photo.check', { minutes: LIMITS.camera.photoMs / 60_000 })}</p>
  <div class="picture"><img src={urlOf(jpeg)} alt={t('photo.own')} /></div>
  {#if send.refusal}<Notice tone="danger">{send.refusal.message}</Notice>{/if}
  <div class="row">
    <Button variant="primary" busy={send.busy} onclick={() => send.run(jpeg)}>{t('photo.send')}</Button>
    <Button variant="ghost" onclick={discard}>{t('cancel')}</Button>
  </div>
{:else if webcam.stream}
  <div class="head">
    <p>{t(webcam.shared ? 'shared' : 'aim')}</p>
    {#if !webcam.shared}
      {#if webcam.cameras.length > 1}
        <IconButton icon={SwitchCamera} label={t('switch')} onclick={() => webcam.startNext()} />
      {/if}
      <IconButton icon={VideoOff} label={t('stop')} onclick={() => webcam.stop()} />
    {/if}
  </div>
  <div class="picture"><Preview stream={webcam.stream} bind:video /></div>
  {#if !webcam.shared}
    <div class="row">
      <Button variant="primary" icon={Video} onclick={() => (webcam.shared = true)}>{t('share')}</Button>
      <Button icon={Camera} onclick={snap}>{t('photo.take')}</Button>
    </div>
  {/if}
{:else}
  <h2>{t('title')}</h2>
  {#if problem}
    <Notice tone={problem === 'http' ? 'info' : 'warning'} title={t(`problem.${problem}`)}>
      {t(`problem.${problem}.text`)}
    </Notice>
  {:else}
    <p>{t(webcam.starting ? 'asking' : 'intro')}</p>
  {/if}
  {#if choose.refusal}<Notice tone="danger">{choose.refusal.message}</Notice>{/if}
  <div class="row">
    {#if isSecureContext}
      <Button variant="primary" icon={Video} busy={webcam.starting} onclick={() => webcam.start()}>{t('start')}</Button>
    {/if}
    <Button
      variant={isSecureContext ? 'secondary' : 'primary'}
      icon={Camera}
      busy={choose.busy}
      onclick={() => {
        webcam.stop();
        picker?.click();
      }}
    >
      {t('photo.choose')}
    </Button>
  </div>
{/if}
<input bind:this={picker} type="file" accept="image/*" hidden onchange={(event) => choose.run(event.currentTarget)} />
<p class="muted">{t(agents.enabled && !agents.paused ? 'who.agents' : 'who')}</p>

<style>
  h2 {
    font-size: var(--text-lg);
  }

  .head {
    display: flex;
    align-items: center;

    p {
      flex: 1;
    }
  }

  .picture {
    flex: 1 1 0;
    min-height: 8rem;
    max-height: 22rem;
  }

  img {
    width: 100%;
    height: 100%;
    border-radius: var(--radius-sm);
    background: var(--surface-sunken);
    object-fit: contain;
  }
</style>
