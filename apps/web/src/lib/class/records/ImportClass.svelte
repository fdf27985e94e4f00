<script lang="ts">
  import Upload from '@lucide/svelte/icons/upload';
  import { goto } from '$app/navigation';
  import { upload } from '$lib/app';
  import { Button, takeFile, toast, toastError } from '$lib/ui';
  import { t } from './messages';

  let picker = $state<HTMLInputElement>();
  let busy = $state(false);

  async function send(file: File) {
    const { id, name } = await upload('importClass', {}, file);
    toast(t('imported', { name }), { tone: 'success' });
    await goto(`/teach/${id}/people`);
  }

  async function chosen(input: HTMLInputElement) {
    const file = takeFile(input);
    if (!file) return;
    busy = true;
    await send(file).catch(toastError);
    busy = false;
  }
</script>

<Button variant="ghost" icon={Upload} {busy} onclick={() => picker?.click()}>{t('importClass')}</Button>
<input bind:this={picker} type="file" hidden onchange={(event) => chosen(event.currentTarget)} />
