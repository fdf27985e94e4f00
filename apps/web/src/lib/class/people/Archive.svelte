<script lang="ts">
  import type { ClassInfo } from '@benchroom/protocol';
  import ArchiveIcon from '@lucide/svelte/icons/archive';
  import { call } from '$lib/app';
  import Panel from '$lib/class/teach/Panel.svelte';
  import { Button, Confirm } from '$lib/ui';
  import { t } from './messages';

  let { info }: { info: ClassInfo } = $props();
  let asking = $state(false);
</script>

{#if !info.archived}
  <Panel title={t('archive')} text={t('archiveText')}>
    <div><Button icon={ArchiveIcon} onclick={() => (asking = true)}>{t('archiveClass')}</Button></div>
  </Panel>
{/if}

<Confirm
  bind:open={asking}
  title={t('archiveTitle', { name: info.name })}
  description={t('archiveText')}
  confirm={t('archiveClass')}
  onconfirm={() => call('updateClass', { classId: info.id, archived: true })}
/>
