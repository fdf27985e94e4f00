<script lang="ts">
  /** A blank line starts a paragraph, and `backticks` mark code. */
  let { text }: { text: string } = $props();
</script>

{#each text.split(/\n\s*\n/) as paragraph, index (index)}
  <p>
    {#each paragraph.split('`') as piece, place (place)}
      {#if place % 2}<code class={{ block: piece.includes('\n') }}>{piece}</code>{:else}{piece}{/if}
    {/each}
  </p>
{/each}

<style>
  code {
    padding: 1px 4px;
    border-radius: 5px;
    background: color-mix(in srgb, var(--text) 8%, transparent);
    font-weight: 600;
    white-space: pre-wrap;
    box-decoration-break: clone;
  }

  .block {
    display: block;
    padding: var(--space-2);
  }
</style>
