<script lang="ts">
  import type { NewInvitation } from '@benchroom/protocol';
  import { call, Resource } from '$lib/app';
  import InvitationLink from './InvitationLink.svelte';
  import { t } from './messages';
  import OpenInvitations from './OpenInvitations.svelte';
  import Task from './Task.svelte';

  let { onclose }: { onclose: () => void } = $props();

  const listed = new Resource(() => call('listColleagueInvitations', {}));
  let made = $state.raw<NewInvitation>();

  async function invite() {
    made = await call('inviteColleague', {});
  }
</script>

{#if made}
  <InvitationLink invitation={made} {onclose} />
{:else}
  <Task
    title={t('inviteColleague')}
    description={t('inviteColleagueText')}
    confirm={t('makeLink')}
    run={invite}
    onclose={() => made ?? onclose()}
  >
    <OpenInvitations
      invitations={listed.value?.invitations ?? []}
      withdraw={(id) => call('withdrawColleagueInvitation', { id }).then(listed.reload)}
    />
  </Task>
{/if}
