<script lang="ts">
  import type { Dashboard } from '@benchroom/protocol';
  import Archive from '@lucide/svelte/icons/archive';
  import { call } from '$lib/app';
  import { Button, Notice, toastError } from '$lib/ui';
  import { t } from './messages';

  let { dashboard }: { dashboard: Dashboard } = $props();

  const unarchive = () => call('updateClass', { classId: dashboard.class.id, archived: false }).catch(toastError);
</script>

{#if dashboard.class.archived}
  <Notice icon={Archive} title={t('isArchived')}>
    {t('isArchivedText')}
    {#snippet actions()}
      {#if dashboard.you.kind === 'teacher'}<Button onclick={unarchive}>{t('unarchive')}</Button>{/if}
    {/snippet}
  </Notice>
{/if}
