<script lang="ts">
  import { BAUD_RATES } from '@benchroom/device';
  import { t as live } from '$lib/bench/live/messages';
  import Plotter from '$lib/bench/live/Plotter.svelte';
  import SerialMonitor from '$lib/bench/live/SerialMonitor.svelte';
  import { Select } from '$lib/ui';
  import { t } from './messages';
  import type { SketchBoard } from './sketch-board.svelte';
  import ToolTabs from './ToolTabs.svelte';

  let { board }: { board: SketchBoard } = $props();

  let tool = $state<'serial' | 'plotter'>('serial');
  const tabs = $derived((['serial', 'plotter'] as const).map((id) => ({ id, label: live(id) })));
  const rates = $derived(BAUD_RATES.includes(board.baud) ? BAUD_RATES : [board.baud, ...BAUD_RATES]);
</script>

<div class="monitor">
  <div class="rate">
    <Select
      label={t('baud')}
      hideLabel
      disabled={!board.on}
      options={rates.map((value) => ({ value, label: `${value} baud` }))}
      bind:value={() => board.baud, (baud) => board.setBaud(baud).catch(board.report)}
    />
  </div>
  <ToolTabs label={live('tools')} bind:value={tool} {tabs}>
    {#snippet children(id)}
      {#if id === 'serial'}
        <SerialMonitor live={board} empty={board.sketch ? undefined : t('serial.waiting')} />
      {:else}
        <Plotter serial={board.serial} />
      {/if}
    {/snippet}
  </ToolTabs>
</div>

<style>
  .monitor {
    position: relative;
    display: flex;
    flex: 1 0 12rem;
    flex-direction: column;
  }

  .rate {
    position: absolute;
    top: -4px;
    right: 0;
    z-index: 1;
  }
</style>
