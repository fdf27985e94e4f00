<script lang="ts">
  import '@wokwi/elements/dist/esm/dht22-element.js';
</script>

<wokwi-dht22></wokwi-dht22>
