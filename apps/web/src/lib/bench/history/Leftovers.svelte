<script lang="ts">
  let { title, left }: { title: string; left: readonly string[] } = $props();
</script>

<p>{title}</p>
<!-- svelte-ignore a11y_no_noninteractive_tabindex (a long list must scroll by keyboard) -->
<ul tabindex="0" aria-label={title}>
  {#each left as line, index (index)}<li>{line}</li>{/each}
</ul>

<style>
  ul {
    max-height: 6rem;
    overflow-y: auto;
    padding-left: var(--space-5);
    font-size: var(--text-sm);
  }
</style>
