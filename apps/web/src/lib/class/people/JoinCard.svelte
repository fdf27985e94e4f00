<script lang="ts">
  import type { ClassInfo, JoinCard } from '@benchroom/protocol';
  import QrCode from '$lib/class/teach/QrCode.svelte';
  import { t } from './messages';

  let { card, info, address }: { card: JoinCard; info: ClassInfo; address?: string } = $props();

  // The personal code stays out of the link, which a shared tablet would keep in its history.
  const link = $derived(`${address}/join/${info.code}#name=${encodeURIComponent(card.name)}`);
</script>

<li>
  <h3>{card.name}<span>{info.name}</span></h3>
  <dl translate="no">
    <div class="wide">
      <dt>{t('address')}</dt>
      <dd class="address">{address?.replace(/^http:\/\//, '') ?? '____________________'}</dd>
    </div>
    <div>
      <dt>{t('classCode')}</dt>
      <dd>{info.code}</dd>
    </div>
    <div>
      <dt>{t('personalCode')}</dt>
      <dd>{card.personalCode}</dd>
    </div>
  </dl>
  {#if address}<div class="qr"><QrCode text={link} label={t('cardQr', { name: card.name })} /></div>{/if}
  <p>{t('keepCard')}</p>
</li>

<style>
  /* Paper is white in both themes. */
  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: var(--space-1);
    padding: var(--space-4);
    border: 1px dashed #666;
    background: #fff;
    color: #000;
    break-inside: avoid;
    overflow-wrap: anywhere;
  }

  h3,
  p,
  .wide {
    grid-column: 1 / -1;
  }

  h3 span,
  dt,
  p {
    display: block;
    color: #444;
    font-size: var(--text-xs);
    font-weight: 600;
  }

  dl {
    display: grid;
    grid-template-columns: auto auto;
    align-content: center;
    gap: var(--space-1) var(--space-2);
  }

  dd {
    font: 800 1.25rem / 1.2 var(--font-mono);
    font-variant-ligatures: none;
  }

  .address {
    font-size: 0.95rem;
  }

  .qr {
    width: 6.5rem;
  }
</style>
