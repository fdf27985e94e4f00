<script lang="ts">
  import type { Snippet } from 'svelte';

  let { title, text, children }: { title: string; text?: string; children: Snippet } = $props();
  const id = $props.id();
</script>

<section class="card stack" aria-labelledby={id}>
  <hgroup>
    <h2 {id}>{title}</h2>
    {#if text}<p class="muted">{text}</p>{/if}
  </hgroup>
  {@render children()}
</section>

<style>
  section {
    padding: clamp(var(--space-4), 3vw, var(--space-5));
  }

  h2 {
    margin-bottom: var(--space-1);
    font-size: 1.3rem;
  }
</style>
