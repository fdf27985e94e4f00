<script lang="ts" generics="Loaded">
  import type { Snippet } from 'svelte';
  import { call } from '$lib/app';
  import { Button, Notice, Spinner, toastError } from '$lib/ui';
  import { t } from './messages';

  /** `from` is an `import()` of a component that the first screen can do without. */
  let { from, children }: { from: Promise<{ default: Loaded }>; children: Snippet<[Loaded]> } = $props();

  // Without the server, a reload would take the working page away.
  const reload = () => call('me', {}).then(() => location.reload(), toastError);
</script>

{#await from}
  <div class="waiting"><Spinner size={24} /></div>
{:then module}
  {@render children(module.default)}
{:catch}
  <div class="waiting">
    <Notice tone="warning">
      {t('notLoaded')}
      <!-- Browsers remember a failed import until the page is loaded again. -->
      {#snippet actions()}<Button size="sm" onclick={reload}>{t('reload')}</Button>{/snippet}
    </Notice>
  </div>
{/await}

<style>
  .waiting {
    display: grid;
    flex: 1;
    place-items: center;
    padding: var(--space-4);
    color: var(--text-muted);
    animation: fade 200ms 200ms backwards;
  }
</style>
