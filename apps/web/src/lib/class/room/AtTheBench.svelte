<!-- @component The help queue as seen from a student's bench: this bench's entry, and the way to the next. -->
<script lang="ts">
  import { queueOf, seatsOf } from '@benchroom/protocol';
  import ArrowRight from '@lucide/svelte/icons/arrow-right';
  import Presentation from '@lucide/svelte/icons/presentation';
  import { LiveClass } from '$lib/class/teach/live-class.svelte';
  import { Button, IconButton } from '$lib/ui';
  import { t } from './messages';
  import { openProjector } from './projector';
  import QueueCard from './QueueCard.svelte';
  import { nameOf } from './seats';

  let { classId, benchId }: { classId: string; benchId: string } = $props();

  const live = new LiveClass(() => classId);
  const you = $derived(live.value?.you);
  const seats = $derived(seatsOf(live.value?.tiles ?? []));
  const queue = $derived(queueOf(seats));
  const entry = $derived(queue.find(({ id }) => id === benchId));
  const open = $derived(
    queue.filter(({ bench }) => (bench.stuck.claim?.by ?? you)?.id === you?.id || bench.id === benchId),
  );
  // Onwards from this bench, so that "Next" goes round the whole queue even when no entry is closed.
  const place = $derived(open.findIndex(({ id }) => id === benchId));
  const others = $derived([...open.slice(place + 1), ...open.slice(0, Math.max(0, place))]);
  const [next] = $derived(others);
</script>

{#if you}
  <div class="queue">
    {#if entry}<QueueCard {entry} {you} />{/if}
    <div class="moves">
      {#if next}
        <Button size="sm" wide iconAfter={ArrowRight} href="/bench/{next.id}">
          {t('next', { name: nameOf(next), more: others.length - 1 })}
        </Button>
      {:else}
        <p class="muted small">{t('next.none')}</p>
      {/if}
      {#if seats.some(({ id }) => id === benchId)}
        <IconButton
          size="sm"
          icon={Presentation}
          label={t('projector.show')}
          onclick={() => openProjector(classId, benchId)}
        />
      {/if}
    </div>
  </div>
{/if}

<style>
  .queue {
    display: grid;
    gap: var(--space-2);
  }

  .moves {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: var(--space-2);
  }
</style>
