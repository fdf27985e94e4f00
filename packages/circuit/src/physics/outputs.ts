/** A brightness runs from 0 to 1 as the eye sees it. Currents are averaged as the eye does, so PWM is steady. */
export type PartOutput =
  | { kind: 'board'; powered: boolean; led: number }
  | { kind: 'led'; milliamps: number; brightness: number }
  | { kind: 'rgb'; red: number; green: number; blue: number }
  /** `angle` is where the arm points: the `shaft`, from 0 to 180 degrees, plus the horn's offset. */
  | { kind: 'servo'; powered: boolean; angle: number; shaft: number; moving: boolean }
  /** `hertz` is 0 in silence. `volume` runs from 0 to 1. */
  | { kind: 'buzzer'; hertz: number; volume: number }
  /** Eight brightnesses a digit, left to right: A to G, then the point. */
  | { kind: 'segments'; segments: number[]; colon: number }
  | LcdOutput
  /** `active` is the sensor's own digital output. */
  | { kind: 'sensor'; powered: boolean; active: boolean };

export interface LcdOutput {
  kind: 'lcd';
  powered: boolean;
  /** The character codes on show, row by row. */
  characters: number[];
  /** The dots of codes 0 to 7 (and 8 to 15): eight rows each, with the leftmost dot in bit 4. */
  glyphs: number[];
  cursor: { column: number; row: number; underline: boolean; blink: boolean } | null;
  backlight: number;
  /** At 0 the text cannot be seen. */
  contrast: number;
}

/** By part id. Parts with nothing to show have no entry. */
export type PartOutputs = Map<string, PartOutput>;

export type ComplaintReason =
  /** Pulses come too often for a servo, as from `analogWrite`. The value is in Hz. */
  | 'servo-pulse-rate'
  /** Pulses are too short or too long for a servo. The value is in µs. */
  | 'servo-pulse-width'
  /** A passive buzzer gets a steady level and only clicks. The value is in V. */
  | 'steady-on-passive-buzzer'
  /** A sonar's trigger pulse is too short. The value is in µs. */
  | 'trigger-too-short'
  /** A display gets text and has had no instruction. */
  | 'lcd-not-started';

/** A signal that a part got and cannot use. */
export interface Complaint {
  part: string;
  pin: string;
  reason: ComplaintReason;
  value: number;
  /** When it first happened. */
  ms: number;
  count: number;
}
