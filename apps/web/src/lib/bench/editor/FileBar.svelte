<script lang="ts">
  import { filesOf, LIMITS, type ShownFinding } from '@benchroom/protocol';
  import CircleAlert from '@lucide/svelte/icons/circle-alert';
  import Ellipsis from '@lucide/svelte/icons/ellipsis';
  import FilePlus from '@lucide/svelte/icons/file-plus';
  import Download from '@lucide/svelte/icons/download';
  import FileUp from '@lucide/svelte/icons/file-up';
  import FolderDown from '@lucide/svelte/icons/folder-down';
  import FolderUp from '@lucide/svelte/icons/folder-up';
  import Pencil from '@lucide/svelte/icons/pencil';
  import Redo from '@lucide/svelte/icons/redo';
  import Trash from '@lucide/svelte/icons/trash-2';
  import Undo from '@lucide/svelte/icons/undo';
  import type * as Y from 'yjs';
  import { pick, saveAll, saveAs } from '$lib/bench/local/disk';
  import { intoBench } from '$lib/bench/local/into-bench';
  import { t as localWords } from '$lib/bench/local/messages';
  import ReplacingDialog from '$lib/bench/local/ReplacingDialog.svelte';
  import { Replacing } from '$lib/bench/local/replacing.svelte';
  import { Confirm, IconButton, Menu, type MenuEntry, toast, toastError } from '$lib/ui';
  import { historyOf } from './create-editor';
  import { addFile, type CodeFiles, isMainFile, renameFile } from './files';
  import { t } from './messages';
  import NameDialog from './NameDialog.svelte';

  interface Props {
    texts: CodeFiles;
    names: readonly string[];
    name: string | undefined;
    text: Y.Text | undefined;
    problems: readonly ShownFinding[];
    readonly: boolean;
    onchoose: (name: string) => void;
  }

  let { texts, names, name, text, problems, readonly, onchoose }: Props = $props();

  /** The file is noted when a dialog opens, since a partner may change which file is in view. */
  let asking = $state<{ to: 'add' | 'rename' | 'delete'; file: string }>();

  const items: MenuEntry[] = $derived.by(() => {
    const add = { label: t('add'), icon: FilePlus, onselect: () => (asking = { to: 'add', file: '' }) };
    // With both a sketch and a main.py, one is left over from another board.
    if (name === undefined || (isMainFile(name) && names.filter(isMainFile).length === 1)) return [add];
    const file = name;
    return [
      add,
      { label: t('rename', { name }), icon: Pencil, onselect: () => (asking = { to: 'rename', file }) },
      { label: t('delete', { name }), icon: Trash, danger: true, onselect: () => (asking = { to: 'delete', file }) },
    ];
  });

  const replacing = new Replacing();

  async function open(what: 'files' | 'folder') {
    const [first] = await intoBench(texts, await pick(what), replacing);
    if (first) onchoose(first);
  }

  async function saveEvery() {
    if (await saveAll(filesOf(texts), replacing)) toast(localWords('saved'), { tone: 'success' });
  }

  const localItems: MenuEntry[] = $derived([
    'separator',
    { heading: localWords('computer') },
    { label: localWords('open.files'), icon: FileUp, onselect: () => open('files').catch(toastError) },
    { label: localWords('open.folder'), icon: FolderUp, onselect: () => open('folder').catch(toastError) },
    {
      label: localWords('save.file'),
      icon: Download,
      disabled: !text,
      onselect: () => saveAs(name ?? '', () => text?.toString() ?? '').catch(toastError),
    },
    { label: localWords('save.all'), icon: FolderDown, onselect: () => saveEvery().catch(toastError) },
  ]);

  function named(newName: string) {
    if (asking?.to === 'rename') renameFile(texts, asking.file, newName);
    else if (texts.size < LIMITS.code.files) addFile(texts, newName);
    else return toast(t('tooManyFiles', { most: LIMITS.code.files }), { tone: 'warning' });
    onchoose(newName);
  }

  const close = () => (asking = undefined);
</script>

<div class="bar">
  <div class="files" role="group" aria-label={t('files')}>
    {#each names as file (file)}
      <button aria-current={file === name} onclick={() => onchoose(file)}>
        {file}
        {#if problems.some(({ source }) => source?.file === file)}
          <CircleAlert size={16} color="var(--danger)" role="img" aria-label={t('hasProblem')} />
        {/if}
      </button>
    {/each}
  </div>
  {#if !readonly}
    {#if text}
      <IconButton size="sm" icon={Undo} label={t('undo')} onclick={() => historyOf(text).undo()} />
      <IconButton size="sm" icon={Redo} label={t('redo')} onclick={() => historyOf(text).redo()} />
    {/if}
    <Menu items={[...items, ...localItems]}>
      {#snippet trigger(props)}<IconButton {...props} size="sm" icon={Ellipsis} label={t('fileMenu')} />{/snippet}
    </Menu>
  {/if}
</div>

{#if asking?.to === 'delete'}
  {const { file } = $derived(asking)}
  <Confirm
    bind:open={() => true, close}
    danger
    title={t('delete.title', { name: file })}
    description={t('delete.text')}
    confirm={t('delete.confirm')}
    onconfirm={() => texts.delete(file)}
  />
{:else if asking}
  <NameDialog current={asking.file} {names} onname={named} onclose={close} />
{/if}
<ReplacingDialog {replacing} />

<style>
  .bar {
    display: flex;
    align-items: center;
    padding-right: var(--space-1);
    box-shadow: inset 0 -1px var(--border);
  }

  .files {
    display: flex;
    flex: 1;
    overflow-x: auto;
    scrollbar-width: thin;
  }

  button {
    display: flex;
    align-items: center;
    gap: var(--space-1);
    min-height: var(--touch);
    padding-inline: var(--space-4);
    border: 0;
    outline-offset: -3px;
    background: none;
    color: var(--text-muted);
    font: 700 var(--text-xs) var(--font-mono);
    white-space: nowrap;

    &[aria-current='true'] {
      box-shadow: inset 0 -3px currentColor;
      color: var(--primary);
    }
  }
</style>
