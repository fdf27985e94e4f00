<script lang="ts">
  import '@wokwi/elements/dist/esm/arduino-uno-element.js';
  import { assign, boardLights, type ViewProps } from './view';

  let { output }: ViewProps = $props();
</script>

<wokwi-arduino-uno {@attach assign(boardLights(output))}></wokwi-arduino-uno>
