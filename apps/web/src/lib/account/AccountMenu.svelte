<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import KeyRound from '@lucide/svelte/icons/key-round';
  import LogOut from '@lucide/svelte/icons/log-out';
  import PencilLine from '@lucide/svelte/icons/pencil-line';
  import { call, me } from '$lib/app';
  import { unsentWork } from '$lib/bench/sync/drawer';
  import { Avatar, Button, Confirm, Dialog, Menu, type MenuEntry, preferenceItems, toastError } from '$lib/ui';
  import { t } from './messages';
  import PersonalCode from './PersonalCode.svelte';
  import { signOut } from './session';
  import SignOutWithWork from './SignOutWithWork.svelte';

  /** `items` go first. `compact` leaves the name off the button. */
  let { items = [], compact = false }: { items?: MenuEntry[]; compact?: boolean } = $props();

  const TEACHER_HUE = 172;
  const person = $derived(me.student?.person ?? { name: me.teacher?.name ?? '', hue: TEACHER_HUE });

  let leaving = $state(false);
  let unsent = $state(0);
  let renewing = $state(false);
  let renaming = $state(false);
  let changing = $state(false);
  let newCode = $state<string>();

  let personIds = $state.raw<string[]>([]);
  const isStaff = $derived(!me.student || me.assisting);

  async function askToSignOut() {
    personIds = me.student
      ? [me.student.person.id]
      : await (await import('$lib/class/marks/waiting-drafts')).sendEveryDraft();
    unsent = personIds.flatMap(unsentWork).length;
    if (isStaff && unsent === 0) await signOut(personIds);
    else leaving = true;
  }

  async function renew() {
    newCode = (await call('renewPersonalCode', {})).personalCode;
  }

  const entries = $derived<MenuEntry[]>([
    ...(items.length ? [...items, 'separator' as const] : []),
    ...preferenceItems(),
    'separator',
    ...(me.student?.person.kind === 'student'
      ? [{ label: t('newCode'), icon: KeyRound, onselect: () => (renewing = true) }]
      : []),
    ...(me.teacher
      ? [
          { label: t('changeName'), icon: PencilLine, onselect: () => (renaming = true) },
          { label: t('changePassword'), icon: KeyRound, onselect: () => (changing = true) },
        ]
      : []),
    { label: t('signOut'), icon: LogOut, onselect: () => void askToSignOut().catch(toastError) },
  ]);
</script>

<Menu items={entries}>
  {#snippet trigger(props)}
    <Button {...props} variant="ghost" style="padding-inline: 6px" aria-label={t('menu', { name: person.name })}>
      <Avatar {person} />
      {#if !compact}<span class="name">{person.name}</span><ChevronDown size={16} />{/if}
    </Button>
  {/snippet}
</Menu>

{#if unsent && !isStaff}
  <SignOutWithWork bind:open={leaving} {personIds} />
{:else}
  <Confirm
    bind:open={leaving}
    title={t(unsent ? 'unsentTitle' : 'signOutTitle')}
    description={t(unsent ? 'unsentStaffText' : 'signOutText')}
    confirm={t(unsent ? 'signOutAnyway' : 'signOut')}
    danger={unsent > 0}
    onconfirm={() => signOut(personIds)}
  />
{/if}
<Confirm
  bind:open={renewing}
  title={t('newCode')}
  description={t('newCodeText')}
  confirm={t('makeCode')}
  onconfirm={renew}
/>
{#if renaming}
  {#await import('$lib/class/people/ChangeName.svelte') then { default: ChangeName }}<ChangeName
      onclose={() => (renaming = false)}
    />{/await}
{/if}
{#if changing}
  {#await import('$lib/class/people/ChangePassword.svelte') then { default: ChangePassword }}<ChangePassword
      onclose={() => (changing = false)}
    />{/await}
{/if}
{#if newCode}
  <Dialog open title={t('newCode')} onclose={() => (newCode = undefined)}>
    <PersonalCode code={newCode} />
    <Button variant="primary" size="lg" onclick={() => (newCode = undefined)}>{t('written')}</Button>
  </Dialog>
{/if}

<style>
  .name {
    max-width: 11rem;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;

    @media (width < 40rem) {
      display: none;
    }
  }
</style>
