<script lang="ts">
  import Eraser from '@lucide/svelte/icons/eraser';
  import Send from '@lucide/svelte/icons/send-horizontal';
  import { IconButton } from '$lib/ui';
  import type { LiveRun } from './live-run.svelte';
  import { t } from './messages';

  const LONGEST_LINE = 1000;
  const NEAR_END_PX = 24;

  interface Props {
    /** The simulation or a real board. */
    live: Pick<LiveRun, 'serial' | 'on' | 'type'>;
    /** Replaces the advice that an empty log gives. */
    empty?: string;
  }

  let { live, empty }: Props = $props();

  let typed = $state('');
  /** Scrolling up holds the text still, so that it can be read while the board prints on. */
  let held = $state<string>();
  let log = $state<HTMLElement>();
  const text = $derived(held ?? live.serial);

  $effect(() => {
    if (log && text && held === undefined) log.scrollTop = log.scrollHeight;
  });
  $effect(() => {
    if (live.serial === '') held = undefined;
  });

  function scrolled({ currentTarget: box }: { currentTarget: HTMLElement }) {
    const atEnd = box.scrollHeight - box.scrollTop - box.clientHeight < NEAR_END_PX;
    held = atEnd ? undefined : text;
  }

  function send(event: SubmitEvent) {
    event.preventDefault();
    live.type(`${typed}\n`);
    typed = '';
  }
</script>

<!-- It is not read out as it grows: a sketch may print hundreds of lines a second. -->
<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<div
  class="log"
  role="log"
  aria-live="off"
  aria-label={t('serial.output')}
  tabindex="0"
  bind:this={log}
  onscroll={scrolled}
>
  {#if text}<pre>{text}</pre>{:else}<p class="muted">
      {empty ?? t(live.on ? 'serial.silent' : 'serial.empty')}
    </p>{/if}
</div>
{#if held !== undefined && held !== live.serial}<p class="muted">{t('serial.held')}</p>{/if}
<form onsubmit={send}>
  <input
    class="control"
    aria-label={t('serial.input')}
    placeholder={t('serial.input')}
    maxlength={LONGEST_LINE}
    autocapitalize="off"
    autocomplete="off"
    disabled={!live.on}
    bind:value={typed}
  />
  <IconButton type="submit" icon={Send} label={t('serial.send')} disabled={!live.on} />
  <IconButton icon={Eraser} label={t('serial.clear')} onclick={() => (live.serial = '')} />
</form>

<style>
  .log {
    flex: 1;
    min-height: 3rem;
    padding: var(--space-2) var(--space-3);
    overflow-y: scroll;
    border-radius: var(--radius-md);
    background: var(--surface-sunken);
    contain: strict;
    overflow-anchor: none;
    scrollbar-width: thin;
  }

  pre {
    font-size: var(--text-xs);
    white-space: pre-wrap;
  }

  form {
    display: flex;
    gap: var(--space-1);
  }

  input {
    font-size: var(--text-md);

    &:disabled {
      border-color: var(--border);
    }
  }
</style>
