<script lang="ts">
  import { shapeOf } from '@benchroom/circuit';
  import Sheet from './Sheet.svelte';
  import { outputOf, type ViewProps } from './view';

  let { part, output, wireless = false }: ViewProps & { wireless?: boolean } = $props();

  const MIDDLE = 39.6;
  const SHORT: Record<string, string> = { '3V3_EN': 'EN', ADC_VREF: 'VREF' };
  const led = $derived(outputOf(output, 'board')?.led ?? 0);
  const printed = (name: string) => SHORT[name] ?? name.replace(/\.\d$/, '');
  const inkOf = (name: string) => (/^(3V3|VBUS|VSYS)$/.test(name) ? '#ffd9a0' : '#f4f2ec');
</script>

<Sheet>
  <rect x="0.5" y="4.5" width="78.2" height="194.4" rx="3" fill="#1b6b3c" stroke="#124a29" />
  <rect x="29.6" y="0" width="20" height="19" rx="2" fill="#c3c8cc" stroke="#8b9096" />
  <path d="M34 6h3M42.2 6h3" stroke="#596066" stroke-width="2.5" stroke-linecap="butt" />
  <rect x="36.6" y="25" width="6" height="8" rx="1" fill="#e8ecd8" stroke="#124a29" stroke-width="0.6" />
  {#if led > 0}
    <circle cx={MIDDLE} cy="29" r="9" fill="#8dff6a" opacity={0.45 * led} />
    <rect x="36.6" y="25" width="6" height="8" rx="1" fill="#5cff2e" opacity={led} />
  {/if}
  <rect x="33.6" y="57" width="12" height="16" rx="2" fill="#c3c8cc" />
  <rect x="36.1" y="60" width="7" height="10" rx="3.5" fill="#f4f2ec" />
  <rect x="30.6" y="88" width="18" height="18" rx="1.5" fill="#1f2326" />
  <circle cx="34" cy="91.5" r="1" fill="#596066" />
  <text transform="translate({MIDDLE - 3} 134) rotate(90)" fill="#f4f2ec" font-size="9">
    {wireless ? 'Pico W' : 'Pico'}
  </text>
  {#if wireless}<rect x="31.6" y="160" width="16" height="24" rx="1.5" fill="#c3c8cc" />{/if}
  {#each shapeOf(part).pins.values() as { name, x, y } (name)}
    {const left = $derived(x < MIDDLE)}
    <rect
      x={left ? 0.5 : x - 3.2}
      y={y - 3.2}
      width="8.7"
      height="6.4"
      rx={name.startsWith('GND') ? 0.4 : 3.2}
      fill="#e0b851"
    />
    <circle cx={x} cy={y} r="1.8" fill="#3b3320" />
    <text x={left ? 10.6 : 68.6} y={y + 2.1} text-anchor={left ? 'start' : 'end'} fill={inkOf(name)} font-size="6">
      {printed(name)}
    </text>
  {/each}
</Sheet>
