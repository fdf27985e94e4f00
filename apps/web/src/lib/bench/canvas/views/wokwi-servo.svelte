<script lang="ts">
  import { attrOf, numberAttr } from '@benchroom/circuit';
  import '@wokwi/elements/dist/esm/servo-element.js';
  import { assign, outputOf, type ViewProps } from './view';

  let { part, output }: ViewProps = $props();

  const RESTING = 90;
  const angle = $derived(outputOf(output, 'servo')?.angle ?? RESTING + (numberAttr(part, 'hornOffset') ?? 0));
</script>

<wokwi-servo {@attach assign({ angle, horn: attrOf(part, 'horn'), hornColor: '#f3c34a' })}></wokwi-servo>
