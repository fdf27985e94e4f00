<script lang="ts">
  import { type Bench, datasheetOf, findPart, partLabel, terminalLabel } from '@benchroom/circuit';
  import Crosshair from '@lucide/svelte/icons/crosshair';
  import { language } from '$lib/app';
  import type { Target } from '$lib/bench/canvas/props';
  import { Button, Select } from '$lib/ui';
  import Chart from './Chart.svelte';
  import type { LiveRun } from './live-run.svelte';
  import { t } from './messages';

  let { live, bench, picking = $bindable() }: { live: LiveRun; bench: Bench; picking: boolean } = $props();

  // Part ids hold no colon and terminals do, so one string names either.
  const nameOf = (target: Target | null) => (!target ? '' : 'part' in target ? target.part : target.terminal);
  const isTerminal = (name: string) => name.includes(':');
  const chosen = $derived(findPart(bench, nameOf(live.probe).split(':')[0] ?? '') ? nameOf(live.probe) : '');

  /** What can be chosen without pointing: each part, and each place that something is plugged into. */
  const options = $derived.by(() => {
    const parts = bench.parts.filter((part) => datasheetOf(part)).map(({ id }) => id);
    const places = bench.parts.flatMap(({ leads }) => Object.values(leads));
    const names = [...new Set([...parts, ...places, chosen])].filter(Boolean);
    return [{ value: '', label: t('probe.none') }, ...names.map((value) => ({ value, label: labelOf(value) }))];
  });

  function labelOf(name: string): string {
    if (isTerminal(name)) return t('probe.voltage', { name: terminalLabel(bench, name, language.locale) });
    return t('probe.current', { name: partLabel(bench, name, language.locale) });
  }

  function choose(name: string) {
    live.probe = name ? (isTerminal(name) ? { terminal: name } : { part: name }) : null;
  }

  $effect(() => () => (picking = false));
</script>

<div class="choice">
  <Select label={t('probe.target')} hideLabel {options} bind:value={() => chosen, choose} />
  <Button icon={Crosshair} aria-pressed={picking} onclick={() => (picking = !picking)}>{t('probe.pick')}</Button>
</div>
{#if chosen && live.samples.length > 0}
  {const voltage = $derived(isTerminal(chosen))}
  <Chart
    x={live.samples.map(([ms]) => ms / 1000)}
    series={[{ name: t(voltage ? 'probe.volts' : 'probe.amps'), values: live.samples.map(([, value]) => value) }]}
    meter={{ unit: voltage ? 'V' : 'mA', least: voltage ? 5 : 1, missing: t('probe.floating') }}
  />
{:else}
  <p class="muted">{t(chosen ? 'probe.waiting' : 'probe.empty')}</p>
{/if}

<style>
  .choice {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: var(--space-2);
  }
</style>
