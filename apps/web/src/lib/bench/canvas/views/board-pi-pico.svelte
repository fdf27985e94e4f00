<script lang="ts">
  import type { ViewProps } from './view';
  import Pico from './wokwi-pi-pico.svelte';

  let props: ViewProps = $props();
</script>

<Pico {...props} />
