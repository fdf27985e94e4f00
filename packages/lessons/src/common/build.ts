import type { Command } from '@benchroom/circuit';
import { type KitItem, resistors, SERVO, SONAR } from './kit';

/** The Uno lies below the breadboard, with pin 9 under column 16. */
export const BARE_BENCH: Command[] = [
  { do: 'place_part', part: 'bb1', type: 'wokwi-breadboard-half', x: 0, y: 0 },
  { do: 'place_part', part: 'uno', type: 'wokwi-arduino-uno', x: 6.8, y: 240 },
];

/** Holes of the lower half and its rails. */
export const hole = (row: string, column: number) => `bb1:${column}b.${row}`;
const plusRail = (index: number) => `bb1:bp.${index}`;
export const minusRail = (index: number) => `bb1:bn.${index}`;

export function wire(part: string, color: string, from: string, to: string): Command {
  return { do: 'place_part', part, type: 'jumper', attrs: { color }, leads: { 1: from, 2: to } };
}

export function placeAt(part: string, { type, attrs }: KitItem, x: number, y: number): Command {
  return { do: 'place_part', part, type, attrs, x, y };
}

/** The short leg goes in `column`, the long leg in the next. */
export function seatLed(part: string, { type, attrs }: KitItem, column: number): Command {
  return { do: 'place_part', part, type, attrs, leads: { C: hole('f', column), A: hole('f', column + 1) } };
}

/** From `column` to the sixth after it. */
export function seatResistor(part: string, column: number): Command {
  const { type, attrs } = resistors(1);
  return { do: 'place_part', part, type, attrs, leads: { 1: hole('h', column), 2: hole('h', column + 6) } };
}

interface Lamp {
  /** Tells the parts of this lamp from those of the others. */
  number: number;
  column: number;
  /** The board's pin, or a hole beside it. */
  from: string;
  color: string;
  ground: string;
}

/** An LED, its resistor and two wires, in eight columns. */
export function lamp(led: KitItem, { number, column, from, color, ground }: Lamp): Command[] {
  return [
    seatLed(`led${number}`, led, column),
    seatResistor(`r${number}`, column + 1),
    wire(`signal${number}`, color, from, hole('j', column + 7)),
    wire(`ground${number}`, 'black', hole('j', column), ground),
  ];
}

export const POWERED_SONAR: Command[] = [
  wire('plus', 'red', 'uno:5V', plusRail(1)),
  wire('minus', 'black', 'uno:GND.1', minusRail(9)),
  placeAt('sonar1', SONAR, 360, 19.2),
  wire('sonar-plus', 'red', 'sonar1:VCC', plusRail(25)),
  wire('sonar-minus', 'black', 'sonar1:GND', minusRail(25)),
];

export const sonarSignals = (echoPin: string): Command[] => [
  wire('trig', 'purple', 'sonar1:TRIG', 'uno:8'),
  wire('echo', 'blue', 'sonar1:ECHO', `uno:${echoPin}`),
];

export const wiredServo = (attrs: Record<string, string>): Command[] => [
  placeAt('servo1', { ...SERVO, attrs }, 384, 288),
  wire('servo-minus', 'black', 'servo1:GND', minusRail(23)),
  wire('servo-plus', 'red', 'servo1:V+', plusRail(21)),
  wire('servo-signal', 'orange', 'servo1:PWM', 'uno:9'),
];
