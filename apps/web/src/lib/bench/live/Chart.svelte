<script lang="ts">
  import { untrack } from 'svelte';
  import uPlot from 'uplot';
  import 'uplot/dist/uPlot.min.css';
  import { t } from './messages';
  import type { Series } from './serial-log';

  interface Props {
    x: number[];
    series: Series[];
    /** For a measurement over seconds. Its scale reaches from zero to at least `least`, so that noise looks small. */
    meter?: { unit: string; least: number; missing: string };
  }

  let { x, series, meter }: Props = $props();

  // A canvas cannot use the page's tokens, so these are middle tones that show on light and on dark.
  const LINES = [
    { stroke: '#12998f', dash: [] },
    { stroke: '#e0622b', dash: [8, 4] },
    { stroke: '#8a68e0', dash: [2, 4] },
    { stroke: '#3a86e0', dash: [12, 4, 2, 4] },
    { stroke: '#d6489a', dash: [4, 4] },
    { stroke: '#8a8f1f', dash: [16, 4] },
  ];
  const GRID = { stroke: '#88999933', width: 1 };

  let box = $state<HTMLElement>();
  let width = $state(0);
  let height = $state(0);
  let plot = $state.raw<uPlot>();
  const count = $derived(series.length);

  const number = (value: number, unit = '') => t('amount', { value, unit, percent: false });

  function options(element: HTMLElement): uPlot.Options {
    const axis = { stroke: () => getComputedStyle(element).color, grid: GRID, ticks: { show: false } };
    const range: uPlot.Range.Function = (_plot, low, high) =>
      meter ? [Math.min(low, 0), Math.max(high, meter.least) * 1.05] : uPlot.rangeNum(low, high, 0.1, true);
    return {
      width,
      height,
      legend: { show: false },
      cursor: { show: false },
      scales: { x: { time: false }, y: { range } },
      axes: [
        {
          ...axis,
          show: Boolean(meter),
          size: 24,
          values: (_plot, ticks) => ticks.map((at) => number(at, t('second'))),
        },
        { ...axis, size: 52, values: (_plot, ticks) => ticks.map((value) => number(value)) },
      ],
      padding: [8, 14, meter ? 0 : 8, 0],
      series: [
        {},
        ...LINES.slice(0, count).map((line) => ({ ...line, width: 2, spanGaps: !meter, points: { show: false } })),
      ],
    };
  }

  $effect(() => {
    const element = box;
    if (!element || count === 0) return;
    const made = untrack(() => new uPlot(options(element), [x, ...series.map(({ values }) => values)], element));
    plot = made;
    return () => made.destroy();
  });
  $effect(() => plot?.setSize({ width, height }));
  $effect(() => plot?.setData([x, ...series.map(({ values }) => values)]));
</script>

<ul class="plain-list">
  {#each series as { name, values }, index (index)}
    {const latest = $derived((meter ? values.at(-1) : values.findLast((value) => value !== null)) ?? null)}
    <li>
      <svg width="22" height="6" aria-hidden="true">
        <path d="M0 3h22" stroke={LINES[index]?.stroke} stroke-dasharray={LINES[index]?.dash.join()} stroke-width="3" />
      </svg>
      {name}
      <strong>{latest === null ? meter?.missing : number(latest, meter?.unit)}</strong>
    </li>
  {/each}
</ul>
<div class="muted chart" aria-hidden="true" bind:this={box} bind:clientWidth={width} bind:clientHeight={height}></div>

<style>
  ul,
  li {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 var(--space-4);
  }

  li {
    gap: var(--space-2);
  }

  strong {
    font-size: var(--text-md);
    font-variant-numeric: tabular-nums;
  }

  .chart {
    flex: 1;
    min-height: 5rem;
    contain: strict;
  }
</style>
