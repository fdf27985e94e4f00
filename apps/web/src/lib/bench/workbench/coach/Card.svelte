<script lang="ts">
  import type { Snippet } from 'svelte';
  import { type Tone, toneStyle } from '$lib/ui';

  interface Props {
    tone: Tone;
    title: string;
    /** An icon, a number or an avatar before the title. */
    mark: Snippet;
    aside?: Snippet;
    children?: Snippet;
    actions?: Snippet;
  }

  let { tone, title, mark, aside, children, actions }: Props = $props();
  const id = $props.id();
</script>

<article style={toneStyle(tone)} aria-labelledby={id}>
  <header>
    {@render mark()}
    <h3 {id}>{title}</h3>
    {@render aside?.()}
  </header>
  {@render children?.()}
  {#if actions}<div class="row">{@render actions()}</div>{/if}
</article>

<style>
  article {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-2);
    padding: var(--space-3);
    border: 1px solid color-mix(in srgb, var(--tone) 25%, transparent);
    border-radius: var(--radius-md);
    background: var(--tone-soft);
    font-size: 0.95rem;
    line-height: 1.4;
    animation: rise 200ms var(--ease);
  }

  header {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    color: var(--tone);
  }

  h3 {
    flex: 1;
    min-width: 0;
    font-size: var(--text-md);
    text-wrap: wrap;
  }

  .row {
    gap: var(--space-2);

    &:not(:has(:global(*))) {
      display: none;
    }
  }
</style>
