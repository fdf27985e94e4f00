<script lang="ts">
  import type { Seat } from '@benchroom/protocol';
  import SeatTile from './SeatTile.svelte';

  /** `total` counts those that a filter hides too, so that tiles keep their size. */
  let { seats, total, lessonId }: { seats: Seat[]; total: number; lessonId: string } = $props();

  /** Up to here, every bench fits on a laptop's screen at the larger size. */
  const SMALL_CLASS = 12;
  /** Up to here, rows shrink to fit the screen. */
  const USUAL_CLASS = 40;

  const size = $derived(total <= SMALL_CLASS ? 'large' : total <= USUAL_CLASS && 'fitted');
</script>

<ul class={['card-grid', size]}>
  {#each seats as seat (seat.id)}<li><SeatTile {seat} {lessonId} /></li>{/each}
</ul>

<style>
  ul {
    --card-width: 11.5rem;
    --picture: 3.6rem;
    --words: 0.78rem;
    --lines: 2;
    --row: 5.5rem;
    grid-auto-rows: var(--row);
    gap: 6px;

    @media (width >= 100rem) {
      --card-width: 14rem;
      --picture: 5.25rem;
      --words: 0.95rem;
      --row: 7rem;
    }
  }

  .large {
    --card-width: 17rem;
    --picture: 7rem;
    --words: 0.95rem;
    --lines: 3;
    --row: 8.25rem;
  }

  .fitted {
    @media (width >= 56rem) {
      grid-auto-rows: minmax(calc(var(--words) * 5.6), var(--row));
      /* What the bars above the wall leave. */
      max-height: calc(100dvh - 13.25rem);
    }
  }

  li {
    container-type: size;
    font-size: var(--words);
  }
</style>
