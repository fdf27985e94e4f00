<script lang="ts">
  import { numberAttr, shapeOf } from '@benchroom/circuit';
  import Sheet from './Sheet.svelte';
  import type { ViewProps } from './view';

  let { part, inputs }: ViewProps = $props();

  const DROP = 'M28.8 112c5 8 10 13 10 19a10 10 0 0 1-20 0c0-6 5-11 10-19z';
  const moisture = $derived(inputs?.moisture ?? numberAttr(part, 'moisture') ?? 0);
</script>

<Sheet>
  <path d="M5 8h47.6a4 4 0 0 1 4 4v148l-27.8 31L1 160V12a4 4 0 0 1 4-4z" fill="#23272a" stroke="#596066" />
  <path d="M8 86v71l20.8 23.5 20.8-23.5V86" stroke="#3b4146" stroke-width="3" />
  <rect x="11" y="0" width="35.6" height="17" rx="2" fill="#f4f2ec" stroke="#b9b5a8" />
  {#each shapeOf(part).pins.values() as { name, x, y } (name)}
    <rect x={x - 2.2} y={y - 2.2} width="4.4" height="4.4" rx="1" fill="#b8923a" />
    <text transform="translate({x + 2.2} 20) rotate(-90)" text-anchor="end" fill="#f4f2ec" font-size="6">{name}</text>
  {/each}
  <path d="M12 48v18M17 48v18M22 48v18M27 48v18" stroke="#b4b9bd" stroke-width="2" stroke-linecap="butt" />
  <rect x="9" y="51" width="21" height="12" rx="1" fill="#0e1011" />
  <path d="M38 51h9M38 57h9M38 63h9" stroke="#c9a36a" stroke-width="3.5" stroke-linecap="butt" />
  <path d="M1.5 76h54.6" stroke="#f4f2ec" stroke-width="1.5" stroke-linecap="butt" />
  <path d={DROP} fill="#4aa3f0" fill-opacity={moisture / 100} stroke="#f4f2ec" stroke-width="1.2" />
</Sheet>
