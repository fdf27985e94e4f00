/** What a pin is for, seen from its own part. */
export type PinRole =
  | 'supply'
  | 'ground'
  /** A board's or a battery's pin that gives power. */
  | 'source'
  /** A board's pin that the firmware controls. */
  | 'io'
  | 'digital-in'
  | 'digital-out'
  | 'analog-in'
  | 'analog-out'
  | 'servo-signal'
  | 'one-wire'
  | 'sda'
  | 'scl'
  | 'anode'
  | 'cathode'
  /** Either end of a resistance or a coil. */
  | 'end'
  | 'wiper'
  | 'contact'
  | 'unused';

export interface PinSpec {
  role: PinRole;
  /** The part does its job with this pin left loose. */
  optional?: boolean;
  /** An input that is usually wired to ground, and not to a pin. */
  usuallyGrounded?: boolean;
  /** It sets a display's contrast. The simulation does without it, as Wokwi's diagrams expect, but no real one does. */
  setsContrast?: boolean;
  /** In either direction. */
  maxAmps?: number;
  /** Above the part's own ground. */
  maxVolts?: number;
}

/** The power that a part needs. Below `minVolts` it does nothing. */
export interface SupplySpec {
  plus: string;
  minus: string;
  minVolts: number;
  maxVolts: number;
  /** At rest, on 5 V. This is what the solver draws. */
  amps: number;
  /** At work, such as a servo's motor when it starts. */
  peakAmps: number;
}

/** The power that a part gives. */
export interface SourceSpec {
  plus: string;
  minus: string;
  volts: number;
  ohms: number;
  maxAmps: number;
}

/** A way for current through a part. A `light` and a polarised `sounder` work only from `from` to `to`. */
export interface PathSpec {
  kind: 'resistance' | 'light' | 'switch' | 'sounder';
  from: string;
  to: string;
  polarised: boolean;
  /** With less, it cannot be seen or heard. */
  minAmps?: number;
  maxAmps?: number;
  maxWatts?: number;
  maxVolts?: number;
}

export type InputName =
  'pressed' | 'position' | 'distance' | 'motion' | 'light' | 'temperature' | 'moisture' | 'humidity';

/** Something that the world does to a part. */
export interface InputSpec {
  name: InputName;
  /** A `momentary` input is 1 only while it is held, and a `toggle` stays at 0 or 1. */
  control: 'momentary' | 'toggle' | 'linear' | 'logarithmic';
  min: number;
  max: number;
  step: number;
  unit: '' | '%' | 'cm' | 'lx' | '°C';
  /** As the part's attrs set it. */
  initial: number;
}

/** A number among the part's outputs that can be followed over time. */
export interface ReadingSpec {
  name: string;
  unit: '' | 'mA' | '°' | 'Hz';
}

/** The facts about one part, as plain data, so that a rule need not know the part by name. */
export interface Datasheet {
  /** Of pins that are joined inside the part, only the first is listed. */
  pins: Record<string, PinSpec>;
  supply?: SupplySpec;
  sources?: SourceSpec[];
  paths?: PathSpec[];
  inputs?: InputSpec[];
  readings?: ReadingSpec[];
}
