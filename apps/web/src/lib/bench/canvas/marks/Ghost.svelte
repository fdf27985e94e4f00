<!-- @component An edit that is only proposed: parts in their new places, and an arrow from each old hole to its new one. -->
<script lang="ts">
  import { applyCommands, type Command, distanceBetween, ownValue, type Point } from '@benchroom/circuit';
  import { positionsOf, type Scene, xy } from '@benchroom/circuit/scene';
  import Layer from '../scene/Layer.svelte';
  import Outline from './Outline.svelte';
  import Phantom from './Phantom.svelte';

  let { scene, commands }: { scene: Scene; commands: readonly Command[] } = $props();

  const COLOR = '#8a55e8';
  const result = $derived(applyCommands(scene.bench, commands));
  const { bench, changes } = $derived('refused' in result ? { bench: scene.bench, changes: [] } : result);
  const ids = $derived(changes.map(({ id }) => id));
  const moves = $derived(
    changes
      .flatMap(({ before, after }) =>
        Object.entries(after?.leads ?? {}).map(([pin, to]) => ({ from: ownValue(before?.leads ?? {}, pin), to })),
      )
      .filter(({ from, to }) => from !== to),
  );

  /** It bows to one side, so that two legs that trade places get an arrow each. */
  function arrow([from, to]: Point[]): string {
    if (!from || !to) return '';
    const length = distanceBetween(from, to) || 1;
    const bow = 14 + length / 6;
    const via = {
      x: (from.x + to.x) / 2 + ((to.y - from.y) / length) * bow,
      y: (from.y + to.y) / 2 - ((to.x - from.x) / length) * bow,
    };
    const back = Math.atan2(via.y - to.y, via.x - to.x);
    const barb = (turn: number) => xy({ x: to.x + 6 * Math.cos(back + turn), y: to.y + 6 * Math.sin(back + turn) });
    return `M${xy(from)}Q${xy(via)} ${xy(to)}M${barb(-0.45)}L${xy(to)}L${barb(0.6)}`;
  }
  const arrows = $derived(moves.map(({ from, to }) => (from ? arrow(positionsOf(bench, [from, to])) : '')).join(''));
</script>

<div data-ghost={ids.length}>
  <Phantom {scene} {bench} parts={ids} color={COLOR} />
  <Layer>
    <Outline {scene} parts={ids} color={COLOR} dashed />
    <Outline scene={{ ...scene, bench }} terminals={moves.map(({ to }) => to)} color={COLOR} />
    <path d={arrows} stroke="#fff" stroke-width="3.2" />
    <path d={arrows} stroke={COLOR} stroke-width="1.6" />
  </Layer>
</div>
