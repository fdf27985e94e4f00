<script lang="ts">
  import { dotsPath, type Wire } from '@benchroom/circuit/scene';

  let { wire }: { wire: Wire } = $props();

  const ends = $derived([wire.from, wire.to]);
  const plugs = $derived(dotsPath(ends.filter((end) => end.host)));
  const loose = $derived(ends.filter((end) => !end.host));
</script>

<g data-part={JSON.stringify(wire.part)} stroke={wire.color}>
  <path class="edge" d={wire.path} stroke-width="3.9" />
  <path d={wire.path} stroke-width="2.8" />
  <path class="edge" d={plugs} stroke-width="7" />
  <path d={plugs} stroke-width="5.8" />
  <path d={plugs} stroke="#e8ebee" stroke-width="2" />
  {#each loose as { x, y }, index (index)}
    <circle cx={x} cy={y} r="2.6" fill="#e8ebee" stroke-width="1.2" />
  {/each}
</g>

<style>
  .edge {
    stroke: light-dark(#0000004d, #b4c3c6b3);
  }
</style>
