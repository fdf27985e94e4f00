<script lang="ts">
  import { getWorkbench } from '$lib/bench/workbench/workbench.svelte';
  import { boardOf } from './board-of.svelte';
  import Connect from './Connect.svelte';
  import Connected from './Connected.svelte';
  import { Firmware } from './firmware.svelte';

  const page = getWorkbench();
  const board = boardOf(page);
  const firmware = new Firmware(page.bench);
</script>

{#if board.desk.link}<Connected {board} {firmware} />{:else}<Connect {board} {firmware} />{/if}
