<script lang="ts">
  import { shapeOf } from '@benchroom/circuit';
  import type { ViewProps } from './view';

  let { part }: ViewProps = $props();

  const { width, height } = $derived(shapeOf(part));
</script>

<div style:width="{width}px" style:height="{height}px">{part.type.replace(/^(wokwi|board|chip|benchroom)-/, '')}</div>

<style>
  div {
    padding: 5px;
    overflow: hidden;
    border: 1.5px dashed var(--border-strong);
    border-radius: 6px;
    background: var(--surface);
    font: 800 9px / 1.1 var(--font-sans);
    text-align: center;
  }
</style>
