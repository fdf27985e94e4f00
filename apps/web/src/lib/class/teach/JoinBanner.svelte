<script lang="ts">
  import type { ComponentProps, Snippet } from 'svelte';
  import JoinBoard from './JoinBoard.svelte';
  import { t } from './messages';

  /** `children` are buttons beside the board. */
  let { children, ...board }: ComponentProps<typeof JoinBoard> & { children?: Snippet } = $props();
</script>

<section class={{ large: board.large }} aria-label={t('howToJoin')}>
  <JoinBoard {...board} />
  {#if children}<div class="buttons">{@render children()}</div>{/if}
</section>

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    align-items: center;
    gap: var(--space-4);
    padding: var(--space-3) var(--space-5);
    border-radius: var(--radius-lg);
    background: radial-gradient(circle, #ffffff12 1.5px, transparent 2px) center / 20px 20px #0a4a47;
    color: #fff;
    --focus: var(--accent);

    @media (width < 44rem) {
      grid-auto-flow: row;
      padding: var(--space-4);
    }
  }

  .large {
    padding: 3vw;
  }

  .buttons {
    display: grid;
    gap: var(--space-2);
  }
</style>
