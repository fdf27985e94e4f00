<!-- @component Waves of sound or motion to either side of a point. -->
<script lang="ts">
  import Sheet from './Sheet.svelte';

  let { x, y, radius }: { x: number; y: number; radius: number } = $props();
</script>

<Sheet>
  {#each [0, 7, 14] as further (further)}
    {const r = $derived(radius + further)}
    <circle cx={x} cy={y} {r} pathLength="12" stroke-dasharray="1 4 2 4 1" style:animation-delay="{further * 20}ms" />
  {/each}
</Sheet>

<style>
  circle {
    stroke: var(--info);
    stroke-width: 2.5;
    animation: fade 450ms infinite alternate;
  }
</style>
