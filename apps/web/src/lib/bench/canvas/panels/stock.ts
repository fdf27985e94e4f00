import { attrOf, type Bench, PART_DEFINITIONS, type PartDefinition, type PartKind } from '@benchroom/circuit';
import { isBase, isJumper } from '@benchroom/circuit/scene';
import type { KitItem } from '../props';

export const GROUPS = ['basics', 'controls', 'sensors', 'outputs', 'boards'] as const;
export type Group = (typeof GROUPS)[number];

/** Something on the shelf. In a kit, `left` is how many are still to be placed. */
export interface Stock extends PartKind {
  left?: number;
}

const GROUP_PATTERNS: [Group, RegExp][] = [
  ['basics', /^(jumper|wokwi-(resistor|led|pushbutton|text))$/],
  ['controls', /button|switch|potentiometer/],
  ['outputs', /led|servo|buzzer|segment|lcd/],
  ['boards', /arduino|pico|breadboard|battery|gnd|vcc/],
];

const groupOf = ({ type }: PartDefinition) =>
  GROUP_PATTERNS.find(([, pattern]) => pattern.test(type))?.[0] ?? 'sensors';

/** Kinds that a beginner wants ready-made, in place of the part's defaults. */
const VARIANTS = new Map<string, PartKind['attrs'][]>([
  ['wokwi-resistor', [{ value: '220' }, { value: '10000' }]],
  ['wokwi-led', [{ color: 'red' }, { color: 'yellow' }, { color: 'green' }]],
]);

/** These differ from the Pico on the shelf only in Wokwi, so they come only with an imported project. */
const IMPORTED_ONLY = ['board-pi-pico', 'board-pi-pico-w'];

export function stockOf(group: Group): Stock[] {
  return PART_DEFINITIONS.filter(
    (definition) => groupOf(definition) === group && !IMPORTED_ONLY.includes(definition.type),
  ).flatMap(({ type }) => (VARIANTS.get(type) ?? [{}]).map((attrs) => ({ type, attrs })));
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
