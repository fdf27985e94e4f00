<script lang="ts">
  import { numberAttr } from '@benchroom/circuit';
  import '@wokwi/elements/dist/esm/resistor-element.js';
  import { assign, type ViewProps } from './view';

  let { part }: ViewProps = $props();
</script>

<wokwi-resistor {@attach assign({ value: String(numberAttr(part, 'value') ?? 0) })}></wokwi-resistor>
