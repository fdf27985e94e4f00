import {
  categoryOf,
  type Datasheet,
  datasheetOf,
  type NetId,
  type Nets,
  type Part,
  type PartDefinition,
  type PathSpec,
  type PinSpec,
  shapeOf,
  type Terminal,
} from '@benchroom/circuit';

export interface Pin {
  device: Device;
  name: string;
  terminal: Terminal;
  spec: PinSpec;
  net: NetId;
}

/** One of a part's ways for current, between two nets. */
export interface Link {
  device: Device;
  path: PathSpec;
  from: Pin;
  to: Pin;
}

/** A part with a datasheet, and the nets that its pins are on. */
export class Device {
  readonly id: string;
  readonly pins: Pin[];
  readonly links: Link[];

  constructor(
    readonly part: Part,
    readonly category: PartDefinition['category'],
    readonly sheet: Datasheet,
    nets: Nets,
  ) {
    this.id = part.id;
    this.pins = Object.entries(sheet.pins).map(([name, spec]) => {
      const terminal = `${part.id}:${name}`;
      return { device: this, name, terminal, spec, net: nets.netOf(terminal) };
    });
    this.links = (sheet.paths ?? []).map((path) => ({
      device: this,
      path,
      from: this.pin(path.from),
      to: this.pin(path.to),
    }));
  }

  pin(name: string): Pin {
    const pin = this.pins.find((candidate) => candidate.name === name);
    if (!pin) throw new Error(`The datasheet of ${this.part.type} names a pin ${name} that it does not list`);
    return pin;
  }

  /** A button, a switch, a knob or a bare sensor: its own resistance is what changes. */
  get isVariable(): boolean {
    return !this.sheet.supply && this.sheet.inputs !== undefined && this.links.length > 0;
  }

  /** The wiper of a potentiometer, or the middle leg of a two-way switch. */
  get middle(): Pin | undefined {
    const [first, second] = this.links;
    if (!first || !second || !this.isVariable) return undefined;
    return [first.from, first.to].find((pin) => pin === second.from || pin === second.to);
  }
}

/** A symbol is only a net to the solver. Here it gets a pin, so that it can be named like any other source. */
function symbolSheet(part: Part): Datasheet {
  const names = [...shapeOf(part).pins.keys()];
  return { pins: Object.fromEntries(names.map((name) => [name, { role: name === 'GND' ? 'ground' : 'source' }])) };
}

export function deviceOf(part: Part, nets: Nets): Device | undefined {
  const category = categoryOf(part);
  const sheet = category === 'symbol' ? symbolSheet(part) : datasheetOf(part);
  return category && sheet && new Device(part, category, sheet, nets);
}

export const isLoad = ({ path }: Link) => path.kind === 'light' || path.kind === 'sounder';
export const isFixedResistor = ({ path, device }: Link) => path.kind === 'resistance' && !device.sheet.inputs;
export const isPowerPin = ({ spec }: Pin) => spec.role === 'supply' || spec.role === 'ground';
export const isOutputPin = ({ spec }: Pin) => spec.role === 'digital-out' || spec.role === 'analog-out';

/** A pin by which a powered module sends or takes a signal. */
export function isSignalPin(pin: Pin): boolean {
  const { device, spec } = pin;
  const onPath = device.links.some(({ from, to }) => from === pin || to === pin);
  return (
    device.category === 'component' && !!device.sheet.supply && !isPowerPin(pin) && !onPath && spec.role !== 'unused'
  );
}
