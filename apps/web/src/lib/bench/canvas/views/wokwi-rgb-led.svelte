<script lang="ts">
  import Glow from './Glow.svelte';
  import '@wokwi/elements/dist/esm/rgb-led-element.js';
  import { outputOf, type ViewProps } from './view';

  let { output }: ViewProps = $props();

  const { red = 0, green = 0, blue = 0 } = $derived({ ...outputOf(output, 'rgb') });
  const brightness = $derived(Math.max(red, green, blue));
  const mix = $derived([red, green, blue].map((level) => Math.round((255 * level) / (brightness || 1))));
</script>

<wokwi-rgb-led></wokwi-rgb-led>
<Glow x={21} y={19} color="rgb({mix.join(' ')})" {brightness} />
