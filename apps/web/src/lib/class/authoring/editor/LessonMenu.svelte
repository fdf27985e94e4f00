<script lang="ts">
  import Copy from '@lucide/svelte/icons/copy';
  import Download from '@lucide/svelte/icons/download';
  import Ellipsis from '@lucide/svelte/icons/ellipsis';
  import EyeOff from '@lucide/svelte/icons/eye-off';
  import Trash from '@lucide/svelte/icons/trash-2';
  import { goto } from '$app/navigation';
  import { call } from '$lib/app';
  import { saveFile } from '$lib/bench/project/save-file';
  import { useClass } from '$lib/class/teach/class-page';
  import { Confirm, IconButton, Menu, type MenuEntry, toastError } from '$lib/ui';
  import { lessonsPath } from '../links';
  import { t } from '../messages';
  import CopyDialog from './CopyDialog.svelte';
  import { useEditor } from './editor.svelte';

  const editor = useEditor();
  const here = useClass();
  let copying = $state(false);
  let unpublishing = $state(false);
  let deleting = $state(false);

  async function download() {
    await editor.sync();
    const file = await call('exportDraft', editor.ids);
    saveFile(`${editor.text('title') || 'lesson'}.json`, `${JSON.stringify(file, null, 2)}\n`, 'application/json');
  }

  async function unpublish() {
    await call('unpublishLesson', editor.ids);
    await editor.sync();
  }

  async function remove() {
    await call('deleteDraft', editor.ids);
    await goto(lessonsPath(editor.ids.classId));
  }

  const items: MenuEntry[] = $derived([
    { label: t('export'), icon: Download, onselect: () => download().catch(toastError) },
    { label: t('copy'), icon: Copy, onselect: () => (copying = true) },
    'separator',
    {
      label: t('unpublish'),
      icon: EyeOff,
      disabled: here.locked || editor.saved.status === 'draft',
      onselect: () => (unpublishing = true),
    },
    { label: t('delete'), icon: Trash, danger: true, disabled: here.locked, onselect: () => (deleting = true) },
  ]);
</script>

<Menu {items}>
  {#snippet trigger(props)}<IconButton {...props} icon={Ellipsis} label={t('more')} />{/snippet}
</Menu>
{#if copying}<CopyDialog onclose={() => (copying = false)} />{/if}
<Confirm
  bind:open={unpublishing}
  title={t('unpublish.title')}
  description={t('unpublish.text')}
  confirm={t('unpublish')}
  onconfirm={unpublish}
/>
<Confirm
  bind:open={deleting}
  danger
  title={t('delete.title')}
  description={t('delete.text')}
  confirm={t('delete')}
  onconfirm={remove}
/>
