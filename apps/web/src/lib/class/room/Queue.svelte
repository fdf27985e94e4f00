<script lang="ts">
  import type { Person, QueueEntry, Seat } from '@benchroom/protocol';
  import Bot from '@lucide/svelte/icons/bot';
  import CircleCheck from '@lucide/svelte/icons/circle-check';
  import { EmptyState, Notice } from '$lib/ui';
  import { t } from './messages';
  import QueueCard from './QueueCard.svelte';
  import { headCount, nameOf } from './seats';

  interface Props {
    queue: QueueEntry[];
    /** Benches on which an agent's move waits for a teacher. */
    approvals: Seat[];
    you: Person;
    onhint: (entry: QueueEntry) => void;
  }

  let { queue, approvals, you, onhint }: Props = $props();

  /** More than anyone can walk to. The wall's filter shows them all. */
  const MOST_SHOWN = 30;
</script>

<section aria-label={t('queue')}>
  {#if approvals.length > 0}
    <Notice tone="agent" icon={Bot} title={t('approvals')}>
      <div class="row">
        {#each approvals as seat (seat.id)}<a href="/bench/{seat.id}">{nameOf(seat)}</a>{/each}
      </div>
    </Notice>
  {/if}
  {#if queue.length > 0}
    <h2 aria-live="polite">{t('needYou', { count: headCount(queue) })}</h2>
    <ol class="plain-list">
      {#each queue.slice(0, MOST_SHOWN) as entry (entry.id)}
        <li><QueueCard {entry} {you} onhint={() => onhint(entry)} /></li>
      {/each}
    </ol>
    {#if queue.length > MOST_SHOWN}<p class="muted small">
        {t('queue.more', { count: queue.length - MOST_SHOWN })}
      </p>{/if}
  {:else}
    <div class="card none"><EmptyState icon={CircleCheck} title={t('queue.empty')} text={t('queue.empty.text')} /></div>
  {/if}
</section>

<style>
  section {
    position: sticky;
    top: var(--space-2);
    display: flex;
    flex-direction: column;
    gap: var(--space-2);
    max-height: calc(100dvh - var(--space-4));
  }

  h2 {
    font-size: 1.3rem;
    font-weight: 900;
    line-height: 36px;
  }

  ol {
    position: relative;
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(19rem, 100%), 1fr));
    gap: var(--space-2);
    overflow-y: auto;
    scrollbar-width: thin;
  }

  li {
    display: grid;
  }

  @media (width < 56rem) {
    section {
      position: static;
      max-height: 48dvh;
    }

    /* Above the wall, it keeps to one line. */
    .none > :global(div) {
      padding: var(--space-2);

      > :global(*) {
        margin: 0;
        font-size: var(--text-md);
      }

      > :global(:not(h2)) {
        display: none;
      }
    }
  }
</style>
