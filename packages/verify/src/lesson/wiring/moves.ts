import {
  type Bench,
  type Command,
  distanceBetween,
  isSocket,
  isUnderBoard,
  leadsByTerminal,
  type NetId,
  nextPartId,
  parseHole,
  type Part,
  splitTerminal,
  type Terminal,
  terminalPosition,
} from '@benchroom/circuit';
import { isBoard, type Network, remembered } from './network';
import { isNearby } from './slip';

/** The search looks at no more leads than this, and at no more nets on either side. */
const MOST_PLACES = 40;

const isJumper = (part: Part) => part.type === 'jumper';

/** The two sides of a link that does not hold. */
export interface Gap {
  network: Network;
  from: Terminal;
  /** The lesson's own choice is first. */
  targets: Terminal[];
}

/** Moves of a lead to a hole beside its own that would join the two sides. */
export function slipMoves(gap: Gap): Command[] {
  const { bench } = gap.network;
  return leadMoves(gap, ({ at }, hole) => at !== undefined && isNearby(bench, at, hole));
}

/** Moves of a jumper's end that touches nothing, however far. One that feeds a rail is left where it is. */
export function jumperMoves(gap: Gap): Command[] {
  const columns = leadsOf(gap.network.bench).map(({ at }) => at && columnOf(at));
  const isAlone = (column?: string) => column !== undefined && columns.indexOf(column) === columns.lastIndexOf(column);
  return leadMoves(gap, ({ part, at }) => isJumper(part) && (at === undefined || isAlone(columnOf(at))));
}

/** New jumpers between the two sides, beginning beyond the last resistor. */
export function newJumpers({ network, from, targets }: Gap): Command[] {
  const [target = from] = targets;
  const spot = spotFinder(network);
  const color = colorFor(splitTerminal(target)[1]);
  return [...network.reach(from).nets].reverse().flatMap((net): Command[] => {
    const start = nearest(network, spot(net), target) ?? network.nets.pinsOn(net)[0];
    const end = start && nearest(network, railsFirst(spot(network.netOf(target))), start);
    if (!start) return [];
    const part = nextPartId(network.bench, 'jumper');
    return [{ do: 'place_part', part, type: 'jumper', attrs: { color }, leads: { 1: start, 2: end ?? target } }];
  });
}

/** A wire to a rail or a pin is easier to follow than one into another part's column. */
function railsFirst(holes: Terminal[]): Terminal[] {
  const outside = holes.filter((hole) => !columnOf(hole));
  return outside.length > 0 ? outside : holes;
}

/** Where a lead is now, if it is plugged in. */
interface Lead {
  part: Part;
  pin: string;
  at: Terminal | undefined;
}

/** For each lead on one side, its best move to the other. */
function leadMoves({ network, from, targets }: Gap, allowed: (lead: Lead, hole: Terminal) => boolean): Command[] {
  const near = [...network.reach(from).nets].reverse();
  const targetNets = targets.map((target) => network.netOf(target));
  const beforeResistors = targetNets.flatMap((net) => network.bridgesFrom(net).map(({ farNet }) => farNet));
  const far = [...new Set([...targetNets, ...beforeResistors])].slice(0, MOST_PLACES);
  const otherSide = ({ part, pin }: Lead) => {
    const net = network.netOf(`${part.id}:${pin}`);
    if (near.includes(net)) return far;
    return far.includes(net) ? near : [];
  };

  const spot = spotFinder(network);
  const leads = leadsOf(network.bench).filter((lead) => otherSide(lead).length > 0);
  return leads.slice(0, MOST_PLACES).flatMap((lead): Command[] => {
    const { part, pin, at = `${part.id}:${pin}` } = lead;
    for (const net of otherSide(lead)) {
      const holes = spot(net).filter((hole) => allowed(lead, hole));
      const to = nearest(network, holes, at);
      if (to) return [{ do: 'attach_lead', part: part.id, pin, to }];
    }
    return [];
  });
}

/** Jumpers come first, since moving a wire is easier than bending a leg. A board's legs do not bend at all. */
function leadsOf({ parts }: Bench): Lead[] {
  const leads = (part: Part, pins: string[]) => pins.map((pin) => ({ part, pin, at: part.leads[pin] }));
  return [
    ...parts.filter(isJumper).flatMap((part) => leads(part, ['1', '2'])),
    ...parts
      .filter((part) => !isJumper(part) && !isBoard(part))
      .flatMap((part) => leads(part, Object.keys(part.leads))),
  ];
}

/** Gives the empty holes of a net. */
function spotFinder({ bench, nets }: Network): (net: NetId) => Terminal[] {
  const taken = leadsByTerminal(bench.parts);
  const found = new Map<NetId, Terminal[]>();
  const isFree = (hole: Terminal) => isSocket(bench, hole) && !taken.has(hole) && !isUnderBoard(bench, hole);
  return (net) => remembered(found, net, () => nets.terminalsOn(net).filter(isFree));
}

function nearest({ bench }: Network, holes: Terminal[], to: Terminal): Terminal | undefined {
  if (holes.length < 2) return holes[0];
  const origin = terminalPosition(bench, to);
  const distance = (hole: Terminal) => {
    const position = terminalPosition(bench, hole);
    return origin && position ? distanceBetween(origin, position) : 0;
  };
  const measured = holes.map((hole) => ({ hole, distance: distance(hole) }));
  return measured.sort((a, b) => a.distance - b.distance)[0]?.hole;
}

/** Names the strip of five that a hole is in. */
function columnOf(terminal: Terminal): string | undefined {
  const [breadboard, name] = splitTerminal(terminal);
  const hole = parseHole(name);
  return hole && 'column' in hole ? `${breadboard}:${hole.column}${hole.half}` : undefined;
}

function colorFor(pin: string): string {
  if (pin.startsWith('GND')) return 'black';
  return /^(5V|3V3|VBUS)$/.test(pin) ? 'red' : 'green';
}
