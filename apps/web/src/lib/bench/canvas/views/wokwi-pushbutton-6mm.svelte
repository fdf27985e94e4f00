<script lang="ts">
  import { colorOf } from '@benchroom/circuit/scene';
  import '@wokwi/elements/dist/esm/pushbutton-6mm-element.js';
  import { assign, type ViewProps } from './view';

  let { part, inputs }: ViewProps = $props();
</script>

<wokwi-pushbutton-6mm {@attach assign({ color: colorOf(part), pressed: inputs?.pressed === 1 })}></wokwi-pushbutton-6mm>
