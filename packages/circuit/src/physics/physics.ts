import type { Datasheet, InputSpec } from './datasheet';
import type { ComplaintReason, PartOutput } from './outputs';
import type { CircuitState } from './state';

/** A part's attrs, with the default for any that is missing or unreadable. */
export interface Settings {
  text(name: string): string;
  number(name: string): number;
  /** The range and value of a number attr. */
  span(name: string): Pick<InputSpec, 'min' | 'max' | 'step' | 'initial'>;
}

/** How a kind of part works. It reaches the solver and the clock only through what it is handed. */
export interface Physics {
  datasheet(attrs: Settings): Datasheet;
  /** Adds what is inside the part. The datasheet's supply current and sources are there already. */
  model?(inside: Inside, attrs: Settings): void;
  /** Starts what the part does over time, and returns how to tell what it shows. */
  behave?(live: Live, attrs: Settings): (() => PartOutput) | undefined;
  /** Present on a board. */
  chip?: ChipSpec;
}

/** What a board's code is written in. */
export type CodeLanguage = 'arduino' | 'python';

/** A board's chip, and where it is brought out. Each `io` pin has a control of its own name, holding one of `DRIVES`. */
export interface ChipSpec {
  language: CodeLanguage;
  /** In the chip's order. */
  io: readonly string[];
  /** By ADC channel. */
  analog: readonly string[];
  supply: string;
  ground: string;
  reference: string;
  /** While any of these is low, the chip stops. */
  resets: readonly string[];
  /** The pin of the board's own LED. */
  led: string;
  /** The level of a high output. */
  volts: number;
  /** With less supply than this, the chip stops. */
  minVolts: number;
  /** An input's thresholds, as shares of the supply. */
  fallsAt: number;
  risesAt: number;
  /** From the end of a reset to the start of the program. */
  startUpMs: number;
  /** The widest groups are first. */
  groups: readonly PinGroup[];
}

/** The amps that some pins may give together, and take together. */
export interface PinGroup {
  pins: readonly string[];
  gives?: number;
  takes?: number;
}

/** A function is read again for each solve, and may depend only on controls and on `powered`. */
export type Quantity = number | (() => number);

export interface DiodeSpec {
  saturationAmps: number;
  ideality: number;
  ohms: number;
}

export interface Inside {
  /** `Infinity` is an open contact. */
  resistor(from: string, to: string, ohms: Quantity): void;
  diode(anode: string, cathode: string, spec: DiodeSpec): void;
  source(plus: string, minus: string, volts: Quantity, ohms: Quantity): void;
  /** A number that changes the circuit. One named as an input follows that input; any other starts at 0. */
  control(name: string): { readonly value: number };
  powered(): boolean;
}

export interface Signal {
  readonly high: boolean;
}

export interface I2cDevice {
  sda: string;
  scl: string;
  address: number;
  write(byte: number): void;
  read(): number;
}

export interface Live {
  /** The part's id. */
  readonly id: string;
  /** Simulated time. */
  readonly micros: number;
  /** Returns a way to cancel. */
  after(micros: number, event: () => void): () => void;
  /** Seeded, from 0 up to 1. */
  random(): number;

  readonly state: CircuitState;
  /** The average over the last moments, as an eye takes it. */
  mean(measure: (state: CircuitState) => number): number;
  /** Follows a test of the circuit, which is made once for each state. `undefined` keeps the last answer. */
  watch(test: (state: CircuitState) => boolean | undefined, onChange?: (high: boolean) => void): Signal;
  /** A logic input, against the supply's minus. It is low while it floats or the part is unpowered. */
  listen(pin: string, onEdge?: (high: boolean) => void): Signal;
  readonly powered: boolean;

  /** Returns a way to set one of the model's controls. */
  control(name: string): (value: number) => void;
  input(name: string): number;
  /** Takes over an input: the control of that name then changes only when the part sets it. */
  onInput(name: string, listener: (value: number) => void): void;
  joinI2c(device: I2cDevice): void;

  complain(pin: string, reason: ComplaintReason, value: number): void;
  withdraw(reason: ComplaintReason): void;
}
