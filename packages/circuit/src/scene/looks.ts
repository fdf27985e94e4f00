import { type Bounds, type Pose, toBench } from '../bench/geometry';
import { attrOf, categoryOf, type PartKind, shapeOf } from '../parts/registry';
import type { Point } from '../parts/shape';
import { boxAround, cornersOf } from './boxes';

/** What the bench needs to know of a part's artwork without loading it. */
interface Look {
  /** The solid part, which can be picked up and hides holes. The whole box if left out. */
  body?: [x: number, y: number, width: number, height: number];
  /** Its colour in a miniature, unless it has a colour of its own. */
  tint: string;
  round?: boolean;
  /** Its legs are soft wire. */
  bends?: boolean;
  /** The shaft of its knob. */
  dial?: Point;
  /** The pins that are marked + and −. */
  poles?: [plus: string, minus: string];
}

const PLASTIC = '#f6f3ea';
const MODULE = '#2f5f9e';
const BLACK = '#33373b';
const PICO: Look = { tint: '#1f7a45' };
const BUZZER: Look = { body: [0, 6, 64, 64], tint: BLACK, round: true, bends: true, poles: ['2', '1'] };

const LOOKS = new Map<string, Look>([
  ['wokwi-arduino-uno', { body: [14, 0, 260, 202], tint: '#2b6b99' }],
  ['wokwi-arduino-nano', { tint: '#1b7e84' }],
  ['wokwi-pi-pico', PICO],
  ['board-pi-pico', PICO],
  ['board-pi-pico-w', PICO],
  ['wokwi-breadboard-mini', { tint: PLASTIC }],
  ['wokwi-breadboard-half', { tint: PLASTIC }],
  ['wokwi-breadboard', { tint: PLASTIC }],
  ['wokwi-resistor', { body: [9, 0, 41, 11], tint: '#c99a63', round: true, bends: true }],
  ['wokwi-led', { body: [11, 8, 18, 26], tint: 'red', round: true, bends: true, poles: ['A', 'C'] }],
  ['wokwi-rgb-led', { body: [12, 7, 18, 26], tint: '#c9cdd2', round: true, bends: true }],
  ['wokwi-pushbutton', { body: [11, 0, 45, 45], tint: 'red', round: true }],
  ['wokwi-pushbutton-6mm', { body: [3, 0, 22, 23], tint: 'red', round: true }],
  ['wokwi-slide-switch', { body: [0, 0, 32, 24], tint: '#8b9096' }],
  ['wokwi-potentiometer', { body: [0, 0, 76, 63], tint: MODULE, dial: { x: 37.8, y: 30.2 } }],
  ['benchroom-photoresistor', { body: [2, 0, 25, 23], tint: '#d9803c', round: true, bends: true }],
  ['wokwi-photoresistor-sensor', { body: [0, 0, 155, 61], tint: MODULE }],
  ['wokwi-ntc-temperature-sensor', { body: [0, 0, 118, 72], tint: MODULE }],
  ['benchroom-tmp36', { body: [2, 0, 25, 23], tint: BLACK, bends: true }],
  ['wokwi-pir-motion-sensor', { body: [0, 0, 91, 74], tint: '#dfe3e6', round: true }],
  ['benchroom-soil-probe', { tint: BLACK }],
  ['wokwi-hc-sr04', { body: [0, 0, 170, 82], tint: MODULE }],
  ['wokwi-servo', { body: [6, 37, 164, 46], tint: '#6b7076' }],
  ['wokwi-buzzer', BUZZER],
  ['benchroom-active-buzzer', BUZZER],
  ['wokwi-7segment', { tint: BLACK }],
  ['wokwi-lcd1602', { tint: '#2d8a4e' }],
  ['wokwi-dht22', { body: [0, 0, 57, 90], tint: '#dfe3e6' }],
  ['benchroom-battery', { body: [0, 0, 172, 96], tint: BLACK }],
]);
const PLAIN: Look = { tint: '#9aa3a8' };

export const lookOf = (part: PartKind): Look => LOOKS.get(part.type) ?? PLAIN;

export const isBreadboard = (part: PartKind) => categoryOf(part) === 'breadboard';
export const isJumper = (part: PartKind) => part.type === 'jumper';
/** Boards and breadboards lie under everything else. */
export const isBase = (part: PartKind) => isBreadboard(part) || categoryOf(part) === 'board';

/** In the part's own drawing. */
export function bodyOf(part: PartKind): Bounds {
  const shape = shapeOf(part);
  const [x, y, width, height] = lookOf(part).body ?? [0, 0, shape.width, shape.height];
  return { x, y, width, height };
}

/** The upright box round the body, on the bench. */
export function bodyBounds(part: Pose): Bounds {
  return boxAround(cornersOf(bodyOf(part)).map((corner) => toBench(part, corner)));
}

/** Takes an SVG group from the part's own drawing to the bench. */
export function placement(part: Pose): string {
  const { width, height } = shapeOf(part);
  return `translate(${part.x} ${part.y}) rotate(${part.rotate} ${width / 2} ${height / 2})`;
}

/** Insulation as it looks, which is softer than the CSS colour of the same name. */
const PAINTS = new Map([
  ['red', '#e0392f'],
  ['green', '#23a047'],
  ['blue', '#2672e0'],
  ['yellow', '#f5c518'],
  ['orange', '#f58220'],
  ['purple', '#9049cf'],
  ['brown', '#8a5632'],
  ['black', '#33383c'],
  ['gray', '#8b9096'],
]);

export const paint = (color: string) => PAINTS.get(color) ?? color;

export const colorOf = (part: PartKind) => attrOf(part, 'color') ?? 'gray';
