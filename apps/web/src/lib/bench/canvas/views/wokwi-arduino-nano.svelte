<script lang="ts">
  import '@wokwi/elements/dist/esm/arduino-nano-element.js';
  import { assign, boardLights, type ViewProps } from './view';

  let { output }: ViewProps = $props();
</script>

<wokwi-arduino-nano {@attach assign(boardLights(output))}></wokwi-arduino-nano>
