<script lang="ts">
  import Ellipsis from '@lucide/svelte/icons/ellipsis';
  import Folder from '@lucide/svelte/icons/folder';
  import Play from '@lucide/svelte/icons/play';
  import RotateCcw from '@lucide/svelte/icons/rotate-ccw';
  import Save from '@lucide/svelte/icons/save';
  import Square from '@lucide/svelte/icons/square';
  import SquareTerminal from '@lucide/svelte/icons/square-terminal';
  import Unplug from '@lucide/svelte/icons/unplug';
  import BoardHeader from '$lib/bench/desk/BoardHeader.svelte';
  import ConnectButtons from '$lib/bench/desk/ConnectButtons.svelte';
  import Damage from '$lib/bench/desk/Damage.svelte';
  import { obstacle } from '$lib/bench/desk/desk.svelte';
  import { t as deskWords } from '$lib/bench/desk/messages';
  import ToolTabs from '$lib/bench/desk/ToolTabs.svelte';
  import { t as liveWords } from '$lib/bench/live/messages';
  import ReplacingDialog from '$lib/bench/local/ReplacingDialog.svelte';
  import { Button, IconButton, Menu, type MenuEntry, Notice } from '$lib/ui';
  import { getWorkbench } from '$lib/bench/workbench/workbench.svelte';
  import FileBrowser from './files/FileBrowser.svelte';
  import FileEditor from './files/FileEditor.svelte';
  import { t } from './messages';
  import { realBoardOf } from './real-board.svelte';
  import Status from './Status.svelte';
  import Terminal from './Terminal.svelte';

  const page = getWorkbench();
  const { bench } = page;
  const board = realBoardOf(page);
  const { desk, repl } = board;
  const missing = obstacle();

  let tool = $state<'repl' | 'files'>('repl');
  const tabs = $derived([
    { id: 'repl', label: t('repl'), icon: SquareTerminal },
    { id: 'files', label: t('files'), icon: Folder },
  ] as const);
  const status = $derived.by(() => {
    if (repl.transfer) return t('copying', { name: repl.transfer.name });
    if (repl.working) return t('working');
    return repl.running ? t('running') : t('ready', { version: board.about?.version ?? '' });
  });

  function start(work: () => Promise<void>) {
    tool = 'repl';
    void repl.attempt(work);
  }

  const items: MenuEntry[] = $derived([
    { label: t('save'), icon: Save, disabled: bench.halted, onselect: () => start(() => board.save(bench.files)) },
    { label: t('softReset'), icon: RotateCcw, onselect: () => start(() => repl.connected.softReset()) },
    'separator',
    { label: deskWords('disconnect'), icon: Unplug, onselect: () => desk.disconnect() },
  ]);
</script>

{#if desk.link}
  <BoardHeader name={board.about?.machine.split(' with ')[0] || deskWords('board')} {status}>
    <Button
      size="sm"
      variant="primary"
      icon={Play}
      disabled={bench.halted}
      onclick={() => start(() => board.run(bench.files))}
    >
      {t('run')}
    </Button>
    <Button size="sm" icon={Square} aria-label={t('stop')} onclick={() => repl.attempt(() => board.stop())}>
      {liveWords('stop')}
    </Button>
    <Menu {items}>
      {#snippet trigger(props)}<IconButton {...props} size="sm" icon={Ellipsis} label={t('boardMenu')} />{/snippet}
    </Menu>
  </BoardHeader>
  <Damage />
  <Status {repl} />
  <div class="tools">
    <ToolTabs label={t('tools')} bind:value={tool} {tabs}>
      {#snippet children(id)}
        {#if id === 'repl'}<Terminal {repl} />{:else}<FileBrowser {repl} />{/if}
      {/snippet}
    </ToolTabs>
  </div>
{:else}
  <h2 class="title">{deskWords('title')}</h2>
  <Damage />
  {#if missing}
    <Notice title={deskWords(`missing.${missing}`)}>{deskWords(`missing.${missing}.text`)}</Notice>
    <p>{t('otherWay')}</p>
  {:else}
    {#if desk.problem}
      <Notice tone="warning">{desk.problem.message}</Notice>
    {:else}
      <p>{t('connect.text')}</p>
    {/if}
    <ConnectButtons {board} />
  {/if}
{/if}
<ReplacingDialog replacing={board.replacing} />
<FileEditor {repl} />

<style>
  .title {
    font-size: var(--text-lg);
  }

  .tools {
    display: flex;
    flex: 1 0 11rem;
    margin-top: calc(-1 * var(--space-2));
  }
</style>
