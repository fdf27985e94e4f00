<script lang="ts">
  import type { NewInvitation } from '@benchroom/protocol';
  import { isOnThisComputer } from '$lib/app/addresses';
  import QrCode from '$lib/class/teach/QrCode.svelte';
  import { Button, CopyField, Dialog, Notice } from '$lib/ui';
  import { t } from './messages';

  let { invitation, onclose }: { invitation: NewInvitation; onclose: () => void } = $props();

  const { kind, url } = $derived(invitation);
  const isLocal = $derived(isOnThisComputer(url));
</script>

<Dialog open title={t(`link.${kind}`)} description={t(kind === 'day' ? 'dayLinkText' : 'linkText')} {onclose}>
  {#if isLocal}
    <Notice tone={kind === 'day' ? 'warning' : 'info'}>{t(kind === 'day' ? 'dayLinkLocal' : 'linkLocal')}</Notice>
  {:else}
    <div class="qr"><QrCode text={url} label={t('linkQr')} /></div>
  {/if}
  <CopyField label={t('link')} value={url} />
  {#snippet actions()}<Button variant="primary" onclick={onclose}>{t('done')}</Button>{/snippet}
</Dialog>

<style>
  .qr {
    align-self: center;
    width: 13rem;
  }
</style>
