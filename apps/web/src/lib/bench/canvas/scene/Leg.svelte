<!-- @component The stretch of bare leg from a part's artwork to its hole, and its + or − sign. -->
<script lang="ts">
  import { isCable, type Lead, signOf, xy } from '@benchroom/circuit/scene';

  let { lead }: { lead: Lead } = $props();

  const sign = $derived(signOf(lead));
</script>

{#if lead.to && !isCable(lead)}
  <path d="M{xy(lead.tip)}h0" stroke="#3c4246" stroke-width="4.4" />
  <path d="M{xy(lead.root)}L{xy(lead.tip)}" stroke="#9a9fa3" stroke-width="2.2" />
{/if}
{#if sign}
  <path d="M{xy(sign.at)}h0" stroke={sign.color} stroke-width="6.4" />
  <path d={sign.path} stroke="#fff" stroke-width="1" />
{/if}
