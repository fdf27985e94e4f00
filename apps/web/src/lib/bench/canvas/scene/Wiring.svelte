<script lang="ts">
  import type { Lead, Wire } from '@benchroom/circuit/scene';
  import Leg from './Leg.svelte';
  import WireLine from './WireLine.svelte';

  let { legs, wires }: { legs: readonly Lead[]; wires: readonly Wire[] } = $props();
</script>

{#each legs as lead (`${lead.part.id}:${lead.pin}`)}<Leg {lead} />{/each}
{#each wires as wire (wire.key)}<WireLine {wire} />{/each}
