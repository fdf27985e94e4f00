<script lang="ts">
  import CircleAlert from '@lucide/svelte/icons/circle-alert';
  import { untrack } from 'svelte';
  import { t as liveWords } from '$lib/bench/live/messages';
  import { getWorkbench } from '$lib/bench/workbench/workbench.svelte';
  import { t } from './messages';
  import type { Repl } from './repl.svelte';
  import { mountTerminal } from './terminal';
  import { lastError, type Place, plainText } from './transcript';

  const READ_CHARACTERS = 3000;

  /** `empty` stands in the terminal until there is a board or some output. */
  let { repl, empty }: { repl: Repl; empty?: string } = $props();

  const { bench, panels } = getWorkbench();
  const hintId = $props.id();
  const recent = $derived(plainText(repl.transcript.slice(-READ_CHARACTERS)));
  const error = $derived(lastError(recent, bench.files));

  function open({ file, line }: Place) {
    panels.show('code');
    panels.codeTarget = { file, line };
  }

  function mount(parent: HTMLElement) {
    const canOpen = (file: string) => Object.hasOwn(bench.files, file);
    const options = { label: t('terminal'), describedBy: hintId, canOpen, open };
    return untrack(() => mountTerminal(parent, repl, options));
  }
</script>

<div class="frame">
  <div class="screen" {@attach mount}></div>
  {#if !repl.board && !repl.transcript}<p class="empty">{empty}</p>{/if}
</div>
<!-- It is not read out as it grows: a program may print hundreds of lines a second. -->
<pre class="visually-hidden" role="log" aria-live="off" aria-label={liveWords('serial.output')}>{recent}</pre>
<p id={hintId} hidden>{t('terminal.keys')}</p>
{#if error}
  <button onclick={() => open(error)}>
    <CircleAlert size={18} color="var(--danger)" />
    <span><u>{t('place', { file: error.file, line: String(error.line) })}</u> {error.error}</span>
  </button>
{/if}

<style>
  .frame {
    position: relative;
    flex: 1 0 5rem;
    border-radius: var(--radius-sm);
    background: #111a1d;
    color-scheme: dark;
    isolation: isolate;

    &:focus-within {
      outline: 2px solid var(--focus);
    }
  }

  .screen,
  .empty {
    position: absolute;
    inset: var(--space-2) var(--space-1) var(--space-2) var(--space-3);
    overflow: hidden;
  }

  .screen {
    font-variant-ligatures: none;

    :global(.xterm-viewport) {
      background: none;
    }
  }

  .empty {
    background: inherit;
    color: var(--text-muted);
  }

  button {
    display: flex;
    flex: none;
    gap: var(--space-2);
    padding: var(--space-2) var(--space-3);
    border: 0;
    border-radius: var(--radius-sm);
    background: var(--danger-soft);
    line-height: 1.3;
    text-align: start;
  }

  pre {
    white-space: pre;
  }

  span {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  u {
    font-weight: 800;
  }
</style>
