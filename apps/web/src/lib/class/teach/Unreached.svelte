<script lang="ts">
  import WifiOff from '@lucide/svelte/icons/wifi-off';
  import { Notice } from '$lib/ui';
  import { t } from './messages';

  /** Mounted while no other device has connected. It speaks up once that has gone on for a while. */
  let { addresses }: { addresses: string[] } = $props();

  const PATIENCE_MS = 45_000;
  let overdue = $state(false);

  $effect(() => {
    const timer = setTimeout(() => (overdue = true), PATIENCE_MS);
    return () => clearTimeout(timer);
  });
</script>

{#if overdue}
  <Notice tone="warning" icon={WifiOff} title={t('unreached')}>
    <ul>
      <li>{t('cause.network')}</li>
      <li>{t('cause.firewall')}</li>
      <li>{t('cause.isolation')}</li>
      {#if addresses.length > 1}<li>{t('cause.address')}</li>{/if}
    </ul>
  </Notice>
{/if}

<style>
  ul {
    display: grid;
    gap: var(--space-1);
    margin-top: var(--space-1);
    padding-left: var(--space-4);
  }
</style>
