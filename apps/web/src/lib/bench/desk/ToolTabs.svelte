<!-- @component Tabs over a board's tools, of which only the one in view is mounted. -->
<script lang="ts" generics="Id extends string">
  import type { ComponentProps } from 'svelte';
  import { Tabs } from '$lib/ui';

  let { value = $bindable(), children: tool, ...rest }: ComponentProps<typeof Tabs<Id>> = $props();
</script>

<Tabs bind:value {...rest}>
  {#snippet children(id)}
    {#if id === value}<div>{@render tool(id)}</div>{/if}
  {/snippet}
</Tabs>

<style>
  div {
    display: flex;
    flex-direction: column;
    gap: var(--space-2);
    height: 100%;
    padding-top: var(--space-2);
  }
</style>
