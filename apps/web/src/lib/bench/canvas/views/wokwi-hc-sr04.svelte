<script lang="ts">
  import '@wokwi/elements/dist/esm/hc-sr04-element.js';
</script>

<wokwi-hc-sr04></wokwi-hc-sr04>
