<script lang="ts">
  import Glow from './Glow.svelte';
  import Ripples from './Ripples.svelte';
  import '@wokwi/elements/dist/esm/pir-motion-sensor-element.js';
  import { outputOf, type ViewProps } from './view';

  let { output, inputs }: ViewProps = $props();
</script>

<wokwi-pir-motion-sensor></wokwi-pir-motion-sensor>
<Glow x={45} y={36} color="orange" brightness={outputOf(output, 'sensor')?.active ? 0.8 : 0} />
{#if inputs?.motion}<Ripples x={45} y={36} radius={40} />{/if}
