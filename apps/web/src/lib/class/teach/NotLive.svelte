<script lang="ts">
  import type { Refusal } from '@benchroom/protocol';
  import WifiOff from '@lucide/svelte/icons/wifi-off';
  import { Notice } from '$lib/ui';
  import { t } from './messages';

  let { refusal }: { refusal: Refusal | undefined } = $props();
</script>

{#if refusal}<div><Notice tone="warning" icon={WifiOff} title={t('notLive')}>{refusal.message}</Notice></div>{/if}

<style>
  /* Old tiles look just like live ones, so the warning must not scroll away. */
  div {
    position: sticky;
    top: var(--space-2);
    z-index: 3;
  }
</style>
