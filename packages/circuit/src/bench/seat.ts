import { type PartKind, shapeOf } from '../parts/registry';
import { PITCH, type Point } from '../parts/shape';
import type { Bench, Part, Terminal } from './bench';
import { distanceBetween, type Pose, type Socket, toBench, toPart } from './geometry';
import { leadsByTerminal } from './holes';

/** Just over half the diagonal between holes, so that no spot among them is out of reach. */
const REACH = 0.72 * PITCH;

/** The nearest hole or header socket within reach of a point, taken or not. */
export function socketNear(bench: Bench, point: Point, reach = REACH): Socket | undefined {
  let nearest: Socket | undefined;
  let least = reach;
  for (const part of bench.parts) {
    const { width, height, pins } = shapeOf(part);
    const local = toPart(part, point);
    if (local.x < -reach || local.y < -reach || local.x > width + reach || local.y > height + reach) continue;
    for (const pin of pins.values()) {
      if (pin.kind !== 'socket' || Math.abs(pin.x - local.x) > least) continue;
      const distance = distanceBetween(pin, local);
      if (distance > least) continue;
      least = distance;
      nearest = { terminal: `${part.id}:${pin.name}`, ...toBench(part, pin) };
    }
  }
  return nearest;
}

export const legsOf = (part: PartKind) => [...shapeOf(part).pins.values()].filter((pin) => pin.kind === 'leg');

export interface Seating extends Point {
  leads: Part['leads'];
  /** Holes under its legs that hold another part's lead. Those legs stay loose. */
  blocked: Terminal[];
}

/** What dropping a part here would do: the holes that its legs take, and its position once nudged over them. */
export function seat(bench: Bench, part: Pose & { id: string }): Seating {
  const others = { parts: bench.parts.filter((other) => other.id !== part.id) };
  const legs = legsOf(part);
  const landings = (pose: Pose) =>
    legs.flatMap((leg) => {
      const tip = toBench(pose, leg);
      const socket = socketNear(others, tip);
      return socket ? [{ leg, tip, socket }] : [];
    });

  // Lining up one leg first keeps the others from falling to either side of their holes.
  const [first] = landings(part);
  const x = part.x + (first ? first.socket.x - first.tip.x : 0);
  const y = part.y + (first ? first.socket.y - first.tip.y : 0);

  const taken = new Set(leadsByTerminal(others.parts).keys());
  const seating: Seating = { x, y, leads: {}, blocked: [] };
  for (const { leg, socket } of landings({ ...part, x, y })) {
    if (taken.has(socket.terminal)) seating.blocked.push(socket.terminal);
    else seating.leads[leg.name] = socket.terminal;
    taken.add(socket.terminal);
  }
  return seating;
}
