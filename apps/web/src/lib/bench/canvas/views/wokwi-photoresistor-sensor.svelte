<script lang="ts">
  import '@wokwi/elements/dist/esm/photoresistor-sensor-element.js';
  import { assign, outputOf, type ViewProps } from './view';

  let { output }: ViewProps = $props();

  const { powered = false, active = false } = $derived({ ...outputOf(output, 'sensor') });
</script>

<wokwi-photoresistor-sensor {@attach assign({ ledPower: powered, ledDO: powered && !active })}
></wokwi-photoresistor-sensor>
