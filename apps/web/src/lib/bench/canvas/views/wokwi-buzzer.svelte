<script lang="ts">
  import Ripples from './Ripples.svelte';
  import '@wokwi/elements/dist/esm/buzzer-element.js';
  import { outputOf, type ViewProps } from './view';

  let { output }: ViewProps = $props();
</script>

<wokwi-buzzer></wokwi-buzzer>
{#if outputOf(output, 'buzzer')?.hertz}<Ripples x={32} y={40} radius={36} />{/if}
