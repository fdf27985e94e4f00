import { attrOf, type Bench, categoryOf, compareIds, numberAttr, type Part } from '@benchroom/circuit';
import { brokenRule, freeKey, keySchema, type KitItem } from '@benchroom/protocol/lesson-format';
import { type Network, terminalsOf } from '../../lesson/wiring/network';

export const isResistor = (part: { type: string }) => part.type === 'wokwi-resistor';
export const inOrder = (bench: Bench) => bench.parts.toSorted((a, b) => compareIds(a.id, b.id));

/** A bench as a kit: its items, and the role of each part that stands for one part of the student's. */
export interface Cast {
  kit: KitItem[];
  roles: Map<string, Part>;
}

/** Links pass through resistors in series. One between two pins of the board, such as a pull-down, must be named. */
function playsRole(part: Part, network: Network): boolean {
  if (isResistor(part)) return terminalsOf(part).every((leg) => network.boardNets.has(network.netOf(leg)));
  return categoryOf(part) === 'board' || categoryOf(part) === 'component';
}

/** The colour of a part, where it tells the part from another of its type. */
function tellingColor(part: Part, bench: Bench): string | undefined {
  const color = part.type === 'wokwi-led' ? attrOf(part, 'color') : undefined;
  return bench.parts.some((other) => other.type === part.type && attrOf(other, 'color') !== color) ? color : undefined;
}

function nameFor(part: Part, bench: Bench): string {
  const category = categoryOf(part);
  if (category === 'jumper') return 'wire';
  if (category === 'board' || category === 'breadboard') return category;
  const name = part.type.replace(/^(wokwi|benchroom)-/, '');
  const names = [`${tellingColor(part, bench) ?? ''}-${name}`, name];
  return names.find((each) => keySchema.safeParse(each).success) ?? 'part';
}

function acceptFor(part: Part, bench: Bench): KitItem['accept'] {
  const fault = 'wrong-value';
  const color = tellingColor(part, bench);
  if (color) return [{ attr: 'color', oneOf: [color], fault }];
  const ohms = isResistor(part) ? numberAttr(part, 'value') : undefined;
  return ohms === undefined ? [] : [{ attr: 'value', min: Math.round(ohms / 2.2), max: ohms * 5, fault }];
}

const isSameStock = (a: Pick<Part, 'type' | 'attrs'>, b: Part) =>
  a.type === b.type && (!isResistor(b) || numberAttr(a, 'value') === numberAttr(b, 'value'));

/** Parts keep the roles that they had `before`, and with them the values that the author chose to accept. */
export function castOf(network: Network, before: Cast): Cast {
  const { bench } = network;
  const cast: Cast = { kit: [], roles: new Map() };
  const oldRoles = new Map([...before.roles].map(([role, { id, type }]) => [`${type} ${id}`, role]));
  const unbound = ({ kit, roles }: Cast) => kit.filter(({ role }) => !roles.has(role));
  const rank = (part: Part) => ['board', 'breadboard', 'component'].indexOf(categoryOf(part) ?? '') >>> 0;

  for (const part of inOrder(bench).sort((a, b) => rank(a) - rank(b))) {
    const bound = playsRole(part, network);
    const stock = bound ? undefined : unbound(cast).find((item) => isSameStock(item, part));
    if (stock) {
      stock.count++;
      continue;
    }
    const old = bound
      ? before.kit.find(({ role }) => role === oldRoles.get(`${part.type} ${part.id}`))
      : unbound(before).find((item) => isSameStock(item, part));
    const taken = [...cast.kit, ...before.kit].map(({ role }) => role);
    const role = old?.role ?? freeKey(nameFor(part, bench), taken);
    const { flip, ...attrs } = categoryOf(part) === 'jumper' ? { flip: '' } : part.attrs;
    const accept = old && old.accept.length > 0 && !brokenRule(old, part) ? old.accept : acceptFor(part, bench);
    cast.kit.push({ role, type: part.type, attrs, count: 1, accept });
    if (bound) cast.roles.set(role, part);
  }
  return cast;
}
