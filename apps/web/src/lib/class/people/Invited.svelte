<script lang="ts">
  import type { RestOutput } from '@benchroom/protocol';
  import { goto } from '$app/navigation';
  import { welcome } from '$lib/account';
  import { Action, call, me } from '$lib/app';
  import AccountFields from '$lib/entry/AccountFields.svelte';
  import TeacherDoor from '$lib/entry/TeacherDoor.svelte';
  import Title from '$lib/frame/Title.svelte';
  import { Button, Form, Notice } from '$lib/ui';
  import { t } from './messages';

  let { token, invitation }: { token: string; invitation: RestOutput<'readInvitation'> } = $props();

  const { kind, className, invitedBy } = $derived(invitation);
  const signedIn = $derived(me.teacher?.name ?? me.student?.person.name);
  // Whoever is signed in on this computer is most often the one who made the link.
  let way = $state<'new' | 'existing'>('new');
  let account = $state({ name: '', email: '', password: '' });

  async function enter(input: { account?: typeof account } = {}) {
    const { classId } = await call('acceptInvitation', { token, ...input });
    await welcome();
    await goto(classId ? `/teach/${classId}` : '/teach', { replaceState: true });
  }

  const asMyself = new Action(() => enter());
  const withAccount = new Action(async () => {
    if (way === 'new') return enter({ account });
    await call('signIn', { email: account.email, password: account.password });
    await welcome();
    await enter();
  });
</script>

{#snippet replaces()}
  {#if signedIn}<Notice>{t('signsOut', { name: signedIn })}</Notice>{/if}
{/snippet}

<div class="stack">
  <Title eyebrow={className} title={t(`invited.${kind}`)} text={t('invitedBy', { name: invitedBy, kind })} />
  {#if kind === 'day'}
    {@render replaces()}
    <Form action={asMyself}>
      {#snippet actions()}
        <Button type="submit" variant="primary" size="lg" wide busy={asMyself.busy}>{t('startHelping')}</Button>
      {/snippet}
    </Form>
  {:else}
    <TeacherDoor>
      {#if me.teacher && me.teacher.name !== invitedBy}
        {const { name } = $derived(me.teacher)}
        <Form action={asMyself}>
          {#snippet actions()}<Button type="submit" size="lg" wide busy={asMyself.busy}>
              {t('acceptAs', { name })}
            </Button>{/snippet}
        </Form>
      {:else}
        {@render replaces()}
      {/if}
      <Form action={withAccount}>
        <AccountFields bind:account isNew={way === 'new'} />
        {#snippet actions()}
          <Button type="submit" variant="primary" size="lg" wide busy={withAccount.busy}>{t(`accept.${way}`)}</Button>
        {/snippet}
      </Form>
      <Button variant="ghost" onclick={() => (way = way === 'new' ? 'existing' : 'new')}>{t(`instead.${way}`)}</Button>
    </TeacherDoor>
  {/if}
</div>
