<script lang="ts">
  import type { Proposal } from '@benchroom/protocol';
  import Check from '@lucide/svelte/icons/check';
  import Columns2 from '@lucide/svelte/icons/columns-2';
  import LocateFixed from '@lucide/svelte/icons/locate-fixed';
  import Timer from '@lucide/svelte/icons/timer';
  import { Action, call, Resource } from '$lib/app';
  import { Avatar, Button, Dialog, IconButton, toast } from '$lib/ui';
  import Card from '$lib/bench/workbench/coach/Card.svelte';
  import Lazy from '$lib/bench/workbench/Lazy.svelte';
  import { getWorkbench } from '$lib/bench/workbench/workbench.svelte';
  import { t } from './messages';

  let { proposal }: { proposal: Proposal } = $props();

  const page = getWorkbench();
  const { bench } = page;
  const { seq, subject } = $derived(proposal);
  const title = $derived(t('title', { subject, name: proposal.by.name }));
  const waiting = $derived(bench.state.proposals.length - 1);
  let reviewing = $state(false);

  // An edit of one passage outlives typing elsewhere, so the diff is fetched afresh when it is opened.
  const change = new Resource(async () => {
    void reviewing;
    return subject === 'wiring' ? null : (await call('getProposalDiff', { ...bench.ids, seq })).diff;
  });
  const refusal = $derived.by(() => decide.refusal ?? change.refusal);

  const decide = new Action(async (answer: 'decline' | 'approve' | 'allow') => {
    // The card is gone by the time the answer comes.
    const { by, subject } = proposal;
    await call('decideProposal', { ...bench.ids, seq, approve: answer !== 'decline' });
    if (answer === 'allow') await call('allowMoves', { ...bench.ids, agentId: by.id });
    if (answer === 'decline') return;
    toast(t('approved', { subject, name: by.name }), { tone: 'success' });
    if (subject === 'code' || subject === 'notes') page.panels.offer(subject);
  });

  function show() {
    const terminals = proposal.commands.flatMap((command) => {
      if ('to' in command) return command.to ?? [];
      return 'leads' in command ? Object.values(command.leads ?? {}) : [];
    });
    page.camera?.show({ parts: proposal.commands.map(({ part }) => part), terminals });
  }
</script>

{#snippet approve(size: 'sm' | 'md')}
  <Button
    {size}
    variant="primary"
    icon={Check}
    busy={decide.busy}
    disabled={!bench.canEdit}
    onclick={() => decide.run('approve')}
  >
    {t('approve')}
  </Button>
{/snippet}

{#snippet decline(size: 'sm' | 'md')}
  <Button {size} disabled={!bench.canEdit} onclick={() => decide.run('decline')}>{t('decline')}</Button>
{/snippet}

{#snippet trouble()}
  {#if refusal}<p class="refusal" role="alert">{refusal.message}</p>{/if}
{/snippet}

<Card tone="agent" {title}>
  {#snippet mark()}<Avatar person={proposal.by} size={26} />{/snippet}
  <p><strong>{proposal.text}</strong></p>
  {#if proposal.reason}<p>{proposal.reason}</p>{/if}
  {#if !reviewing}{@render trouble()}{/if}
  {#snippet actions()}
    {#if subject === 'wiring' || change.value === null}
      {@render approve('sm')}
    {:else}
      <Button
        size="sm"
        variant="primary"
        icon={Columns2}
        busy={!change.value && !refusal}
        onclick={() => (reviewing = true)}
      >
        {t('review')}
      </Button>
    {/if}
    {@render decline('sm')}
    {#if subject === 'wiring'}
      <IconButton size="sm" icon={LocateFixed} label={t('show')} onclick={show} />
      {#if bench.isBuilder}
        <Button size="sm" icon={Timer} disabled={!bench.canEdit} onclick={() => decide.run('allow')}>
          {t('allow')}
        </Button>
      {/if}
    {/if}
    {#if waiting > 0}<p class="muted waiting">{t('waiting', { count: waiting })}</p>{/if}
  {/snippet}
</Card>

<Dialog bind:open={reviewing} size="lg" {title} description={[proposal.text, proposal.reason].join(' ').trim()}>
  {#if change.value}
    {const diff = $derived(change.value)}
    <Lazy from={import('./Diff.svelte')}>
      {#snippet children(Diff)}<Diff {diff} />{/snippet}
    </Lazy>
  {/if}
  {@render trouble()}
  {#snippet actions()}
    {@render decline('md')}
    {#if change.value}{@render approve('md')}{/if}
  {/snippet}
</Dialog>

<style>
  .refusal {
    color: var(--danger);
    font-weight: 700;
  }

  .waiting {
    flex-basis: 100%;
    font-size: var(--text-xs);
  }
</style>
