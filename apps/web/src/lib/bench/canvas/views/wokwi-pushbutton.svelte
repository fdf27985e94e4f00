<script lang="ts">
  import { colorOf } from '@benchroom/circuit/scene';
  import '@wokwi/elements/dist/esm/pushbutton-element.js';
  import { assign, type ViewProps } from './view';

  let { part, inputs }: ViewProps = $props();
</script>

<wokwi-pushbutton {@attach assign({ color: colorOf(part), pressed: inputs?.pressed === 1 })}></wokwi-pushbutton>
