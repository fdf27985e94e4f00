<script lang="ts">
  import { LIMITS, type NewInvitation, type StaffMember } from '@benchroom/protocol';
  import QrCode from '@lucide/svelte/icons/qr-code';
  import UserMinus from '@lucide/svelte/icons/user-minus';
  import UserPlus from '@lucide/svelte/icons/user-plus';
  import { goto } from '$app/navigation';
  import { call, Resource } from '$lib/app';
  import { useClass } from '$lib/class/teach/class-page';
  import Panel from '$lib/class/teach/Panel.svelte';
  import { Badge, Button, Field, Loaded, type MenuEntry, Select, toastError } from '$lib/ui';
  import InvitationLink from './InvitationLink.svelte';
  import { t } from './messages';
  import OpenInvitations from './OpenInvitations.svelte';
  import PersonRow from './PersonRow.svelte';
  import Task from './Task.svelte';

  const KINDS = ['day', 'assistant', 'teacher'] as const;

  const here = useClass();
  const { classId } = here;
  const { locked } = $derived(here);
  const listed = new Resource(() => call('listStaff', { classId }));

  let inviting = $state(false);
  let kind = $state<(typeof KINDS)[number]>('day');
  let name = $state('');
  let made = $state.raw<NewInvitation>();
  let leaver = $state.raw<StaffMember>();

  async function linkForDay(id: string) {
    made = await call('inviteForDay', { classId, id });
  }

  async function invite() {
    if (kind === 'day') await linkForDay((await call('addAssistant', { classId, name })).id);
    else made = await call('inviteStaff', { classId, kind });
    name = '';
  }

  async function remove({ person, you }: StaffMember) {
    await call('removeStaff', { classId, id: person.id });
    await (you ? goto('/teach') : listed.reload());
  }

  function menuOf(member: StaffMember): MenuEntry[] {
    const { id, kind: role } = member.person;
    const day = {
      label: t('link.day'),
      icon: QrCode,
      disabled: locked,
      onselect: () => void linkForDay(id).catch(toastError),
    };
    const leave = {
      label: t(member.you ? 'leave' : 'remove'),
      icon: UserMinus,
      danger: true,
      onselect: () => (leaver = member),
    };
    return role === 'assistant' ? [day, leave] : [leave];
  }

  function linkShown() {
    made = undefined;
    void listed.reload();
  }
</script>

<!-- An invitation is often taken up in another window of this computer. -->
<svelte:window onfocus={listed.reload} />

<Panel title={t('staff')} text={t('staffText')}>
  <Loaded resource={listed}>
    {#snippet children({ staff, invitations })}
      <div>
        <ul class="plain-list">
          {#each staff as member (member.person.id)}
            <PersonRow person={member.person} note={member.email ?? t('noAccount')} menu={menuOf(member)}>
              <Badge tone={member.person.kind === 'teacher' ? 'primary' : 'info'}>
                {t('role', { role: member.person.kind })}
              </Badge>
            </PersonRow>
          {/each}
        </ul>
        <OpenInvitations
          {invitations}
          withdraw={(id) => call('withdrawInvitation', { classId, id }).then(listed.reload)}
        />
      </div>
      {#if !locked}<div><Button icon={UserPlus} onclick={() => (inviting = true)}>{t('invite')}</Button></div>{/if}
    {/snippet}
  </Loaded>
</Panel>

{#if inviting}
  <Task title={t('invite')} confirm={t('makeLink')} run={invite} onclose={() => (inviting = false)}>
    <Select
      label={t('inviteAs')}
      hint={t(`invite.${kind}.hint`)}
      bind:value={kind}
      options={KINDS.map((value) => ({ value, label: t(`invite.${value}`) }))}
    />
    {#if kind === 'day'}
      <Field
        label={t('name')}
        hint={t('studentsSeeName')}
        bind:value={name}
        required
        maxlength={LIMITS.text.name}
        autocomplete="off"
      />
    {/if}
  </Task>
{:else if made}
  <InvitationLink invitation={made} onclose={linkShown} />
{:else if leaver}
  {const member = $derived(leaver)}
  <Task
    title={member.you ? t('leave') : t('remove.title', { name: member.person.name })}
    description={t(member.you ? 'leaveText' : 'removeStaffText')}
    confirm={t(member.you ? 'leave' : 'remove.confirm')}
    danger
    run={() => remove(member)}
    onclose={() => (leaver = undefined)}
  />
{/if}
