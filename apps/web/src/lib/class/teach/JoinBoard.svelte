<script lang="ts">
  import { t } from './messages';
  import QrCode from './QrCode.svelte';

  /** How to join, to be read from the back of the room. `large` fills a projector. */
  let { address, code, large = false }: { address: string; code: string; large?: boolean } = $props();

  const id = $props.id();
  // A browser supplies http:// by itself, and it is seven more characters for a class to mistype.
  const typed = $derived(address.replace(/^http:\/\//, ''));
</script>

<div class="frame">
  <div class={['board', { large }]}>
    <div class="steps">
      <div>
        <label for="{id}-address"><span aria-hidden="true">1</span>{t('address')}</label>
        <output id="{id}-address" class="address" translate="no">{typed}</output>
      </div>
      <div>
        <label for="{id}-code"><span aria-hidden="true">2</span>{t('classCode')}</label>
        <output id="{id}-code" class="code" translate="no">{code}</output>
      </div>
    </div>
    <div class="qr"><QrCode text="{address}/join/{code}" label={t('qr', { link: `${address}/join/${code}` })} /></div>
  </div>
</div>

<style>
  .frame {
    container-type: inline-size;
  }

  .board {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: var(--space-5);
  }

  .steps {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-3) 4cqi;
    min-width: 0;
  }

  label {
    display: flex;
    align-items: center;
    gap: 0.5em;
    font-weight: 800;

    span {
      width: 1.5em;
      border-radius: 50%;
      background: var(--accent);
      color: var(--on-accent);
      text-align: center;
    }
  }

  output {
    font: 800 clamp(1.4rem, 4cqi, 4.5rem) / 1.3 var(--font-mono);
    font-variant-ligatures: none;
    overflow-wrap: anywhere;
  }

  .address {
    letter-spacing: -0.04em;
  }

  .code {
    color: var(--accent);
    letter-spacing: 0.08em;
  }

  .qr {
    flex: none;
    width: clamp(7rem, 11cqi, 14rem);
  }

  .large {
    .steps {
      flex-direction: column;
      gap: 3cqi;
    }

    label {
      font-size: max(1rem, 2.4cqi);
    }

    .address {
      font-size: 5.3cqi;
    }

    .code {
      font-size: 12cqi;
      line-height: 1.1;
    }

    .qr {
      width: min(34cqi, 60dvh);
    }
  }

  @container (width < 30rem) {
    .board {
      flex-direction: column;
      align-items: start;
    }

    .board .address {
      font-size: 8.5cqi;
    }

    .board .qr {
      width: 10rem;
    }
  }
</style>
