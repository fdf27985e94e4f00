<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import Button from './Button.svelte';
  import IconButton from './IconButton.svelte';
  import { t } from './messages';
  import { toasts } from './toast.svelte';
  import { toneIcon, toneStyle } from './tone';
</script>

<div class="toaster" aria-live="polite">
  {#each toasts.shown as toast (toast)}
    {const Mark = $derived(toneIcon(toast.tone))}
    <div class="card toast" style={toneStyle(toast.tone)}>
      <Mark size={22} color="var(--tone)" />
      <p>{toast.text}</p>
      {#if toast.action}
        <Button
          size="sm"
          onclick={() => {
            toast.action?.run();
            toasts.dismiss(toast);
          }}
        >
          {toast.action.label}
        </Button>
      {/if}
      <IconButton icon={X} size="sm" label={t('close')} onclick={() => toasts.dismiss(toast)} />
    </div>
  {/each}
</div>

<style>
  .toaster {
    position: fixed;
    /* Clear of the buttons along the bottom of a bench. */
    inset: auto var(--space-4) 4.5rem;
    z-index: var(--layer-toast);
    display: grid;
    justify-items: center;
    gap: var(--space-2);
    pointer-events: none;
  }

  .toast {
    display: flex;
    align-items: center;
    gap: var(--space-3);
    max-width: 34rem;
    padding: var(--space-2) var(--space-2) var(--space-2) var(--space-4);
    box-shadow: var(--shadow-lg);
    font-weight: 700;
    pointer-events: auto;
    animation: rise 200ms var(--ease);
  }
</style>
