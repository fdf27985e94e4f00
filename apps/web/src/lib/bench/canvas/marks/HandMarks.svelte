<!-- @component What the hand is about to do: where leads will land, and what is in the way. -->
<script lang="ts">
  import { positionsOf, type Scene, xy } from '@benchroom/circuit/scene';
  import type { Plan } from '../editing/grip';
  import Outline from './Outline.svelte';

  let { scene, plan }: { scene: Scene; plan: Plan } = $props();
</script>

{#if plan.tether}<path d="M{plan.tether.map(xy).join('L')}" stroke="#9a9fa3" stroke-width="2.2" />{/if}
<Outline {scene} terminals={plan.targets} color="#12843b" />
{#each positionsOf(scene.bench, plan.blocked) as point, index (index)}
  <path d="M{xy(point)}h0" stroke="#c9281e" stroke-width="11" />
  <path d="M{xy(point)}m-2.2-2.2 4.4 4.4m0-4.4-4.4 4.4" stroke="#fff" stroke-width="1.4" />
{/each}
