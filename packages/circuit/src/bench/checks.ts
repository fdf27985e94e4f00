import { type AttrSpec, readAttr } from '../parts/attrs';
import { attrSpec, hasPin, partDefinition, type PartKind, shapeOf } from '../parts/registry';
import { type Bench, findPart, ownValue, type Part, splitTerminal, type Terminal } from './bench';
import { BENCH_LIMITS } from './limits';
import { freeHolesBeside, isSocket, leadsByTerminal } from './holes';
import { type CommandRefusal, refuse } from './refusal';

/** Enough for every pin of a board, and a sample of a breadboard's holes. */
const MOST_SUGGESTIONS = 40;

const partIds = (parts: readonly Part[]) => parts.slice(0, MOST_SUGGESTIONS).map((part) => part.id);

export function noSuchPart(bench: Bench, id: string): CommandRefusal {
  return refuse('no_such_part', { part: id }, partIds(bench.parts));
}

export function terminalExists(bench: Bench, terminal: Terminal): boolean {
  const [id, pin] = splitTerminal(terminal);
  const part = findPart(bench, id);
  return part !== undefined && hasPin(part, pin);
}

/** A part's terminals, those first that begin most like `pin`: `20t.f` leads to column 20. */
export function terminalsLike(part: Part, pin: string): Terminal[] {
  const shared = (name: string) => [...name, ''].findIndex((letter, index) => letter !== pin[index]);
  const names = [...shapeOf(part).pins.keys()].sort((a, b) => shared(b) - shared(a));
  return names.slice(0, MOST_SUGGESTIONS).map((name) => `${part.id}:${name}`);
}

/** A socket takes a lead and has none to plug in. */
export function checkPin(part: Part, pin: string): CommandRefusal | undefined {
  const { pins } = shapeOf(part);
  if (hasPin(part, pin) && pins.get(pin)?.kind !== 'socket') return undefined;
  const valid = [...pins.values()].filter(({ kind }) => kind !== 'socket').map(({ name }) => name);
  return refuse('no_such_pin', { part: part.id, pin }, valid);
}

/** A lead goes to a hole or pin of another part, never to the end of a jumper. */
function checkTarget(bench: Bench, part: Part, terminal: Terminal): CommandRefusal | undefined {
  const takesLeads = (other: Part) => other.id !== part.id && other.type !== 'jumper';
  const [id, pin] = splitTerminal(terminal);
  const target = findPart(bench, id);
  if (!target || !takesLeads(target)) {
    return refuse('no_such_terminal', { terminal }, partIds(bench.parts.filter(takesLeads)));
  }
  if (hasPin(target, pin)) return undefined;
  return refuse('no_such_terminal', { terminal }, terminalsLike(target, pin));
}

export function checkLeads(bench: Bench, part: Part, leads: Part['leads']): CommandRefusal | undefined {
  return Object.entries(leads)
    .map(([pin, to]) => checkPin(part, pin) ?? checkTarget(bench, part, to))
    .find(Boolean);
}

function allowedValues(spec: AttrSpec): string[] {
  if ('options' in spec) return [...spec.options];
  return 'min' in spec ? [`${spec.min}…${spec.max}`] : [];
}

/** The attrs in their plain form. What an imported part of this type already carries is let through, so it can be copied. */
export function readAttrs(bench: Bench, { type, attrs }: PartKind): { attrs: Part['attrs'] } | CommandRefusal {
  const twins = bench.parts.filter((part) => part.type === type);
  const read = new Map<string, string>();
  for (const [attr, value] of Object.entries(attrs)) {
    const spec = attrSpec(type, attr);
    if (!spec && !twins.some((twin) => Object.hasOwn(twin.attrs, attr))) {
      return refuse('no_such_attr', { attr }, Object.keys(partDefinition(type)?.attrs ?? {}));
    }
    const plain = spec && readAttr(spec, value);
    if (spec && plain === undefined && !twins.some((twin) => ownValue(twin.attrs, attr) === value)) {
      return refuse('bad_value', { attr, value }, allowedValues(spec));
    }
    read.set(attr, plain ?? value);
  }
  return { attrs: Object.fromEntries(read) };
}

export function checkLimits({ parts }: Bench): CommandRefusal | undefined {
  if (parts.length > BENCH_LIMITS.parts) return refuse('too_many_parts', { most: BENCH_LIMITS.parts });
  const laden = parts.find(
    ({ attrs, leads }) =>
      Object.keys(attrs).length > BENCH_LIMITS.attrsPerPart || Object.keys(leads).length > BENCH_LIMITS.leadsPerPart,
  );
  return laden && refuse('too_much_on_part', { part: laden.id });
}

/** Refuses a second lead in a hole. A hole that was shared already, as in imported projects, may stay so. */
export function checkHoles(before: Bench, after: Bench): CommandRefusal | undefined {
  let earlier;
  for (const [terminal, leads] of leadsByTerminal(after.parts)) {
    if (leads.length === 1) continue;
    earlier ??= leadsByTerminal(before.parts);
    const room = earlier.get(terminal)?.length ?? 1;
    if (leads.length > room && isSocket(after, terminal)) {
      return refuse('hole_taken', { terminal }, freeHolesBeside(after, terminal));
    }
  }
  return undefined;
}
