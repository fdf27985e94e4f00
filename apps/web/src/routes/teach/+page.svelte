<script lang="ts">
  import Library from '@lucide/svelte/icons/library';
  import Plus from '@lucide/svelte/icons/plus';
  import UserPlus from '@lucide/svelte/icons/user-plus';
  import { goto } from '$app/navigation';
  import { call, me, Resource } from '$lib/app';
  import Page from '$lib/frame/Page.svelte';
  import Title from '$lib/frame/Title.svelte';
  import ClassCard from '$lib/class/people/ClassCard.svelte';
  import InviteColleague from '$lib/class/people/InviteColleague.svelte';
  import { t as say } from '$lib/class/people/messages';
  import ImportClass from '$lib/class/records/ImportClass.svelte';
  import { t } from '$lib/class/teach/messages';
  import NewClass from '$lib/class/teach/NewClass.svelte';
  import { Button, Dialog, EmptyState, Lamp, Loaded } from '$lib/ui';

  const classes = new Resource(async () => {
    if (!me.assisting) return (await call('listClasses', {})).classes;
    await goto(`/teach/${me.assisting}`, { replaceState: true });
    return [];
  });
  const hello = $derived(t('hello', { name: me.teacher?.name ?? '' }));
  const teaches = $derived(me.teacher?.assistantOnly === false);
  let adding = $state(false);
  let inviting = $state(false);
</script>

{#snippet grid(list: NonNullable<typeof classes.value>)}
  <ul class="card-grid" style:--card-width="19rem">
    {#each list as info (info.id)}<ClassCard {info} />{/each}
  </ul>
{/snippet}

<Page home="/teach">
  <Loaded resource={classes} page>
    {#snippet children(list)}
      {const current = $derived(list.filter(({ archived }) => !archived))}
      {const archived = $derived(list.filter((info) => info.archived))}
      {#if list.length}
        <div class="spread">
          <Title eyebrow={hello} title={t('classes')} />
          {#if teaches}
            <div class="row">
              <Button variant="ghost" icon={UserPlus} onclick={() => (inviting = true)}>
                {say('inviteColleague')}
              </Button>
              <Button variant="ghost" icon={Library} href="/teach/libraries">{t('libraries')}</Button>
              <ImportClass />
              <Button variant="primary" icon={Plus} onclick={() => (adding = true)}>{t('newClass')}</Button>
            </div>
          {/if}
        </div>
        {#if current.length}{@render grid(current)}{/if}
        {#if archived.length}
          <details open={current.length === 0}>
            <summary>{say('archived', { count: archived.length })}</summary>
            {@render grid(archived)}
          </details>
        {/if}
      {:else if teaches}
        <div class="mat first">
          <div class="card stack">
            <Lamp state="lit" width={120} />
            <Title eyebrow={hello} title={t('firstClass')} text={t('firstClassText')} />
            <NewClass />
            <ImportClass />
          </div>
        </div>
      {:else}
        <EmptyState level={1} title={say('noClasses')} text={say('noClassesText')} />
      {/if}
    {/snippet}
  </Loaded>
</Page>

<Dialog bind:open={adding} title={t('newClass')}><NewClass /></Dialog>
{#if inviting}<InviteColleague onclose={() => (inviting = false)} />{/if}

<style>
  summary {
    padding-block: 10px;
    font-weight: 800;
  }

  .first {
    display: grid;
    place-items: center;
    min-height: calc(100dvh - 8rem);
    padding: var(--space-3);
    border-radius: 32px;

    .card {
      width: min(31rem, 100%);
      padding: clamp(var(--space-4), 4vw, var(--space-6));
      box-shadow: var(--shadow-lg);
    }
  }
</style>
