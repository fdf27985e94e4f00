<script lang="ts">
  import type { Grant } from '@benchroom/protocol';
  import Bot from '@lucide/svelte/icons/bot';
  import { call, relativeTime, type Resource } from '$lib/app';
  import { useClass } from '$lib/class/teach/class-page';
  import Panel from '$lib/class/teach/Panel.svelte';
  import Rows from '$lib/class/teach/Rows.svelte';
  import { Button, EmptyState, Loaded, toast, toastError } from '$lib/ui';
  import { t } from './messages';

  let { grants }: { grants: Resource<Grant[]> } = $props();

  const { classId } = useClass();

  async function revoke({ id, name }: Grant) {
    await call('revokeGrant', { classId, id });
    toast(t('revoked', { name }), { tone: 'success' });
    await grants.reload();
  }

  function describe({ id, name, scopes, expiresAt, bench, otherClasses, oauth }: Grant) {
    const facts = [
      bench && t('onlyBench', bench),
      otherClasses.length > 0 && t('alsoIn', { names: otherClasses.join(', ') }),
      ...scopes.map((scope) => t(`scope.${scope}`)),
      oauth && t('byOAuth'),
      t('ends', { when: relativeTime(expiresAt) }),
    ];
    return { key: id, name, note: facts.filter(Boolean).join(' · ') };
  }
</script>

<Panel title={t('agentList')}>
  <Loaded resource={grants}>
    {#snippet children(items)}
      {#if items.length}
        <Rows {items} {describe}>
          {#snippet action(grant)}
            <Button
              variant="danger"
              size="sm"
              aria-label={t('revokeNamed', { name: grant.name })}
              onclick={() => revoke(grant).catch(toastError)}
            >
              {t('revoke')}
            </Button>
          {/snippet}
        </Rows>
      {:else}
        <EmptyState level={3} icon={Bot} title={t('noAgents')} text={t('noAgentsText')} />
      {/if}
    {/snippet}
  </Loaded>
</Panel>
