<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    title: string;
    text?: string;
    /** Lets a problem lead here. */
    place?: string;
    actions?: Snippet;
    children?: Snippet;
  }

  let { title, text, place, actions, children }: Props = $props();
  const id = $props.id();
</script>

<section class="card stack" aria-labelledby={id} data-place={place} tabindex="-1">
  <div class="spread">
    <hgroup>
      <h3 {id}>{title}</h3>
      {#if text}<p class="muted small">{text}</p>{/if}
    </hgroup>
    {#if actions}<div class="row">{@render actions()}</div>{/if}
  </div>
  {@render children?.()}
</section>

<style>
  section {
    min-width: 0;
    padding: var(--space-4) clamp(var(--space-4), 2vw, var(--space-5));
  }

  hgroup {
    flex: 1 1 14rem;
    min-width: 0;
  }

  .row {
    gap: var(--space-1);
  }
</style>
