import { distanceBetween, type Part, PITCH, type Point, socketNear, type Terminal, toPart } from '@benchroom/circuit';
import {
  allLeads,
  bodyOf,
  contains,
  distanceToLine,
  grow,
  isBase,
  isBreadboard,
  isJumper,
  type Lead,
  lookOf,
  type Scene,
} from '@benchroom/circuit/scene';

/** What is under a pointer. */
export type Hit =
  | { kind: 'lead'; part: Part; pin: string; terminal: Terminal }
  | { kind: 'terminal'; terminal: Terminal }
  | { kind: 'part'; part: Part };

/** From any spot among holes, one is this near. */
export const HOLE_REACH = 0.72 * PITCH;
const WIRE_REACH = 2.6;

function nearest<T>(things: readonly T[], distanceTo: (thing: T) => number, reach: number): T | undefined {
  let best: T | undefined;
  let least = reach;
  for (const thing of things) {
    const distance = distanceTo(thing);
    if (distance <= least) [best, least] = [thing, distance];
  }
  return best;
}

/** A jumper's end or a soft leg can be pulled along. A loose or stiff pin starts a wire. */
function hitOf({ part, pin, to, root, tip }: Lead): Hit {
  const terminal = to ?? `${part.id}:${pin}`;
  const isAnchored = Object.keys(part.leads).length > 0;
  const pulls = isJumper(part) || (lookOf(part).bends && isAnchored) || distanceBetween(root, tip) > PITCH;
  return pulls ? { kind: 'lead', part, pin, terminal } : { kind: 'terminal', terminal };
}

/** `reach` is how far off a pointer may be, where nothing else is nearer. */
export function pick(scene: Scene, point: Point, reach: number): Hit | undefined {
  const bodyAt = (slack: number) =>
    scene.bodies.findLast((part) => contains(grow(bodyOf(part), slack), toPart(part, point)));
  const body = bodyAt(0);
  const socket = socketNear(
    body ? { parts: [body] } : scene.bench,
    point,
    body && isBreadboard(body) ? HOLE_REACH : reach,
  );
  const toSocket = socket ? distanceBetween(socket, point) : Infinity;

  // Jumpers come last, so that one clipped to a leg is picked before that leg.
  const leads = allLeads(scene).sort((a, b) => Number(isJumper(a.part)) - Number(isJumper(b.part)));
  const leadReach = body && !isBase(body) ? PITCH / 2 : Math.min(reach, toSocket + 1);
  const lead = nearest(leads, ({ tip }) => distanceBetween(tip, point), leadReach);
  if (lead) return hitOf(lead);

  // A wire that passes over a hole leaves the middle of the hole to be picked.
  const wireReach = toSocket < WIRE_REACH ? 0 : body ? WIRE_REACH : reach;
  const wire = nearest(scene.wires, ({ points }) => distanceToLine(points, point), wireReach);
  if (wire) return { kind: 'part', part: wire.part };
  if (socket) return { kind: 'terminal', terminal: socket.terminal };
  const part = body ?? bodyAt(reach);
  return part && { kind: 'part', part };
}

/** Where a lead of the part `own` would go if let go here: a hole, even one that is hidden, or a free pin. */
export function landingAt(scene: Scene, point: Point, reach: number, own: string): Terminal | undefined {
  const others = { parts: scene.bench.parts.filter((part) => part.id !== own) };
  const socket = socketNear(others, point, reach);
  const pins = allLeads(scene).filter(({ part, to }) => !to && part.id !== own && !isJumper(part));
  const pin = nearest(pins, ({ tip }) => distanceBetween(tip, point), socket ? distanceBetween(socket, point) : reach);
  return pin ? `${pin.part.id}:${pin.pin}` : socket?.terminal;
}
