<script lang="ts">
  import { colorOf } from '@benchroom/circuit/scene';
  import Glow from './Glow.svelte';
  import '@wokwi/elements/dist/esm/led-element.js';
  import { assign, outputOf, type ViewProps } from './view';

  let { part, output }: ViewProps = $props();

  const brightness = $derived(outputOf(output, 'led')?.brightness ?? 0);
</script>

<wokwi-led {@attach assign({ color: colorOf(part), flip: Boolean(part.attrs.flip) })}></wokwi-led>
<Glow x={20} y={20} color={colorOf(part)} {brightness} />
