<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import type { Snippet } from 'svelte';
  import IconButton from './IconButton.svelte';
  import { t } from './messages';

  interface Props {
    open: boolean;
    title: string;
    description?: string;
    size?: 'md' | 'lg' | 'full';
    onclose?: () => void;
    children?: Snippet;
    actions?: Snippet;
  }

  let { open = $bindable(), title, description, size = 'md', onclose, children, actions }: Props = $props();
  const id = $props.id();
  let dialog = $state<HTMLDialogElement>();

  // The browser's own modal traps the focus, and gives it back when it is closed before it is removed.
  $effect(() => dialog?.showModal());
  $effect.pre(() => {
    if (!open) dialog?.close();
  });

  function closed() {
    if (!open) return;
    open = false;
    onclose?.();
  }
</script>

{#if open}
  <dialog
    bind:this={dialog}
    class={['card', size]}
    aria-labelledby="{id}-title"
    aria-describedby={description && `${id}-description`}
    onclose={closed}
  >
    <div class="stack">
      <header>
        <h2 id="{id}-title">{title}</h2>
        {#if description}<p id="{id}-description" class="muted">{description}</p>{/if}
      </header>
      {@render children?.()}
      {#if actions}<div class="row actions">{@render actions()}</div>{/if}
    </div>
    <div class="close"><IconButton icon={X} label={t('close')} onclick={closed} /></div>
  </dialog>
{/if}

<style>
  dialog {
    width: 30rem;
    max-width: calc(100vw - var(--space-5));
    max-height: calc(100dvh - var(--space-5));
    padding: var(--space-5);
    box-shadow: var(--shadow-lg);
    color: var(--text);
    text-align: start;
    white-space: normal;
    overscroll-behavior: contain;
    animation: rise 200ms var(--ease);

    &::backdrop {
      background: #0c171a99;
      animation: fade 200ms;
    }
  }

  .lg {
    width: 44rem;
  }

  .full {
    width: 100vw;

    /* It may be on a projector, where the page behind it is nobody's business. */
    &::backdrop {
      background: var(--bg, #111a1d);
    }
  }

  header {
    display: grid;
    gap: var(--space-2);
  }

  h2 {
    padding-right: var(--space-6);
    overflow-wrap: anywhere;
  }

  .actions {
    justify-content: end;
  }

  .close {
    position: absolute;
    top: var(--space-4);
    right: var(--space-3);
  }
</style>
