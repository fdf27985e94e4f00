<script lang="ts">
  import '@wokwi/elements/dist/esm/ntc-temperature-sensor-element.js';
</script>

<wokwi-ntc-temperature-sensor></wokwi-ntc-temperature-sensor>
