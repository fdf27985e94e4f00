import { attrOf, type Bench, PART_DEFINITIONS, type PartKind, type ShelfGroup } from '@benchroom/circuit';
import { isBase, isJumper } from '@benchroom/circuit/scene';
import type { KitItem } from '../props';

/** Something on the shelf. In a kit, `left` is how many are still to be placed. */
export interface Stock extends PartKind {
  left?: number;
}

/** Kinds that a beginner wants ready-made, in place of the part's defaults. */
const VARIANTS = new Map<string, PartKind['attrs'][]>([
  ['wokwi-resistor', [{ value: '220' }, { value: '10000' }]],
  ['wokwi-led', [{ color: 'red' }, { color: 'yellow' }, { color: 'green' }]],
]);

export function stockOf(group: ShelfGroup): Stock[] {
  return PART_DEFINITIONS.filter(({ shelf }) => shelf === group).flatMap(({ type }) =>
    (VARIANTS.get(type) ?? [{}]).map((attrs) => ({ type, attrs })),
  );
}

/** A kit never runs out of wires. Boards that are on the bench are left out. */
export function kitStock(kit: readonly KitItem[], bench: Bench): Stock[] {
  const counted = kit
    .filter((item) => !isJumper(item))
    .map((item) => {
      const { type, attrs, count } = item;
      const isOne = (part: PartKind) =>
        part.type === type && Object.keys(attrs).every((name) => attrOf(part, name) === attrOf(item, name));
      return { type, attrs, left: Math.max(0, count - bench.parts.filter(isOne).length) };
    });
  return [...counted.filter((item) => item.left > 0 || !isBase(item)), { type: 'jumper', attrs: {} }];
}
