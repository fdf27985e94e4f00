<!-- @component Lights every hole, pin and wire that is joined to the terminals. -->
<script lang="ts">
  import { findPart, type Nets, pinPosition, shapeOf, splitTerminal, type Terminal } from '@benchroom/circuit';
  import { dotsPath, isBreadboard, isJumper, positionsOf, type Scene, xy } from '@benchroom/circuit/scene';

  let { scene, nets, terminals }: { scene: Scene; nets: Nets; terminals: readonly Terminal[] } = $props();

  // As text, so that nothing is worked out again while a pointer moves within one net.
  const netList = $derived(JSON.stringify([...new Set(terminals.map(nets.netOf))]));
  const lit = $derived((JSON.parse(netList) as string[]).flatMap(nets.terminalsOn));
  const wires = $derived(scene.wires.filter(({ key, part }) => lit.includes(isJumper(part) ? `${key}:1` : key)));

  /** The metal under a strip of holes, drawn for its first hole. */
  function stripAt(terminal: Terminal): string {
    const [id, pin] = splitTerminal(terminal);
    const part = findPart(scene.bench, id);
    const strip = part && isBreadboard(part) && shapeOf(part).joined.get(pin);
    if (!strip || strip[0] !== pin) return '';
    return `M${[pin, strip.at(-1) ?? pin]
      .flatMap((name) => pinPosition(part, name) ?? [])
      .map(xy)
      .join('L')}`;
  }
  const dots = $derived(dotsPath(positionsOf(scene.bench, lit)));
</script>

<g data-lit={lit.length} stroke="#ffb800">
  <path
    d={lit.map(stripAt).join('') + wires.map((wire) => wire.path).join('')}
    stroke-width="8.6"
    stroke-opacity="0.45"
  />
  <path d={dots} stroke-width="6.4" />
  <path d={dots} stroke="#5a3d00" stroke-width="3" />
</g>
