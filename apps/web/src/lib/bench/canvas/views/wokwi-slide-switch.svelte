<script lang="ts">
  import { numberAttr } from '@benchroom/circuit';
  import '@wokwi/elements/dist/esm/slide-switch-element.js';
  import { assign, type ViewProps } from './view';

  let { part, inputs }: ViewProps = $props();
</script>

<wokwi-slide-switch {@attach assign({ value: inputs?.position ?? numberAttr(part, 'value') })}></wokwi-slide-switch>
