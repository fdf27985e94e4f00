<!-- @component A sheet of SVG in the bench's own coordinates. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    /** Gives it a compositor layer, so that it and its neighbours never repaint each other. */
    apart?: boolean;
    children: Snippet;
  }

  let { apart = false, children }: Props = $props();
</script>

<svg class={{ apart }} width="1" height="1" fill="none" stroke-linecap="round" stroke-linejoin="round">
  {@render children()}
</svg>

<style>
  svg {
    position: absolute;
    top: 0;
    left: 0;
    overflow: visible;
  }

  /* Naming `transform` here would keep the painting at one size, and blur it on zooming in. */
  .apart {
    will-change: opacity;
  }
</style>
