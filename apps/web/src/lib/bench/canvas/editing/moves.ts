import {
  attrSpec,
  type Bench,
  type Command,
  distanceBetween,
  isSocket,
  leadsByTerminal,
  legsOf,
  type Part,
  PITCH,
  type Point,
  seat,
  type Seating,
  socketNear,
  splitTerminal,
  toBench,
  toPart,
} from '@benchroom/circuit';
import { bodyOf, boxAround, centreOf, isCable, isJumper, leadsOf } from '@benchroom/circuit/scene';

type Place = Pick<Part, 'x' | 'y' | 'rotate'>;

/** The place at which a point of the part's drawing lies on a point of the bench. */
export function placeWith(part: Part, rotate: number, local: Point, at: Point): Place {
  const offset = toBench({ ...part, x: 0, y: 0, rotate }, local);
  return { x: at.x - offset.x, y: at.y - offset.y, rotate };
}

/** Bent legs keep their bend, if each of them finds a hole. */
function seatAsBent(bench: Bench, part: Part, place: Place): Seating | undefined {
  const legs = leadsOf(bench, part).filter((lead) => lead.to && isSocket(bench, lead.to) && !isCable(lead));
  const isBent = isJumper(part) || legs.some(({ root, tip }) => distanceBetween(root, tip) > PITCH / 3);
  if (!isBent || legs.length < legsOf(part).length) return undefined;

  const others = { parts: bench.parts.filter((other) => other.id !== part.id) };
  const taken = leadsByTerminal(others.parts);
  const seating: Seating = { x: place.x, y: place.y, leads: {}, blocked: [] };
  for (const { pin, tip } of legs) {
    const carried = toBench({ ...part, ...place, x: seating.x, y: seating.y }, toPart(part, tip));
    const socket = socketNear(others, carried);
    if (!socket) return undefined;
    if (pin === legs[0]?.pin)
      Object.assign(seating, { x: place.x + socket.x - carried.x, y: place.y + socket.y - carried.y });
    if (taken.has(socket.terminal)) seating.blocked.push(socket.terminal);
    else seating.leads[pin] = socket.terminal;
  }
  return seating;
}

/** Where a part comes down. Its cables stay plugged in. */
export function setDown(bench: Bench, part: Part, place: Place): Seating {
  const seating = seatAsBent(bench, part, place) ?? seat(bench, { ...part, ...place });
  const cables = leadsOf(bench, part).flatMap((lead) =>
    lead.to && isCable(lead) ? [[lead.pin, lead.to] as const] : [],
  );
  return { ...seating, leads: { ...seating.leads, ...Object.fromEntries(cables) } };
}

export function moveCommand(part: Part, { x, y, leads }: Omit<Seating, 'blocked'>, rotate: number): Command {
  return { do: 'move_part', part: part.id, x, y, rotate: rotate % 360, leads };
}

/** Moves by whole holes, hopping over those that are taken. A wire moves only to where both ends find holes. */
export function nudge(bench: Bench, part: Part, step: Point): Command[] | undefined {
  for (let hops = 1; hops <= 8; hops++) {
    const place = { x: part.x + step.x * hops, y: part.y + step.y * hops, rotate: part.rotate };
    const seating =
      isJumper(part) && Object.keys(part.leads).length > 0
        ? seatAsBent(bench, part, place)
        : setDown(bench, part, place);
    if (seating?.blocked.length === 0) return [moveCommand(part, seating, part.rotate)];
  }
  return undefined;
}

/** A quarter turn, about a leg that is plugged in if there is one. */
export function rotation(bench: Bench, part: Part): Command[] | undefined {
  const seated = leadsOf(bench, part).filter((lead) => lead.to && !isCable(lead));
  const pivots = seated.length > 0 ? seated.map(({ tip }) => toPart(part, tip)) : [centreOf(bodyOf(part))];
  const rotate = part.rotate + 90;
  const seating = pivots
    .map((pivot) => setDown(bench, part, placeWith(part, rotate, pivot, toBench(part, pivot))))
    .find(({ blocked }) => blocked.length === 0);
  return seating && [moveCommand(part, seating, rotate)];
}

/** Can its legs trade places? They can if they stand in one row. */
export function canFlip(part: Part): boolean {
  const legs = legsOf(part);
  if (isJumper(part) || legs.length < 2) return false;
  const { width, height } = boxAround(legs);
  return Math.min(width, height) < 1;
}

/** Turns a part round, so that each leg takes the hole and the clipped-on wires of its opposite. */
export function flip(bench: Bench, part: Part): Command[] {
  const legs = legsOf(part);
  const opposite = (pin: string) => legs[legs.length - 1 - legs.findIndex((leg) => leg.name === pin)]?.name ?? pin;
  const leads = Object.fromEntries(Object.entries(part.leads).map(([pin, to]) => [opposite(pin), to]));

  const clips = bench.parts.flatMap((other) =>
    Object.entries(other.leads).flatMap(([pin, to]): Command[] => {
      const [id, leg] = splitTerminal(to);
      return id === part.id ? [{ do: 'attach_lead', part: other.id, pin, to: `${id}:${opposite(leg)}` }] : [];
    }),
  );
  if (attrSpec(part.type, 'flip')) {
    const mirrored: Command = { do: 'set_attrs', part: part.id, attrs: { flip: part.attrs.flip ? '' : '1' } };
    return [mirrored, moveCommand(part, { ...part, leads }, part.rotate), ...clips];
  }
  const middle = centreOf(boxAround(legs));
  const place = placeWith(part, part.rotate + 180, middle, toBench(part, middle));
  return [moveCommand(part, { ...place, leads }, place.rotate), ...clips];
}
