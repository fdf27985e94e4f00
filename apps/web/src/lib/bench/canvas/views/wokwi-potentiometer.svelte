<script lang="ts">
  import '@wokwi/elements/dist/esm/potentiometer-element.js';
  import { assign, wiperValue, type ViewProps } from './view';

  let { part, inputs }: ViewProps = $props();
</script>

<wokwi-potentiometer {@attach assign({ max: 1023, value: wiperValue(part, inputs) })}></wokwi-potentiometer>
