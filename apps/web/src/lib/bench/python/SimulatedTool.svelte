<!-- @component The REPL or the files of the simulated Pico, in the monitor. -->
<script lang="ts">
  import RotateCcw from '@lucide/svelte/icons/rotate-ccw';
  import Square from '@lucide/svelte/icons/square';
  import { t as liveWords } from '$lib/bench/live/messages';
  import { intoBench } from '$lib/bench/local/into-bench';
  import { Replacing } from '$lib/bench/local/replacing.svelte';
  import ReplacingDialog from '$lib/bench/local/ReplacingDialog.svelte';
  import { Button, toastError } from '$lib/ui';
  import { getWorkbench } from '$lib/bench/workbench/workbench.svelte';
  import FileBrowser from './files/FileBrowser.svelte';
  import FileEditor from './files/FileEditor.svelte';
  import { t } from './messages';
  import { simulatedReplOf } from './simulated-board.svelte';
  import Status from './Status.svelte';
  import Terminal from './Terminal.svelte';

  let { tool }: { tool: 'repl' | 'files' } = $props();

  const page = getWorkbench();
  const repl = simulatedReplOf(page);
  const answers = $derived(repl.board !== undefined && page.live.phase === 'running');
  const replacing = new Replacing();

  /** The simulated board forgets its files when the run stops, so typing goes to the bench too. */
  function keep(path: string, file: Blob) {
    const { code, canEdit } = page.bench;
    if (code && canEdit) intoBench(code.texts, [{ path, file }], replacing).catch(toastError);
  }
</script>

<Status {repl} />
{#if tool === 'repl'}
  <Terminal {repl} empty={liveWords('repl.empty')} />
  {#if repl.board}
    <div class="row">
      <Button
        size="sm"
        variant="ghost"
        icon={Square}
        disabled={!answers}
        onclick={() => repl.attempt(() => repl.connected.stop())}
      >
        {t('interrupt')}
      </Button>
      <Button
        size="sm"
        variant="ghost"
        icon={RotateCcw}
        disabled={!answers}
        onclick={() => repl.attempt(() => repl.connected.softReset())}
      >
        {t('softReset')}
      </Button>
    </div>
  {/if}
{:else if answers}
  <FileBrowser {repl} />
  <p class="muted">{t('simulated.passing')}</p>
{:else}
  <p class="muted">{t('simulated.off')}</p>
{/if}
<FileEditor {repl} onsaved={keep} />
<ReplacingDialog {replacing} />
