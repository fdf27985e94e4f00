<script lang="ts">
  import type { Timeline } from '@benchroom/protocol';
  import { t } from '../messages';

  let { timeline, ms }: { timeline: Timeline; ms: number } = $props();

  const LEFT = 52;
  const TOP = 8;
  const TICKS_MS = [100, 200, 500, 1000, 2000, 5000, 10_000, 30_000];
  /** So that a band of one value, such as "off", can be seen. */
  const BAND_MARGIN = 3;

  let width = $state(600);
  const { label, role, unit, actual, expected } = $derived(timeline);
  const bottom = $derived(role === 'input' ? 44 : 72);
  const right = $derived(Math.max(width, 2 * LEFT) - 16);

  const [low, high] = $derived.by(() => {
    // A band may be open at the top, so only its lower edge and a top near the data widen the scale.
    const values = [0, ...actual.map(([, value]) => value), ...expected.map(({ min }) => Math.max(min, 0))];
    const most = values.reduce((a, b) => Math.max(a, b));
    const tops = expected.map(({ max }) => max).filter((max) => max <= 2 * most);
    return [values.reduce((a, b) => Math.min(a, b)), Math.max(most, ...tops) || 1];
  });
  const x = (time: number) => LEFT + (Math.min(time, ms) / ms) * (right - LEFT);
  const y = (value: number) => bottom - ((Math.min(Math.max(value, low), high) - low) / (high - low)) * (bottom - TOP);

  const path = $derived(
    actual.map(([time, value], index) => (index ? `H${x(time)}V${y(value)}` : `M${x(time)} ${y(value)}`)).join(''),
  );
  const tick = $derived(TICKS_MS.find((step) => (step / ms) * (right - LEFT) >= 48) ?? ms);
</script>

<figure bind:clientWidth={width}>
  <figcaption>{role === 'input' ? t('checks.input', { label }) : label}</figcaption>
  <!-- The words above the chart say the same to a screen reader. -->
  <svg height={bottom + 22} aria-hidden="true">
    {#each { length: Math.floor(ms / tick) + 1 }, index}
      <path class="grid" d="M{x(index * tick)} {TOP - 4}V{bottom + 4}" />
      <text x={x(index * tick)} y={bottom + 18} text-anchor="middle">
        {t('seconds', { value: (index * tick) / 1000 })}
      </text>
    {/each}
    {#each [low, high] as value (value)}
      <text x={LEFT - 6} y={y(value) + 4} text-anchor="end">{t('amount', { value, unit })}</text>
    {/each}
    {#each expected as { from, to, min, max }, index (index)}
      <rect
        x={x(from)}
        y={y(max) - BAND_MARGIN}
        width={x(to) - x(from)}
        height={y(min) - y(max) + 2 * BAND_MARGIN}
        rx="3"
      />
    {/each}
    {#if path}<path class={role} d="{path}H{right}" />{/if}
  </svg>
</figure>

<style>
  figure {
    margin-top: var(--space-3);
  }

  figcaption {
    font-size: var(--text-sm);
    font-weight: 800;
  }

  svg {
    display: block;
    width: 100%;
    overflow: visible;
  }

  text {
    fill: var(--text-muted);
    font-size: 12px;
  }

  rect {
    fill: var(--success-soft);
    stroke: var(--success);
    stroke-dasharray: 4 3;
  }

  path {
    fill: none;
    stroke-linejoin: round;
    stroke-width: 2.5;
  }

  .grid {
    stroke: var(--border);
    stroke-width: 1;
  }

  .input {
    stroke: var(--text-muted);
  }

  .output {
    stroke: var(--info);
  }
</style>
