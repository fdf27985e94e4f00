import {
  applyCommands,
  type Bench,
  benchOf,
  type Command,
  findPart,
  freeHolesBeside,
  isSocket,
  leadsByTerminal,
  type Part,
  type Point,
  shapeOf,
  splitTerminal,
  type Terminal,
} from '@benchroom/circuit';
import { colorFor, isBase, isBreadboard, isJumper, leadsOf, type Scene } from '@benchroom/circuit/scene';
import { moveCommand, placeWith, setDown } from './moves';
import { landingAt } from './pick';

/** What is in the hand. A part that is not on the bench is new. */
export type Grip =
  | { kind: 'part'; part: Part; rotate: number; /** The point of its drawing that is held. */ anchor: Point }
  | { kind: 'lead'; part: Part; pin: string }
  | { kind: 'wire'; part: Part; from: Terminal | undefined };

/** What letting go would do, and what to draw until then. */
export interface Plan {
  commands: Command[];
  bench: Bench;
  /** Where leads will land. */
  targets: Terminal[];
  /** Holes in the way. */
  blocked: Terminal[];
  /** A leg that is being pulled and is over no hole. */
  tether?: [Point, Point];
}

function placeCommand({ id, type, x, y, rotate, attrs, leads }: Part): Command {
  return { do: 'place_part', part: id, type, x, y, rotate: rotate % 360, attrs, leads };
}

export function withPart(bench: Bench, part: Part): Bench {
  return benchOf([...bench.parts.filter((other) => other.id !== part.id), part]);
}

function after(bench: Bench, commands: Command[]): Bench {
  const result = applyCommands(bench, commands);
  return 'refused' in result ? bench : result.bench;
}

/** The terminal itself if a lead fits there, or else the nearest free hole of its strip. */
export function roomAt(bench: Bench, terminal: Terminal): Terminal | undefined {
  if (!isSocket(bench, terminal) || !leadsByTerminal(bench.parts).has(terminal)) return terminal;
  const host = findPart(bench, splitTerminal(terminal)[0]);
  return host && isBreadboard(host) ? freeHolesBeside(bench, terminal)[0] : undefined;
}

/** The jumper with one end pulled out and lying at a point. */
function withEndAt(jumper: Part, pin: string, at: Point): Part {
  const { route, ...unrouted } = jumper;
  const leads = Object.fromEntries(Object.entries(jumper.leads).filter(([name]) => name !== pin));
  return { ...unrouted, ...placeWith(jumper, 0, shapeOf(jumper).pins.get(pin) ?? at, at), leads };
}

function planPart(bench: Bench, { part, rotate, anchor }: Extract<Grip, { kind: 'part' }>, at: Point): Plan {
  const place = placeWith(part, rotate, anchor, at);
  const { blocked, ...seating } = setDown(bench, part, place);
  const isNew = !findPart(bench, part.id);
  const command = (where: Point) =>
    isNew
      ? placeCommand({ ...part, x: where.x, y: where.y, rotate, leads: seating.leads })
      : moveCommand(part, { ...where, leads: seating.leads }, rotate);
  // It follows the hand exactly, with its legs reaching for their holes, and settles when it is let go.
  const held = isBase(part)
    ? after(bench, [command(place)])
    : withPart(bench, { ...part, ...place, leads: seating.leads });
  return {
    commands: blocked.length > 0 ? [] : [command(seating)],
    bench: held,
    targets: Object.values(seating.leads),
    blocked,
  };
}

function planLead(bench: Bench, part: Part, pin: string, at: Point, aim: Aim): Plan {
  const marks = { targets: aim.to ? [aim.to] : [], blocked: aim.blocked };
  if (aim.to) {
    const commands: Command[] = [{ do: 'attach_lead', part: part.id, pin, to: aim.to }];
    return { ...marks, commands, bench: after(bench, commands) };
  }
  const loose = isJumper(part) ? withEndAt(part, pin, at) : undefined;
  const pulled: Command[] = [loose ? moveCommand(part, loose, 0) : { do: 'attach_lead', part: part.id, pin, to: null }];
  const root = loose ? undefined : leadsOf(bench, part).find((lead) => lead.pin === pin)?.root;
  return {
    ...marks,
    commands: aim.blocked.length > 0 ? [] : pulled,
    bench: after(bench, pulled),
    tether: root && [root, at],
  };
}

function planWire(bench: Bench, part: Part, from: Terminal | undefined, at: Point, { to, blocked }: Aim): Plan {
  const ends = [from ?? [], to ?? []].flat();
  const leads = Object.fromEntries(ends.map((end, index) => [String(index + 1), end]));
  const wire = {
    ...withEndAt(part, from ? '2' : '1', at),
    attrs: { color: colorFor(bench, ends), ...part.attrs },
    leads,
  };
  if (!from && to) Object.assign(wire, { x: at.x, y: at.y - 24 });
  return {
    commands: from && to ? [placeCommand(wire)] : [],
    bench: withPart(bench, wire),
    targets: to ? [to] : [],
    blocked,
  };
}

interface Aim {
  to: Terminal | undefined;
  blocked: Terminal[];
}

function aimOf(scene: Scene, grip: Exclude<Grip, { kind: 'part' }>, at: Point, reach: number): Aim {
  const landing = landingAt(scene, at, reach, grip.part.id);
  if (!landing || (grip.kind === 'wire' && landing === grip.from)) return { to: undefined, blocked: [] };

  // The lead's own hole counts as free, and the hole where a new wire starts as taken.
  const others = Object.entries(grip.part.leads).filter(([pin]) => grip.kind === 'lead' && pin !== grip.pin);
  const leads = grip.kind === 'wire' && grip.from ? { 1: grip.from } : Object.fromEntries(others);
  const to = roomAt(withPart(scene.bench, { ...grip.part, leads }), landing);
  return { to, blocked: to ? [] : [landing] };
}

export function planOf(scene: Scene, grip: Grip, at: Point, reach: number): Plan {
  if (grip.kind === 'part') return planPart(scene.bench, grip, at);
  const aim = aimOf(scene, grip, at, reach);
  return grip.kind === 'lead'
    ? planLead(scene.bench, grip.part, grip.pin, at, aim)
    : planWire(scene.bench, grip.part, grip.from, at, aim);
}
