<script lang="ts">
  import { paragraphsOf } from './prose';

  let { text }: { text: string } = $props();
</script>

{#each paragraphsOf(text) as pieces, index (index)}
  <p>
    {#each pieces as { text, style }, place (place)}
      {#if style === 'plain'}{text}{:else if style === 'strong'}<strong>{text}</strong>{:else}<code
          class={{ block: style === 'block' }}
        >
          {text}
        </code>{/if}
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
