<!-- @component A sheet of SVG for what changes with every move of a pointer. It is painted apart from the rest. -->
<script lang="ts">
  import { grow } from '@benchroom/circuit/scene';
  import type { Snippet } from 'svelte';
  import Layer from './Layer.svelte';

  let { children }: { children: Snippet } = $props();

  const EXTENT = grow({ x: 0, y: 0, width: 0, height: 0 }, 4000);
</script>

<Layer apart>
  <!-- Whenever a sheet's extent changes, Chromium sorts every shape of the page into layers again. This holds it still. -->
  <rect {...EXTENT} fill="transparent" />
  <!-- It does so too when a sheet turns into one plain rectangle, as it would each time its marks went away. -->
  <rect width="1" height="1" fill="transparent" />
  {@render children()}
</Layer>
