<!-- @component One entry of the help queue: who, why, what to say, and what a helper can do about it. -->
<script lang="ts">
  import type { Person, QueueEntry } from '@benchroom/protocol';
  import Check from '@lucide/svelte/icons/check';
  import Footprints from '@lucide/svelte/icons/footprints';
  import MessageSquare from '@lucide/svelte/icons/message-square';
  import { call } from '$lib/app';
  import { toastError, toneStyle } from '$lib/ui';
  import { t } from './messages';
  import QueueAction from './QueueAction.svelte';
  import { labelOf, nameOf } from './seats';
  import { STATES } from './states';
  import { waitOf } from './wait';

  interface Props {
    entry: QueueEntry;
    you: Person;
    /** Without it, the card is on the bench's own page, which has the hint box and the findings. */
    onhint?: () => void;
  }

  let { entry, you, onhint }: Props = $props();

  const { id: benchId, stuck, help, finding, mistakes, lastHint, stepTitle } = $derived(entry.bench);
  const { reason, claim } = $derived(stuck);
  const { icon: Mark, tone } = $derived(STATES[reason === 'help' ? 'help' : 'stuck']);
  const name = $derived(nameOf(entry));
  const mine = $derived(claim?.by.id === you.id);
  const advice = $derived(finding?.move ?? t(`say.${reason === 'idle' || reason === 'circles' ? reason : 'sound'}`));

  const toggleClaim = () =>
    (mine ? call('releaseHelp', { benchId }) : call('claimHelp', { benchId, takeOver: claim !== null })).catch(
      toastError,
    );
</script>

<div class={['entry', { taken: claim && !mine }]} style={toneStyle(tone)}>
  <header>
    <div class="who">
      <h3>
        {#if onhint}<a href="/bench/{benchId}">{name}</a>{:else}{name}{/if}
      </h3>
      <p class="reason">
        <Mark size={15} strokeWidth={2.5} />
        <span>
          {t(`reason.${reason}`)} · {waitOf(stuck.since)}{#if !entry.online}{` · ${t('state.away')}`}{/if}
        </span>
      </p>
    </div>
    {#if onhint}<QueueAction icon={MessageSquare} label={t('hint')} {name} onclick={onhint} />{/if}
    <QueueAction
      icon={Footprints}
      label={t(claim && !mine ? 'claim.takeOver' : 'claim')}
      {name}
      pressed={mine}
      onclick={toggleClaim}
    />
    <QueueAction
      icon={Check}
      label={t('resolve')}
      {name}
      onclick={() => call('resolveHelp', { benchId }).catch(toastError)}
    />
  </header>
  <div class="body">
    {#if help?.note}<p class="note">{help.note}</p>{/if}
    {#if onhint || !finding}
      <p class="advice" title={finding?.why}>
        {#if mistakes[0]}<b>{labelOf(mistakes[0])}.</b>{:else if stepTitle}<b>
            {t('onStep', { title: stepTitle })}
          </b>{/if}
        {advice}
      </p>
    {/if}
    {#if claim}<p class="claim">{mine ? t('claim.yours') : t('claim.theirs', { name: claim.by.name })}</p>{/if}
    {#if lastHint && lastHint.at >= stuck.since}
      <p class="muted hint" title={lastHint.text}>
        {t('hint.last', { name: lastHint.by.name, seen: lastHint.seen, text: lastHint.text })}
      </p>
    {/if}
  </div>
</div>

<style>
  .entry {
    overflow: hidden;
    border: 1.5px solid var(--tone);
    border-radius: var(--radius-md);
    background: var(--surface);
    font-size: var(--text-sm);
    line-height: 1.3;
    overflow-wrap: anywhere;
  }

  header {
    display: flex;
    align-items: center;
    padding: 2px 2px 2px 10px;
    background: var(--tone-soft);
  }

  .taken {
    border-style: dashed;

    header {
      background: var(--surface-sunken);
    }
  }

  .who {
    position: relative;
    flex: 1;
    min-width: 0;
  }

  h3 {
    font-weight: 900;
  }

  a {
    color: inherit;
    font-weight: inherit;
    text-decoration: none;

    &:hover {
      text-decoration: underline;
    }

    &::after {
      content: '';
      position: absolute;
      inset: 0;
    }
  }

  .reason {
    display: flex;
    align-items: center;
    gap: 5px;
    color: var(--tone);
    font-size: var(--text-xs);
    font-weight: 800;
  }

  .body {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 3px;

    &:has(p) {
      padding: 6px 10px 7px;
    }
  }

  b {
    font-weight: 800;
  }

  .note {
    padding-left: var(--space-2);
    border-left: 3px solid var(--tone);
    font-style: italic;
    font-weight: 700;
  }

  .claim {
    color: var(--primary);
    font-weight: 800;
  }

  .hint {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
</style>
