import {
  type Command,
  distanceBetween,
  findPart,
  isSocket,
  isUnderBoard,
  type NetId,
  parseHole,
  shapeOf,
  splitTerminal,
  type Terminal,
  terminalPosition,
} from '@benchroom/circuit';
import type { Lead, Survey } from '../analysis/survey';

export const moveLead = ({ part, pin }: Pick<Lead, 'part' | 'pin'>, to: Terminal | null): Command => ({
  do: 'attach_lead',
  part,
  pin,
  to,
});

/** The terminals that are one piece of metal with this one: a strip, a rail, or a pin and its twins. */
export function stripOf({ bench }: Survey, terminal: Terminal): Terminal[] {
  const [id, pin] = splitTerminal(terminal);
  const part = findPart(bench, id);
  return ((part && shapeOf(part).joined.get(pin)) ?? [pin]).map((name) => `${id}:${name}`);
}

export function leadsInStrip(survey: Survey, terminal: Terminal): Lead[] {
  const strip = stripOf(survey, terminal);
  return survey.at(survey.nets.netOf(terminal)).leads.filter(({ to }) => strip.includes(to));
}

/** A hole among a breadboard's columns, as opposed to a rail or a pin. */
export function columnHole(terminal: Terminal) {
  const [board, name] = splitTerminal(terminal);
  const hole = parseHole(name);
  return hole && 'column' in hole ? { board, ...hole } : undefined;
}

export type Side = 'plus' | 'minus';

const RAIL_SIGN = /(?<=:[tb])[pn](?=\.\d+$)/;

/** What is printed beside a hole of a power rail. */
export function signOfRail(terminal: Terminal): Side | undefined {
  const [sign] = RAIL_SIGN.exec(terminal) ?? [];
  return sign === undefined ? undefined : sign === 'p' ? 'plus' : 'minus';
}

/** The hole next to a rail's hole, in the rail of the other sign. */
export const railBeside = (hole: Terminal) => hole.replace(RAIL_SIGN, (sign) => (sign === 'p' ? 'n' : 'p'));

/** The places that could take one more lead, nearest to `near` first. A leg or a post takes any number. */
export function freeAmong(survey: Survey, places: readonly Terminal[], near?: Terminal): Terminal[] {
  const { bench, nets } = survey;
  const [first] = places;
  const taken = new Set(first ? survey.at(nets.netOf(first)).leads.map(({ to }) => to) : []);
  const sockets = places.filter((place) => isSocket(bench, place));
  const clips = places.filter((place) => findPart(bench, splitTerminal(place)[0])?.type !== 'jumper');
  const empty =
    sockets.length > 0 ? sockets.filter((place) => !taken.has(place) && !isUnderBoard(bench, place)) : clips;
  // An Uno's IOREF is 5 V too, but no beginner knows it by that name.
  const free = empty.length > 1 ? empty.filter((place) => !place.endsWith(':IOREF')) : empty;
  const origin = near === undefined ? undefined : terminalPosition(bench, near);
  if (!origin) return free;
  return free
    .map((place) => ({ place, distance: distanceBetween(origin, terminalPosition(bench, place) ?? origin) }))
    .sort((a, b) => a.distance - b.distance)
    .map(({ place }) => place);
}

export function freeInStrip(survey: Survey, terminal: Terminal, near?: Terminal): Terminal | undefined {
  return freeAmong(survey, stripOf(survey, terminal), near)[0];
}

export function freeOnNet(survey: Survey, net: NetId, near?: Terminal): Terminal | undefined {
  const places = survey.nets.terminalsOn(net);
  return freeAmong(survey, places, near)[0] ?? places.find((place) => isLooseLeg(survey, place));
}

function isLooseLeg({ bench }: Survey, terminal: Terminal): boolean {
  const [id, pin] = splitTerminal(terminal);
  const part = findPart(bench, id);
  return !!part && part.type !== 'jumper' && !Object.hasOwn(part.leads, pin) && !isSocket(bench, terminal);
}

/** A jumper's end or a leg of a two-legged part can move alone. A module's pins cannot. */
export function isFlexible(survey: Survey, { part, pin }: Lead): boolean {
  const found = findPart(survey.bench, part);
  const pins = found && shapeOf(found).pins;
  return pins !== undefined && (pins.size <= 2 || pins.get(pin)?.kind === 'post');
}

const COLUMN_STEPS = [2, -2, 3, -3, 4, -4, 1, -1, 5, -5];

/** A hole in the same row, in a strip that nothing is plugged into. */
export function emptyHoleNear(survey: Survey, seat: Terminal): Terminal | undefined {
  const hole = columnHole(seat);
  if (!hole) return undefined;
  return COLUMN_STEPS.map((step) => `${hole.board}:${hole.column + step}${hole.half}.${hole.row}`).find(
    (other) => stripOf(survey, other).length > 1 && leadsInStrip(survey, other).length === 0,
  );
}
