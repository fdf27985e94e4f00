import type { PinDrive } from '../chip';
import { PC } from '../cpu/memory';
import { type Port, PORTS, REGISTERS } from '../registers';
import { type Bus, Peripheral } from './peripheral';

const PUD = 0x10;

/** The side of a port that a reset leaves alone. Each number has a bit for each pin. */
class PortWires {
  /** What the host says that the pins read. */
  levels = 0;
  outputs = 0;
  /** Driven high, or pulled up. */
  highs = 0;
  /** The word addresses of the instructions that have read the port. */
  readonly readers = new Set<number>();

  constructor(readonly port: Port) {}

  drive(bit: number): PinDrive {
    const high = (this.highs >> bit) & 1;
    if ((this.outputs >> bit) & 1) return high ? 'high' : 'low';
    return high ? 'pull-up' : 'input';
  }
}

/** Hears of the pins of a port whose levels have changed, and of all its levels. */
export type LevelListener = (changed: number, levels: number) => void;

export class GpioPort extends Peripheral {
  readonly listeners: LevelListener[] = [];
  private readonly PIN: number;
  private readonly DDR: number;
  private readonly PORT: number;
  private readonly pinMask: number;
  /** Pins whose level comes from a timer, and those levels. */
  private timed = 0;
  private timedLevels = 0;
  private transmitting = 0;
  private receiving = 0;

  constructor(
    bus: Bus,
    readonly wires: PortWires,
  ) {
    super(bus);
    const { input, width } = wires.port;
    [this.PIN, this.DDR, this.PORT] = [input, input + 1, input + 2];
    this.pinMask = (1 << width) - 1;
    this.attachSetting(this.DDR, 0xff, () => this.refresh());
    this.attachSetting(this.PORT, 0xff, () => this.refresh());
    this.io.attach(this.PIN, {
      read: () => {
        wires.readers.add(this.memory.get(PC));
        return this.get(this.PIN);
      },
      write: (_, ones) => this.io.write(this.PORT, this.get(this.PORT) ^ ones),
      foresee: () => Infinity,
    });
  }

  setLevel(bit: number, high: boolean): void {
    this.wires.levels = high ? this.wires.levels | (1 << bit) : this.wires.levels & ~(1 << bit);
    this.sense();
  }

  /** Gives a pin's level to a timer's compare output or, with no level, back to PORT. */
  setTimed(bit: number, high: boolean | undefined): void {
    const mask = 1 << bit;
    this.timed = high === undefined ? this.timed & ~mask : this.timed | mask;
    this.timedLevels = high ? this.timedLevels | mask : this.timedLevels & ~mask;
    this.refresh();
  }

  /** The USART takes its pins whatever DDR says. */
  setSerialPins(transmitting: number, receiving: number): void {
    this.transmitting = transmitting;
    this.receiving = receiving;
    this.refresh();
  }

  refresh(): void {
    const { wires } = this;
    const port = this.get(this.PORT);
    const outputs = (this.get(this.DDR) | this.transmitting) & ~this.receiving & this.pinMask;
    const driven = (port & ~this.timed) | this.timedLevels | this.transmitting;
    const pulledUp = this.get(REGISTERS.MCUCR, PUD) ? 0 : port;
    const highs = ((driven & outputs) | (pulledUp & ~outputs)) & this.pinMask;
    let changed = (outputs ^ wires.outputs) | (highs ^ wires.highs);
    wires.outputs = outputs;
    wires.highs = highs;
    for (; changed !== 0; changed &= changed - 1) {
      const bit = 31 - Math.clz32(changed & -changed);
      this.host.pinChanged?.(wires.port.firstPin + bit, wires.drive(bit));
    }
    this.sense();
  }

  private sense(): void {
    const { outputs, highs, levels } = this.wires;
    const sensed = (highs & outputs) | (levels & ~outputs);
    const changed = sensed ^ this.get(this.PIN);
    if (changed === 0) return;
    this.put(this.PIN, sensed);
    for (const listener of this.listeners) listener(changed, sensed);
  }
}

export interface Pin {
  port: GpioPort;
  bit: number;
}

export const createWires = () => PORTS.map((port) => new PortWires(port));

/** All three ports. */
export class Gpio extends Peripheral {
  readonly ports: GpioPort[];
  /** By Arduino's numbers. */
  readonly pins: Pin[];

  constructor(bus: Bus, wires: PortWires[]) {
    super(bus);
    this.ports = wires.map((each) => new GpioPort(bus, each));
    this.pins = this.ports.flatMap((port) =>
      Array.from({ length: port.wires.port.width }, (_, bit) => ({ port, bit })),
    );
    this.attachSetting(REGISTERS.MCUCR, PUD, () => this.refresh());
  }

  pin(number: number): Pin {
    const pin = this.pins[number];
    if (!pin) throw new RangeError(`There is no pin ${number}`);
    return pin;
  }

  onEdge(number: number, listener: (high: boolean) => void): void {
    const { port, bit } = this.pin(number);
    port.listeners.push((changed, levels) => {
      if ((changed >> bit) & 1) listener(((levels >> bit) & 1) === 1);
    });
  }

  refresh(): void {
    for (const port of this.ports) port.refresh();
  }
}
