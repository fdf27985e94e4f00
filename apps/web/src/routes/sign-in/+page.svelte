<script lang="ts">
  import { goto } from '$app/navigation';
  import { Action, call, me, Resource } from '$lib/app';
  import AccountFields from '$lib/entry/AccountFields.svelte';
  import { t } from '$lib/entry/messages';
  import NeedsSetup from '$lib/entry/NeedsSetup.svelte';
  import TeacherDoor from '$lib/entry/TeacherDoor.svelte';
  import Entry from '$lib/frame/Entry.svelte';
  import Title from '$lib/frame/Title.svelte';
  import Forgotten from '$lib/class/teach/Forgotten.svelte';
  import { Button, Form, Loaded } from '$lib/ui';

  /** An app's request to be let in, which waits for the teacher to sign in. */
  const authorization = new URLSearchParams(location.search).get('authorize');
  let account = $state({ name: '', email: '', password: '' });

  const visitor = new Resource(async () => {
    const found = await me.refresh();
    if (found.teacher) await goto(authorization ? `/authorize?${authorization}` : '/teach', { replaceState: true });
    return found;
  });

  const signIn = new Action(async () => {
    await call('signIn', { email: account.email, password: account.password });
    await visitor.reload();
  });
</script>

<Entry>
  <Loaded resource={visitor}>
    {#snippet children({ needsSetup })}
      <div class="stack">
        <Title title={t('signInTitle')} />
        {#if needsSetup}
          <NeedsSetup />
        {:else}
          <TeacherDoor>
            <Form action={signIn}>
              <AccountFields bind:account />
              {#snippet actions()}
                <Button type="submit" variant="primary" size="lg" wide busy={signIn.busy}>{t('signIn')}</Button>
              {/snippet}
            </Form>
            <Forgotten email={account.email} />
          </TeacherDoor>
        {/if}
      </div>
    {/snippet}
  </Loaded>
  {#snippet footer()}<Button variant="ghost" href="/">{t('studentLink')}</Button>{/snippet}
</Entry>
