<!-- @component A line round parts and along their wires, and a ring round holes and pins. -->
<script lang="ts">
  import type { Terminal } from '@benchroom/circuit';
  import { bodyOf, grow, onlyParts, placement, positionsOf, type Scene } from '@benchroom/circuit/scene';

  interface Props {
    scene: Scene;
    parts?: readonly string[];
    terminals?: readonly Terminal[];
    color: string;
    dashed?: boolean;
  }

  let { scene, parts = [], terminals = [], color, dashed = false }: Props = $props();

  const marked = $derived(onlyParts(scene, parts));
</script>

<g style:stroke={color} stroke-width="1.6">
  {#each marked.bodies as part (part.id)}
    <rect {...grow(bodyOf(part), 3)} rx="5" transform={placement(part)} stroke-dasharray={dashed ? '4 3' : undefined} />
  {/each}
  {#each marked.wires as wire (wire.key)}
    <path d={wire.path} stroke-width="9" stroke-opacity="0.4" />
  {/each}
  {#each positionsOf(scene.bench, terminals) as { x, y }, index (index)}
    <circle cx={x} cy={y} r="5.2" stroke="#fff" stroke-width="3" />
    <circle cx={x} cy={y} r="5.2" />
  {/each}
</g>
