<script lang="ts">
  import { Button, Notice } from '$lib/ui';
  import Damage from './Damage.svelte';
  import Findings from './Findings.svelte';
  import type { Firmware } from './firmware.svelte';
  import { t } from './messages';

  let { firmware, onanyway }: { firmware: Firmware; onanyway?: () => void } = $props();

  const { held } = $derived(firmware);
  const asking = $derived(held?.hex ? held : undefined);
</script>

<!-- Harm begins when the cable goes in, so this shows before anything is connected. -->
<Damage findings={asking?.findings} />
{#if held?.hex === null}
  <Notice tone="warning" title={t('notBuilt')}>
    <Findings findings={held.findings.filter(({ severity }) => severity === 'error')} />
  </Notice>
{/if}
{#if asking?.serialPins.length}
  <Notice tone="warning">{t('serialPins', { pins: asking.serialPins.join(', ') })}</Notice>
{/if}
{#if asking && onanyway}
  <div class="row">
    <Button size="sm" variant={asking.findings.length > 0 ? 'danger' : 'primary'} onclick={onanyway}>
      {t(asking.findings.length > 0 ? 'upload.anyway' : 'upload.now')}
    </Button>
    <Button size="sm" variant="ghost" onclick={() => firmware.dismiss()}>{t('upload.not')}</Button>
  </div>
{/if}
