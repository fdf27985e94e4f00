<script lang="ts">
  import type { Person } from '@benchroom/protocol';
  import Ellipsis from '@lucide/svelte/icons/ellipsis';
  import type { Snippet } from 'svelte';
  import { Avatar, IconButton, Menu, type MenuEntry } from '$lib/ui';
  import { t } from './messages';

  interface Props {
    person: Person;
    note: string;
    /** Makes the note a button. */
    onnote?: () => void;
    menu: MenuEntry[];
    /** Badges. */
    children?: Snippet;
  }

  let { person, note, onnote, menu, children }: Props = $props();
</script>

<li class="list-row">
  <Avatar {person} size={36} />
  <div class="words">
    <div class="row"><strong>{person.name}</strong>{@render children?.()}</div>
    {#if onnote}
      <button class="link-button small" aria-label="{note}: {person.name}" onclick={onnote}>{note}</button>
    {:else}
      <p class="small muted">{note}</p>
    {/if}
  </div>
  <Menu items={menu}>
    {#snippet trigger(props)}<IconButton
        {...props}
        icon={Ellipsis}
        label={t('more', { name: person.name })}
      />{/snippet}
  </Menu>
</li>

<style>
  li {
    border-top: 1px solid var(--border);
    overflow-wrap: anywhere;
  }

  button {
    color: var(--primary);
  }

  .row {
    gap: 2px var(--space-2);
  }
</style>
