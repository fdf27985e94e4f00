<script lang="ts">
  import { LIMITS } from '@benchroom/protocol';
  import Camera from '@lucide/svelte/icons/camera';
  import Mic from '@lucide/svelte/icons/mic';
  import SendHorizontal from '@lucide/svelte/icons/send-horizontal';
  import Square from '@lucide/svelte/icons/square';
  import Volume2 from '@lucide/svelte/icons/volume-2';
  import VolumeOff from '@lucide/svelte/icons/volume-off';
  import { Button, Field, IconButton, Notice } from '$lib/ui';
  import { getWorkbench } from '$lib/bench/workbench/workbench.svelte';
  import type { Chat } from './chat.svelte';
  import { t } from './messages';
  import type { Voice } from './voice.svelte';

  interface Props {
    chat: Chat;
    voice: Voice;
    host: string;
    speech: boolean;
    camera: boolean;
    ask: (question: string) => unknown;
  }

  let { chat, voice, host, speech, camera, ask }: Props = $props();

  const { bench } = getWorkbench();
  const sees = $derived(camera && bench.state.camera.allowed);
  const showing = $derived(bench.state.camera.views.length > 0);

  function sendByKey(event: KeyboardEvent) {
    if (event.key !== 'Enter' || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    ask(chat.draft);
  }

  function dictate() {
    const before = chat.draft.trim();
    voice.listen((heard) => (chat.draft = `${before} ${heard}`.trim().slice(0, LIMITS.tutor.question)));
  }
</script>

<div class="composer">
  {#if chat.unsent}<Notice tone="warning">{chat.unsent.message}</Notice>{/if}
  {#if speech && voice.problem}<Notice tone="warning">{t(voice.problem)}</Notice>{/if}
  <Field
    label={t('question')}
    placeholder={t(voice.listening ? 'listening' : 'question')}
    hideLabel
    rows={2}
    maxlength={LIMITS.tutor.question}
    bind:value={chat.draft}
    onkeydown={sendByKey}
  />
  <div class="buttons">
    {#if speech}
      <IconButton
        size="sm"
        variant={voice.listening ? 'danger' : 'ghost'}
        icon={voice.listening ? Square : Mic}
        label={t(voice.listening ? 'stopListening' : 'speak')}
        onclick={dictate}
      />
      <IconButton
        size="sm"
        icon={voice.aloud ? Volume2 : VolumeOff}
        label={t('aloud')}
        aria-pressed={voice.aloud}
        onclick={() => voice.setAloud(!voice.aloud)}
      />
    {/if}
    {#if sees}
      <Button
        size="sm"
        variant="ghost"
        icon={Camera}
        onclick={() => (showing ? ask(t('lookAtDesk')) : chat.openCamera())}
      >
        {t(showing ? 'askToLook' : 'showDesk')}
      </Button>
    {/if}
    <Button
      class="send"
      size="sm"
      variant={chat.doing ? 'secondary' : 'primary'}
      icon={chat.doing ? Square : SendHorizontal}
      onclick={() => (chat.doing ? chat.stop() : ask(chat.draft))}
    >
      {t(chat.doing ? 'stop' : 'send')}
    </Button>
  </div>
  <p class="where muted">
    {t('whereText', { host })}
    {#if sees}{t('wherePictures')}{/if}
    {#if speech}{t('whereSound')}{/if}
  </p>
</div>

<style>
  .composer {
    display: grid;
    gap: var(--space-2);
    padding: var(--space-3) var(--space-4);
    border-top: 1px solid var(--border);

    :global(textarea) {
      resize: none;
    }
  }

  .buttons {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-1);

    :global(.send) {
      margin-left: auto;
    }
  }

  .where {
    font-size: var(--text-xs);
    overflow-wrap: anywhere;
  }
</style>
