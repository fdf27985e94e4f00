<script lang="ts">
  import CircleCheck from '@lucide/svelte/icons/circle-check';
  import Send from '@lucide/svelte/icons/send';
  import { Button, IconButton } from '$lib/ui';
  import { getWorkbench } from '$lib/bench/workbench/workbench.svelte';
  import { t } from './messages';

  let { narrow }: { narrow: boolean } = $props();

  const page = getWorkbench();
  const { handing } = page;
  const label = $derived(t(handing.isIn ? 'state.handed_in' : 'handIn'));
  const icon = $derived(handing.isIn ? CircleCheck : Send);
  const onclick = () => (page.dialog = 'hand-in');
</script>

{#if handing.assignment}
  {#if narrow}<IconButton {icon} {label} {onclick} />{:else}<Button variant="ghost" {icon} {onclick}>
      {label}
    </Button>{/if}
{/if}
