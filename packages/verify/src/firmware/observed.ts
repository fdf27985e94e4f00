import type { Crash, Gap } from '@benchroom/avr';
import type { Complaint, Conditions } from '@benchroom/circuit';
import type { Intent } from '../code/intent';
import type { CoreFunction } from './probe';

/** Something that the firmware did with a pin. */
export type PinUse =
  /** It was given a mode. */
  | 'set-up'
  | 'output'
  | 'pull-up'
  | 'pull-down'
  | 'driven-high'
  | 'written'
  /** It was written high while it was an input, on a chip where that does nothing. */
  | 'raised-as-input'
  /** It has PWM of the program's own frequency, which may be meant for a servo. */
  | 'pulsed'
  /** `analogWrite` asked for something between off and on. */
  | 'dimmed'
  | 'tone'
  | 'servo'
  | 'read'
  | 'analog-read'
  /** It was the last that `analogRead` read before `randomSeed`. */
  | 'seed'
  /** Its whole port was read, and the code does not show which bits count. */
  | 'port-read'
  | 'sda'
  | 'scl'
  | 'serial';

export interface TimerClash {
  /** The pin that lost its timer. */
  pin: string;
  rival: 'servo' | 'tone' | 'second-tone' | 'other';
}

/** A `late-watchdog` was turned on after `setup`, which is how a sketch asks for a reset. */
export type Mishap = Crash | 'no-handler' | 'heap-full' | 'late-watchdog' | 'serial-not-begun';

/** What the firmware did while its inputs were tried. Pins have the board's names, such as `9`, `A0` and `GP15`. */
export interface Observed {
  ms: number;
  intent: Intent;
  uses: ReadonlyMap<string, ReadonlySet<PinUse>>;
  visits: { conditions: Conditions; ms: number }[];
  /** The circuit at moments when a pin was read, with how many such moments there were. */
  reads: { pin: string; conditions: Conditions; count: number }[];
  /** Which of the functions that tell something by running at all did run. */
  called: ReadonlySet<CoreFunction>;
  /** The I²C addresses that were written to. */
  busAddresses: readonly number[];
  /** What the sketch has code for, such as a `tone` or its whole `loop`, that nothing which was tried led to. */
  unreached: readonly CoreFunction[];
  /** `attachInterrupt` was given a number other than the chip's 0 and 1. */
  asksAbsentInterrupt: boolean;
  /** Hardware that it used and that is not emulated. The rest then proves nothing. */
  gaps: readonly Gap[];
  timerClashes: TimerClash[];
  complaints: Complaint[];
  mishaps: ReadonlyMap<Mishap, number>;
}

/** The sketch looks for serial input. What is typed is partly guessed, so some of what it would do may be unseen. */
export const awaitsTyping = ({ called }: Observed) => called.has('serialRead');

export function did({ uses }: Observed, { name }: { name: string }, ...any: PinUse[]): boolean {
  return any.some((use) => uses.get(name)?.has(use));
}
