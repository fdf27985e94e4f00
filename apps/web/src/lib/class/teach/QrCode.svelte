<script lang="ts">
  import { encode } from 'uqr';

  let { text, label }: { text: string; label: string } = $props();

  const { data, size } = $derived(encode(text, { ecc: 'M', border: 4 }));
  const path = $derived(data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ''))).join(''));
</script>

<!-- Dark on white in both themes, since some cameras cannot read the reverse. -->
<svg viewBox="0 0 {size} {size}" role="img" aria-label={label} shape-rendering="crispEdges">
  <path d={path} fill="#000" />
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    border-radius: var(--radius-md);
    background: #fff;
  }
</style>
