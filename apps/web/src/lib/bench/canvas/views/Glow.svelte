<!-- @component The light of a lamp. Only its opacity changes, which costs far less than the artwork's own blur. -->
<script lang="ts">
  let { x, y, color, brightness }: { x: number; y: number; color: string; brightness: number } = $props();

  const light = $derived(color === 'green' ? 'lime' : color);
</script>

{#if brightness > 0.005}
  <div data-glow style:left="{x}px" style:top="{y}px" style:--light={light} style:opacity={brightness}></div>
{/if}

<style>
  div {
    position: absolute;
    width: 76px;
    height: 76px;
    margin: -38px;
    background: radial-gradient(
      closest-side,
      #fff 6%,
      color-mix(in srgb, var(--light) 65%, #fff) 18%,
      color-mix(in srgb, var(--light) 70%, transparent) 32%,
      color-mix(in srgb, var(--light) 22%, transparent) 60%,
      transparent
    );
  }
</style>
