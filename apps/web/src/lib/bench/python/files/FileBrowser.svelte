<script lang="ts">
  import { type Entry, folderOf } from '@benchroom/device';
  import ArrowUp from '@lucide/svelte/icons/arrow-up';
  import Code from '@lucide/svelte/icons/code';
  import Download from '@lucide/svelte/icons/download';
  import Ellipsis from '@lucide/svelte/icons/ellipsis';
  import File from '@lucide/svelte/icons/file';
  import FilePlus from '@lucide/svelte/icons/file-plus';
  import FileUp from '@lucide/svelte/icons/file-up';
  import FolderIcon from '@lucide/svelte/icons/folder';
  import FolderPlus from '@lucide/svelte/icons/folder-plus';
  import FolderUp from '@lucide/svelte/icons/folder-up';
  import Pencil from '@lucide/svelte/icons/pencil';
  import Plus from '@lucide/svelte/icons/plus';
  import RefreshCw from '@lucide/svelte/icons/refresh-cw';
  import Trash from '@lucide/svelte/icons/trash-2';
  import { untrack } from 'svelte';
  import { intoBench } from '$lib/bench/local/into-bench';
  import ReplacingDialog from '$lib/bench/local/ReplacingDialog.svelte';
  import { Button, IconButton, Menu, type MenuEntry, Spinner } from '$lib/ui';
  import { getWorkbench } from '$lib/bench/workbench/workbench.svelte';
  import { t } from '../messages';
  import type { Repl } from '../repl.svelte';
  import FileTask, { type Task } from './FileTask.svelte';
  import { Folder } from './folder.svelte';

  let { repl }: { repl: Repl } = $props();

  const { bench, panels } = getWorkbench();
  const folder = $derived(new Folder(repl));
  let task = $state<Task>();

  const list = (path?: string) => repl.attempt(() => folder.list(path));

  // Looking must not stop a program, so the list waits until there is none.
  let listed: number | undefined;
  $effect(() => {
    if (repl.running || repl.working || listed === repl.revision) return;
    listed = repl.revision;
    const problem = untrack(() => repl.problem);
    void untrack(() => repl.attempt(() => folder.list(folder.path, { onlyIfIdle: true }))).then(
      () => (repl.problem ??= problem),
    );
  });

  async function toBench(name: string) {
    if (!bench.code) return;
    const file = new Blob([await folder.read(name)]);
    const [added] = await intoBench(bench.code.texts, [{ path: name, file }], folder.replacing);
    if (!added) return;
    panels.show('code');
    panels.codeTarget = { file: added, line: 1 };
  }

  const adding: MenuEntry[] = $derived([
    { label: t('task.file'), icon: FilePlus, onselect: () => (task = { to: 'file', name: '' }) },
    {
      label: t('task.folder'),
      icon: FolderPlus,
      disabled: !folder.hasFolders,
      onselect: () => (task = { to: 'folder', name: '' }),
    },
    { label: t('upload.files'), icon: FileUp, onselect: () => repl.attempt(() => folder.upload('files')) },
    { label: t('upload.folder'), icon: FolderUp, onselect: () => repl.attempt(() => folder.upload('folder')) },
  ]);

  function itemsOf({ name, bytes }: Entry): MenuEntry[] {
    const ofFile = [
      { label: t('toBench'), icon: Code, disabled: !bench.canEdit, onselect: () => repl.attempt(() => toBench(name)) },
      { label: t('download'), icon: Download, onselect: () => repl.attempt(() => folder.download(name)) },
    ];
    const isFolder = bytes === null;
    return [
      ...(isFolder ? [] : ofFile),
      { label: t('rename'), icon: Pencil, onselect: () => (task = { to: 'rename', name }) },
      { label: t('delete'), icon: Trash, danger: true, onselect: () => (task = { to: 'delete', name, isFolder }) },
    ];
  }
</script>

{#if repl.running && !repl.working}
  <div class="stack waiting">
    <p>{t('files.running')}</p>
    <Button size="sm" onclick={() => list()}>{t('files.stop')}</Button>
  </div>
{:else}
  <div class="bar">
    {#if folder.path}<IconButton
        size="sm"
        icon={ArrowUp}
        label={t('up')}
        onclick={() => list(folderOf(folder.path))}
      />{/if}
    <span class="name muted">/{folder.path}</span>
    <IconButton size="sm" icon={RefreshCw} label={t('refresh')} onclick={() => list()} />
    <Menu items={adding}>
      {#snippet trigger(props)}<Button {...props} size="sm" variant="ghost" icon={Plus}>{t('add')}</Button>{/snippet}
    </Menu>
  </div>
  {#if folder.entries?.length}
    <ul aria-label={t('files.list')}>
      <!-- An open menu stays with its file as the list changes. Names that are not UTF-8 may look alike. -->
      {#each folder.entries as entry (entry.name.includes('\uFFFD') ? entry : entry.name)}
        {const Mark = $derived(entry.bytes === null ? FolderIcon : File)}
        <li>
          <button onclick={() => repl.attempt(() => folder.open(entry))}>
            <Mark size={18} color={entry.bytes === null ? 'var(--primary)' : 'var(--text-muted)'} />
            <span class="name">{entry.name}</span>
            <span class="size muted">{entry.bytes === null ? t('folder') : t('bytes', { bytes: entry.bytes })}</span>
          </button>
          <Menu items={itemsOf(entry)}>
            {#snippet trigger(props)}
              <IconButton {...props} size="sm" icon={Ellipsis} label={t('entryMenu', { name: entry.name })} />
            {/snippet}
          </Menu>
        </li>
      {/each}
    </ul>
  {:else}
    <p class="waiting muted">
      {#if folder.entries}{t('files.none')}{:else if repl.working}<Spinner size={20} />{/if}
    </p>
  {/if}
{/if}
{#if task}<FileTask {task} {folder} onclose={() => (task = undefined)} />{/if}
<ReplacingDialog replacing={folder.replacing} />

<style>
  .bar,
  li,
  button {
    display: flex;
    align-items: center;
    gap: var(--space-2);
  }

  .bar {
    margin-block: calc(-1 * var(--space-1));
  }

  ul {
    flex: 1 1 0;
    min-height: 5rem;
    padding: 0;
    overflow-y: auto;
    border: 1px solid var(--border);
    border-radius: var(--radius-sm);
    list-style: none;
    scrollbar-width: thin;
  }

  li + li {
    border-top: 1px solid var(--border);
  }

  button {
    flex: 1;
    align-self: stretch;
    min-width: 0;
    padding-inline: var(--space-2);
    border: 0;
    outline-offset: -3px;
    background: none;
    text-align: start;

    &:hover {
      background: var(--surface-hover);
    }
  }

  .name {
    flex: 1;
    overflow: hidden;
    font: 600 var(--text-xs) var(--font-mono);
    text-overflow: ellipsis;
    white-space: pre;
  }

  .size {
    font-size: var(--text-xs);
  }

  .waiting {
    flex: 1;
    align-items: start;
    gap: var(--space-2);
  }
</style>
