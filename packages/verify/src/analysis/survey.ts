import {
  type Bench,
  categoryOf,
  chipOf,
  type ChipSpec,
  type CircuitState,
  type NetId,
  type Nets,
  netsOf,
  partDefinition,
  splitTerminal,
  type Terminal,
} from '@benchroom/circuit';
import { Circuit } from '@benchroom/circuit/simulation';
import { type Device, deviceOf, isOutputPin, type Link, type Pin } from './devices';
import { type Level, levelsOf, suppliesOf, type Supply } from './supplies';

/** A leg or a jumper's end, and what it is plugged into. */
export interface Lead {
  part: string;
  pin: string;
  to: Terminal;
  isJumper: boolean;
}

/** What is on one net. */
export interface Junction {
  net: NetId;
  pins: Pin[];
  links: Link[];
  leads: Lead[];
  level?: Level;
  /** The board's pins that the firmware can use. */
  io: Pin[];
  /** A module's output. */
  output?: Pin;
  /** A pin that nothing is known of, which may do anything. */
  stranger?: Terminal;
  /** A hole of a breadboard's power rail. */
  rail?: Terminal;
}

const USUAL_VOLTS = 5;
const RAIL_HOLE = /:[tb][pn]\.\d+$/;
const PASSIVE_CATEGORIES = ['breadboard', 'jumper', 'label'];

/** A bench as rules see it: its devices, and what meets on each net. */
export class Survey {
  readonly nets: Nets;
  readonly circuit: Circuit;
  readonly devices: Device[] = [];
  /** The devices other than boards and symbols. */
  readonly components: Device[];
  /** The board that runs the firmware. */
  readonly board: Device | undefined;
  readonly chip: ChipSpec | undefined;
  /** The board's come first, starting with the one at the level of its pins. */
  readonly supplies: Supply[];
  private readonly junctions = new Map<NetId, Junction>();
  private atRest: CircuitState | undefined;

  constructor(readonly bench: Bench) {
    this.nets = netsOf(bench);
    this.circuit = new Circuit(bench, this.nets);
    const strangers = new Set<string>();
    for (const part of bench.parts) {
      const device = deviceOf(part, this.nets);
      if (device) this.devices.push(device);
      else if (!PASSIVE_CATEGORIES.includes(categoryOf(part) ?? '')) strangers.add(part.id);
    }
    this.components = this.devices.filter(({ category }) => category === 'component');
    this.board = this.devices.find(({ category }) => category === 'board');
    this.chip = this.board && chipOf(this.board.part);
    this.supplies = suppliesOf(this.devices);

    for (const device of this.devices) this.addDevice(device);
    for (const [net, level] of levelsOf(this.supplies)) this.at(net).level = level;
    for (const pin of this.board?.pins ?? []) this.feedBackwards(pin);
    this.addLeads(strangers);
  }

  /** With every pin an input, and every button and knob as the bench has it. */
  get rest(): CircuitState {
    return (this.atRest ??= this.circuit.solve({}));
  }

  /** The level of a high pin. */
  get logicVolts(): number {
    return this.chip?.volts ?? USUAL_VOLTS;
  }

  /** The board's 5 V or, with no board, the first supply. */
  get strongestSupply(): Supply | undefined {
    const own = this.supplies.filter(({ plus }) => plus.device === this.board);
    return own.toSorted((a, b) => b.volts - a.volts)[0] ?? this.supplies[0];
  }

  at(net: NetId): Junction {
    let junction = this.junctions.get(net);
    if (!junction) this.junctions.set(net, (junction = { net, pins: [], links: [], leads: [], io: [] }));
    return junction;
  }

  /** Whether a pin meets no pin of another part. */
  reachesNothing({ net, device }: Pin): boolean {
    const { pins, stranger } = this.at(net);
    return !stranger && pins.every((pin) => pin.device === device);
  }

  /** Whether a pin was left alone on purpose: it reaches nothing, and no wire or rail says that it should. */
  isBare(pin: Pin): boolean {
    const { leads, rail } = this.at(pin.net);
    return this.reachesNothing(pin) && !rail && !leads.some(({ isJumper }) => isJumper);
  }

  /** The hole that a leg sits in, if it does. */
  holesOf({ net, device, name }: Pin): Terminal[] {
    const own = this.at(net).leads.filter(({ part, pin }) => part === device.id && pin === name);
    return own.map(({ to }) => to);
  }

  private addDevice(device: Device): void {
    for (const pin of device.pins) {
      const junction = this.at(pin.net);
      const { role } = pin.spec;
      junction.pins.push(pin);
      if (isOutputPin(pin)) junction.output = pin;
      if (device.category !== 'board' || role === 'source' || role === 'ground') continue;
      if (device === this.board && (role === 'io' || role === 'analog-in')) junction.io.push(pin);
      else junction.stranger = pin.terminal;
    }
    for (const link of device.links) {
      this.at(link.from.net).links.push(link);
      if (link.to.net !== link.from.net) this.at(link.to.net).links.push(link);
    }
  }

  /** VIN or VSYS is no supply of its own, but has a voltage while the board is powered. */
  private feedBackwards({ spec, net, terminal }: Pin): void {
    const main = this.strongestSupply;
    if (spec.role !== 'source' || !main) return;
    this.at(net).level ??= { pin: terminal, volts: main.volts, ground: main.minus.net };
  }

  private addLeads(strangers: ReadonlySet<string>): void {
    for (const part of this.bench.parts) {
      for (const [pin, to] of Object.entries(part.leads)) {
        const junction = this.at(this.nets.netOf(to));
        junction.leads.push({ part: part.id, pin, to, isJumper: part.type === 'jumper' });
        if (RAIL_HOLE.test(to)) junction.rail ??= to;
        if (strangers.has(part.id)) junction.stranger = `${part.id}:${pin}`;
        if (strangers.size > 0 && strangers.has(splitTerminal(to)[0])) junction.stranger = to;
      }
    }
  }
}

export function unsupportedTypes(bench: Bench): string[] {
  return [...new Set(bench.parts.map(({ type }) => type).filter((type) => !partDefinition(type)))].sort();
}
