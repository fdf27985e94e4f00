<script lang="ts">
  import { numberAttr } from '@benchroom/circuit';
  import '@wokwi/elements/dist/esm/slide-potentiometer-element.js';
  import { assign, wiperValue, type ViewProps } from './view';

  let { part, inputs }: ViewProps = $props();

  const travelLength = $derived(numberAttr(part, 'travelLength') ?? 30);
</script>

<wokwi-slide-potentiometer {@attach assign({ travelLength, max: 1023, value: wiperValue(part, inputs) })}
></wokwi-slide-potentiometer>
