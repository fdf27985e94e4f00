<script lang="ts">
  import Chart from './Chart.svelte';
  import { t } from './messages';
  import { seriesOf } from './serial-log';

  let { serial, isPython = false }: { serial: string; isPython?: boolean } = $props();

  const series = $derived(
    seriesOf(serial).map(({ name, values }, index) => ({
      name: name || t('plotter.value', { number: index + 1 }),
      values,
    })),
  );
</script>

{#if series[0]}
  <Chart x={series[0].values.map((_, index) => index)} {series} />
{:else}
  <p class="muted">{t('plotter.empty', { isPython })}</p>
{/if}
