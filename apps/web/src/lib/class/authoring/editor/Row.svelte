<!-- @component One line of a list in a form: its fields side by side, and a button that removes it. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import type { Snippet } from 'svelte';
  import { IconButton } from '$lib/ui';
  import { t } from '../messages';

  let { name, onremove, children }: { name: string; onremove?: () => void; children: Snippet } = $props();
</script>

<div class="line" role="group" aria-label={name}>
  <div class="fields">{@render children()}</div>
  {#if onremove}<IconButton icon={X} size="sm" label={t('removeOne', { name })} onclick={onremove} />{/if}
</div>

<style>
  .line {
    display: flex;
    align-items: start;
    gap: var(--space-1);
    padding: var(--space-3);
    border-radius: var(--radius-md);
    background: var(--surface-sunken);
    font-size: var(--text-sm);
  }

  .fields {
    display: flex;
    flex: 1;
    flex-wrap: wrap;
    align-items: end;
    gap: var(--space-2) var(--space-3);
    min-width: 0;

    > :global(.field) {
      flex: 1 1 11rem;
      min-width: 0;
    }
  }
</style>
