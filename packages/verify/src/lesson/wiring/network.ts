import {
  type Bench,
  categoryOf,
  findPart,
  type NetId,
  type Nets,
  netsOf,
  type Part,
  shapeOf,
  splitTerminal,
  type Terminal,
} from '@benchroom/circuit';

const RESISTOR = 'wokwi-resistor';
/** A way is followed through no more than about this many. */
const MOST_RESISTORS = 10;

export const isBoard = (part: Part | undefined) => part !== undefined && categoryOf(part) === 'board';
export const terminalsOf = (part: Part): Terminal[] => [...shapeOf(part).pins.keys()].map((pin) => `${part.id}:${pin}`);

interface Bridge {
  part: Part;
  farNet: NetId;
}

interface Reach {
  /** Nearest first. */
  nets: Set<NetId>;
  resistors: Set<Part>;
}

/** The nets of one bench, with the questions that a lesson asks of them. Answers are kept, as binding asks many times. */
export class Network {
  readonly nets: Nets;
  private readonly netIds = new Map<Terminal, NetId>();
  private readonly reaches = new Map<NetId, Reach>();
  private readonly bridges = new Map<string, Bridge[]>();
  private readonly wiredNets: Set<NetId>;
  /** Nets with a pin of a board on them. */
  readonly boardNets: Set<NetId>;

  constructor(readonly bench: Bench) {
    this.nets = netsOf(bench);
    const plugs = bench.parts.flatMap((part) => Object.values(part.leads));
    this.wiredNets = new Set(plugs.map((plug) => this.netOf(plug)));
    const boardPins = bench.parts.filter(isBoard).flatMap(terminalsOf);
    this.boardNets = new Set(boardPins.map((pin) => this.netOf(pin)));
  }

  netOf(terminal: Terminal): NetId {
    return remembered(this.netIds, terminal, () => this.nets.netOf(terminal));
  }

  /** Is the pin plugged into anything, or anything into it? */
  isWired(terminal: Terminal): boolean {
    return this.wiredNets.has(this.netOf(terminal));
  }

  partOf(terminal: Terminal): Part | undefined {
    return findPart(this.bench, splitTerminal(terminal)[0]);
  }

  /** Where a pin leads, directly or through resistors. A way ends at the board. */
  reach(terminal: Terminal): Reach {
    const start = this.netOf(terminal);
    return remembered(this.reaches, start, () => {
      const reach: Reach = { nets: new Set([start]), resistors: new Set() };
      for (const net of reach.nets) {
        if (reach.resistors.size > MOST_RESISTORS) break;
        if (this.boardNets.has(net)) continue;
        for (const { part, farNet } of this.bridgesFrom(net).slice(0, MOST_RESISTORS)) {
          reach.nets.add(farNet);
          reach.resistors.add(part);
        }
      }
      return reach;
    });
  }

  /** Two-legged parts of a type that have one leg on this net and the other elsewhere. */
  bridgesFrom(net: NetId, type = RESISTOR): Bridge[] {
    return remembered(this.bridges, `${type} ${net}`, () =>
      this.nets.pinsOn(net).flatMap((pin) => {
        const part = this.partOf(pin);
        if (part?.type !== type) return [];
        const farNet = terminalsOf(part)
          .map((leg) => this.netOf(leg))
          .find((other) => other !== net);
        return farNet === undefined ? [] : [{ part, farNet }];
      }),
    );
  }
}

export function remembered<Key, Value>(known: Map<Key, Value>, key: Key, find: () => Value): Value {
  let value = known.get(key);
  if (value === undefined) known.set(key, (value = find()));
  return value;
}
