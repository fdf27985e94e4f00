<script lang="ts">
  import Usb from '@lucide/svelte/icons/usb';
  import { Button } from '$lib/ui';
  import type { Desk } from './desk.svelte';
  import { t } from './messages';

  let { board }: { board: { desk: Desk; connect(options?: { anyPort: boolean }): unknown } } = $props();

  const { desk } = $derived(board);
</script>

<div class="row">
  <Button variant="primary" icon={Usb} busy={desk.connecting} onclick={() => board.connect()}>{t('connect')}</Button>
  {#if desk.problem?.refused === 'none_chosen'}
    <Button variant="ghost" onclick={() => board.connect({ anyPort: true })}>{t('connect.any')}</Button>
  {/if}
</div>
