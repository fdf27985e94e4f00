<!-- @component A scene in real artwork, in the bench's own coordinates. -->
<script lang="ts">
  import { partDefinition, type PartOutputs, splitTerminal, wiredPins } from '@benchroom/circuit';
  import { allLeads, type Lead, positionsOf, type Scene, type Wire } from '@benchroom/circuit/scene';
  import type { Snippet } from 'svelte';
  import type { InputValues } from '../props';
  import Body from './Body.svelte';
  import Layer from './Layer.svelte';
  import LiveLayer from './LiveLayer.svelte';
  import Wiring from './Wiring.svelte';

  interface Props {
    scene: Scene;
    /** On a bench that is worked on, the scene with nothing in the hand. What differs from it is painted apart. */
    atRest?: Scene;
    outputs?: PartOutputs;
    inputs?: ReadonlyMap<string, InputValues>;
    /** The id of the part in the hand. */
    lifted?: string;
    /** Lets the holes under parts show through. */
    faint?: boolean;
    /** Layers over the parts and under the wires. */
    children?: Snippet;
  }

  let { scene, atRest, outputs, inputs, lifted, faint = false, children }: Props = $props();

  const legs = $derived(scene.bodies.flatMap((part) => scene.leads.get(part) ?? []));
  const resting = $derived(atRest && new Set([...allLeads(atRest), ...atRest.wires]));
  const isStill = (piece: Lead | Wire) => resting?.has(piece) ?? true;
  const isMoving = (piece: Lead | Wire) => !isStill(piece);
  const unknownPins = $derived(
    scene.bodies
      .filter((part) => !partDefinition(part.type))
      .flatMap((part) => wiredPins(scene.bench, part).map((pin) => `${part.id}:${pin}`)),
  );
</script>

<div class="drawing" inert>
  <div class="bodies">
    {#each scene.bodies as part (part.id)}
      <Body
        {part}
        output={outputs?.get(part.id)}
        inputs={inputs?.get(part.id)}
        lifted={part.id === lifted}
        faint={faint && part.id !== lifted}
      />
    {/each}
  </div>
  {@render children?.()}
  <Layer apart={atRest !== undefined}>
    {#each unknownPins as terminal (terminal)}
      {#each positionsOf(scene.bench, [terminal]) as { x, y }, index (index)}
        <text transform="translate({x + 1.8} {y - 5}) rotate(-90)">{splitTerminal(terminal)[1]}</text>
      {/each}
    {/each}
    <Wiring legs={legs.filter(isStill)} wires={scene.wires.filter(isStill)} />
  </Layer>
  {#if atRest}
    <LiveLayer><Wiring legs={legs.filter(isMoving)} wires={scene.wires.filter(isMoving)} /></LiveLayer>
  {/if}
</div>

<style>
  .drawing {
    position: absolute;
    top: 0;
    left: 0;
    /* The artwork is laid out for a browser's default type. */
    font: 400 16px / normal sans-serif;
  }

  .bodies {
    isolation: isolate;
  }

  text {
    fill: var(--text-muted);
    font: 700 5px var(--font-mono);
  }
</style>
