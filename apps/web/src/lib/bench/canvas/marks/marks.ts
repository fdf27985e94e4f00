import type { Bounds, Terminal } from '@benchroom/circuit';
import { isBase, onlyParts, positionsOf, type Scene, sceneBounds } from '@benchroom/circuit/scene';
import type { Person, ShownFinding } from '@benchroom/protocol';

export interface Spot {
  parts: readonly string[];
  terminals: readonly Terminal[];
}

export const SEVERITY_COLORS = { error: '#d2281e', warning: '#a86400', info: '#1d5bb0' };

/** Dark enough for white text, whatever the hue. */
export const colorOfPerson = ({ hue }: Person) => `oklch(0.5 0.14 ${hue})`;

/** A whole board says less than the pins that are named on it. */
export function narrowed(scene: Scene, { parts, terminals }: Spot): Spot {
  const bases = scene.bodies.filter(isBase).map((part) => part.id);
  const small = parts.filter((id) => !bases.includes(id));
  return { parts: small.length + terminals.length > 0 ? small : parts, terminals };
}

export function spotOf(scene: Scene, { parts, pins, holes }: ShownFinding): Spot {
  return narrowed(scene, { parts, terminals: [...pins, ...holes] });
}

export function spotBounds(scene: Scene, { parts, terminals }: Spot): Bounds | undefined {
  return sceneBounds(onlyParts(scene, parts), positionsOf(scene.bench, terminals));
}
