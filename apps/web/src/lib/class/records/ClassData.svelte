<script lang="ts">
  import type { ClassInfo } from '@benchroom/protocol';
  import Download from '@lucide/svelte/icons/download';
  import Trash2 from '@lucide/svelte/icons/trash-2';
  import { goto } from '$app/navigation';
  import { Action, call } from '$lib/app';
  import { forgetDevice } from '$lib/bench/sync/drawer';
  import { useClass } from '$lib/class/teach/class-page';
  import Panel from '$lib/class/teach/Panel.svelte';
  import { Button, Notice } from '$lib/ui';
  import EraseDialog from './EraseDialog.svelte';
  import { saveClass } from './exports';
  import { t } from './messages';

  let { info }: { info: ClassInfo } = $props();

  let erasing = $state(false);
  const saving = new Action(() => saveClass(info));
  const { you } = useClass().dashboard;

  async function erase() {
    await call('eraseClass', { classId: info.id });
    forgetDevice(you.id);
    await goto('/teach');
  }
</script>

<Panel title={t('classData')} text={t('classDataText')}>
  <div class="row">
    <Button icon={Download} busy={saving.busy} onclick={() => saving.run()}>{t('exportClass')}</Button>
    {#if info.archived}
      <Button variant="danger" icon={Trash2} onclick={() => (erasing = true)}>{t('eraseClass')}</Button>
    {:else}
      <p class="muted">{t('eraseClassHint')}</p>
    {/if}
  </div>
  {#if saving.refusal}<Notice tone="danger">{saving.refusal.message}</Notice>{/if}
</Panel>

{#if erasing}
  <EraseDialog
    name={info.name}
    description={t('eraseClassText')}
    save={() => saveClass(info)}
    {erase}
    onclose={() => (erasing = false)}
  />
{/if}
