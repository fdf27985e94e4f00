<script lang="ts" generics="Item">
  import type { Snippet } from 'svelte';

  interface Props {
    items: Item[];
    describe: (item: Item) => { key: string; name: string; note: string };
    /** What can be done with one. */
    action: Snippet<[Item]>;
  }

  let { items, describe, action }: Props = $props();
</script>

<ul class="plain-list">
  {#each items as item (describe(item).key)}
    {const { name, note } = $derived(describe(item))}
    <li>
      <div>
        <strong>{name}</strong>
        <p class="small muted">{note}</p>
      </div>
      {@render action(item)}
    </li>
  {/each}
</ul>

<style>
  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: center;
    gap: var(--space-3);
    padding-block: var(--space-2);
    border-top: 1px solid var(--border);
    line-height: 1.35;
  }
</style>
