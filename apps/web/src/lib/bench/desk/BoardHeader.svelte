<!-- @component A connected board's name and what it is doing, with its buttons. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  /** `announces`: whether screen readers hear each new status. */
  let {
    name,
    status,
    announces = false,
    children,
  }: { name: string; status: string; announces?: boolean; children: Snippet } = $props();
</script>

<header>
  <div>
    <h2>{name}</h2>
    <p class="muted" role={announces ? 'status' : undefined}>{status}</p>
  </div>
  {@render children()}
</header>

<style>
  header {
    display: flex;
    align-items: center;
    gap: var(--space-2);
  }

  div {
    flex: 1;
    min-width: 0;
    line-height: 1.3;
  }

  h2 {
    overflow: hidden;
    font-size: var(--text-md);
    text-overflow: ellipsis;
    white-space: nowrap;
  }
</style>
