<script lang="ts">
  import type { Invitation } from '@benchroom/protocol';
  import { relativeTime } from '$lib/app';
  import Rows from '$lib/class/teach/Rows.svelte';
  import { Button, toastError } from '$lib/ui';
  import { t } from './messages';

  let { invitations, withdraw }: { invitations: Invitation[]; withdraw: (id: string) => Promise<unknown> } = $props();

  const describe = ({ id, kind, expiresAt }: Invitation) => ({
    key: id,
    name: t(`link.${kind}`),
    note: t('unused', { when: relativeTime(expiresAt) }),
  });
</script>

{#if invitations.length}
  <Rows items={invitations} {describe}>
    {#snippet action({ id })}<Button size="sm" onclick={() => withdraw(id).catch(toastError)}>
        {t('withdraw')}
      </Button>{/snippet}
  </Rows>
{/if}
