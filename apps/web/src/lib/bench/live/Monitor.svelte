<script lang="ts">
  import { type Bench, languageOf } from '@benchroom/circuit';
  import ChartLine from '@lucide/svelte/icons/chart-line';
  import Crosshair from '@lucide/svelte/icons/crosshair';
  import Folder from '@lucide/svelte/icons/folder';
  import Terminal from '@lucide/svelte/icons/square-terminal';
  import { Tabs } from '$lib/ui';
  import Lazy from '$lib/bench/workbench/Lazy.svelte';
  import type { LiveRun } from './live-run.svelte';
  import { t } from './messages';
  import Plotter from './Plotter.svelte';
  import Probe from './Probe.svelte';
  import SerialMonitor from './SerialMonitor.svelte';

  interface Props {
    live: LiveRun;
    bench: Bench;
    hasCode: boolean;
    /** Whether the next press on the bench places the probe. */
    picking: boolean;
  }

  let { live, bench, hasCode, picking = $bindable() }: Props = $props();

  const ICONS = { serial: Terminal, repl: Terminal, files: Folder, plotter: ChartLine, probe: Crosshair };
  type Tool = keyof typeof ICONS;

  const isPython = $derived(languageOf(bench) === 'python');
  const consoles: Tool[] = $derived(isPython ? ['repl', 'files'] : ['serial']);
  const tools: Tool[] = $derived(hasCode ? [...consoles, 'plotter', 'probe'] : ['probe']);
  let tool: Tool = $derived(tools[0] ?? 'probe');
</script>

<Tabs label={t('tools')} bind:value={tool} tabs={tools.map((id) => ({ id, label: t(id), icon: ICONS[id] }))}>
  {#snippet children(id)}
    {#if id === tool}
      <div class="tool">
        {#if id === 'serial'}
          <SerialMonitor {live} />
        {:else if id === 'repl' || id === 'files'}
          <Lazy from={import('$lib/bench/python/SimulatedTool.svelte')}>
            {#snippet children(SimulatedTool)}<SimulatedTool tool={id} />{/snippet}
          </Lazy>
        {:else if id === 'plotter'}
          <Plotter serial={live.serial} {isPython} />
        {:else}
          <Probe {live} {bench} bind:picking />
        {/if}
      </div>
    {/if}
  {/snippet}
</Tabs>

<style>
  .tool {
    display: flex;
    flex-direction: column;
    gap: var(--space-2);
    height: 100%;
    padding: var(--space-2) var(--space-3) var(--space-3);
    overflow: hidden auto;
    font-size: var(--text-sm);
  }
</style>
