<script lang="ts">
  import type { Operation, RestOutput } from '@benchroom/protocol';
  import ArrowLeft from '@lucide/svelte/icons/arrow-left';
  import RotateCcw from '@lucide/svelte/icons/rotate-ccw';
  import Undo from '@lucide/svelte/icons/undo-2';
  import UserMinus from '@lucide/svelte/icons/user-minus';
  import { untrack } from 'svelte';
  import { page } from '$app/state';
  import { AccountMenu } from '$lib/account';
  import { Action, call, Resource } from '$lib/app';
  import { Button, IconButton, Loaded, Loading, Notice } from '$lib/ui';
  import Leftovers from './Leftovers.svelte';
  import { t } from './messages';
  import { operate } from './operate';
  import { Reel } from './reel.svelte';
  import RevertDialog from './RevertDialog.svelte';
  import Scrubber from './Scrubber.svelte';
  import StillView from './StillView.svelte';

  let { benchId }: { benchId: string } = $props();

  const outline = new Resource(() => call('getHistory', { benchId }));
  const last = $derived(outline.value?.points ?? 0);
  const reel = new Reel(
    untrack(() => benchId),
    () => last,
  );
  const asked = page.url.searchParams.get('revision');
  let reverting = $state(false);
  /** The restore or revert that was just made. */
  let done = $state.raw<RestOutput<'operate'>>();

  // Also after a change of language. The outline comes first, since asking for it takes in the latest typing.
  $effect(() => {
    if (!outline.value) return;
    untrack(() => reel.goToRevision(reel.shown?.revision ?? (asked === null ? undefined : Number(asked))));
  });

  async function change(operation: Operation): Promise<void> {
    const reply = await operate(benchId, operation);
    done = operation.op === 'undo' ? undefined : reply;
    reel.shown = await call('getPoint', { benchId, revision: reply.seq });
    await outline.reload();
  }
  const action = new Action(change);
</script>

<svelte:head><title>{t('title')} · Benchroom</title></svelte:head>

<div class="page">
  <header>
    <IconButton icon={ArrowLeft} label={t('back')} href="/bench/{benchId}" />
    <hgroup>
      <h1>{t('title')}</h1>
      {#if outline.value}
        <p class="small muted">{outline.value.title} · {outline.value.students.map(({ name }) => name).join(', ')}</p>
      {/if}
    </hgroup>
    {#if reel.shown && !outline.value?.archived}
      {const { revision, point } = $derived(reel.shown)}
      <div class="row actions">
        <Button icon={UserMinus} disabled={last === 0} onclick={() => (reverting = true)}>{t('revert')}</Button>
        <Button
          variant="primary"
          icon={RotateCcw}
          busy={action.busy}
          disabled={!reel.settled || point >= last}
          onclick={() => action.run({ op: 'restore', revision })}
        >
          {t('restore')}
        </Button>
      </div>
    {/if}
    <AccountMenu compact />
  </header>

  <main>
    <Loaded resource={outline}>
      {#snippet children(history)}
        {const refusal = $derived(action.refusal ?? reel.refusal)}
        {#if refusal}
          <div class="notice">
            <Notice tone="danger">
              {refusal.message}
              {#snippet actions()}
                {#if reel.refusal}
                  <Button size="sm" onclick={() => reel.goTo(reel.shown ? reel.position : last)}>{t('retry')}</Button>
                {/if}
              {/snippet}
            </Notice>
          </div>
        {:else if done}
          {const { seq, left } = $derived(done)}
          <div class="notice">
            <Notice tone={left?.length ? 'warning' : 'success'} title={t(left ? 'reverted' : 'restored')}>
              {#if left?.length}<Leftovers title={t('revert.stayed')} {left} />{:else}{t('nothingLost')}{/if}
              {#snippet actions()}
                <Button size="sm" icon={Undo} onclick={() => action.run({ op: 'undo', seq })}>{t('undo')}</Button>
                <Button size="sm" href="/bench/{benchId}">{t('toBench')}</Button>
              {/snippet}
            </Notice>
          </div>
        {/if}
        <div class="still">
          {#if reel.shown}<StillView still={reel.shown} />{:else if !refusal}<Loading />{/if}
        </div>
        {#if reel.shown}
          <div class="scrubber"><Scrubber {reel} {history} /></div>
          {#if reverting}
            <RevertDialog
              {benchId}
              {history}
              shown={reel.shown}
              onrevert={change}
              onclose={() => (reverting = false)}
            />
          {/if}
        {/if}
      {/snippet}
    </Loaded>
  </main>
</div>

<style>
  .page {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    height: 100dvh;
    min-height: 32rem;
    background: var(--surface);
  }

  header {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: var(--space-2);
    padding: var(--space-2);
    border-bottom: 1px solid var(--border);
  }

  hgroup {
    flex: 1 1 0;
    min-width: 0;

    p {
      overflow: hidden;
      line-height: 1.3;
      text-overflow: ellipsis;
      white-space: nowrap;
    }
  }

  h1 {
    font-size: var(--text-lg);
  }

  @media (width < 52rem) {
    .actions {
      order: 1;
      justify-content: end;
      width: 100%;
    }
  }

  main {
    display: flex;
    flex-direction: column;
  }

  .notice {
    padding: var(--space-2);
    border-bottom: 1px solid var(--border);
  }

  .still {
    flex: 1 1 0;
    min-height: 0;
  }

  .scrubber {
    padding: var(--space-1) var(--space-2) var(--space-2);
    border-top: 1px solid var(--border);
  }
</style>
