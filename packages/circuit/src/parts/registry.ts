import { ownValue, type Part } from '../bench/bench';
import { readAttr, type AttrSpec } from './attrs';
import { battery } from './battery';
import { nano, uno } from './boards';
import { fullBreadboard, halfBreadboard, miniBreadboard } from './breadboards';
import { activeBuzzer, passiveBuzzer } from './buzzers';
import type { PartDefinition } from './definition';
import { dht22 } from './dht22';
import { hcSr04 } from './hc-sr04';
import { jumper } from './jumper';
import { lcd1602 } from './lcd1602';
import { led } from './led';
import { lightSensor, photoresistor } from './photoresistors';
import { pico, picoBoard, picoW } from './picos';
import { pir } from './pir';
import { potentiometer, slidePotentiometer } from './potentiometers';
import { pushbutton, smallPushbutton } from './pushbuttons';
import { resistor } from './resistor';
import { rgbLed } from './rgb-led';
import { servo } from './servo';
import { sevenSegment } from './seven-segment';
import { createShape, type Shape } from './shape';
import { slideSwitch } from './slide-switch';
import { soilProbe } from './soil-probe';
import { groundSymbol, supplySymbol, textLabel } from './symbols';
import { thermistor } from './thermistor';
import { tmp36 } from './tmp36';

export const PART_DEFINITIONS: readonly PartDefinition[] = [
  uno,
  nano,
  pico,
  picoBoard,
  picoW,
  miniBreadboard,
  halfBreadboard,
  fullBreadboard,
  jumper,
  resistor,
  led,
  rgbLed,
  pushbutton,
  smallPushbutton,
  slideSwitch,
  potentiometer,
  slidePotentiometer,
  photoresistor,
  lightSensor,
  thermistor,
  tmp36,
  pir,
  soilProbe,
  hcSr04,
  servo,
  passiveBuzzer,
  activeBuzzer,
  sevenSegment,
  lcd1602,
  dht22,
  battery,
  groundSymbol,
  supplySymbol,
  textLabel,
];

const BY_TYPE = new Map(PART_DEFINITIONS.map((definition) => [definition.type, definition]));
const UNKNOWN_SHAPE = createShape(96, 57.6, []);

/** A part that need not be on a bench yet. */
export type PartKind = Pick<Part, 'type' | 'attrs'>;

export function partDefinition(type: string): PartDefinition | undefined {
  return BY_TYPE.get(type);
}

export const categoryOf = (part: { type: string }) => partDefinition(part.type)?.category;

/** A part of an unknown type is a plain box. */
export function shapeOf(part: PartKind): Shape {
  return partDefinition(part.type)?.shape(part.attrs) ?? UNKNOWN_SHAPE;
}

/** A part of an unknown type may have any pin. */
export function hasPin(part: PartKind, pin: string): boolean {
  return partDefinition(part.type)?.shape(part.attrs).pins.has(pin) ?? true;
}

export function attrSpec(type: string, name: string): AttrSpec | undefined {
  return ownValue(partDefinition(type)?.attrs ?? {}, name);
}

/** The attr's value in its plain form, or its default if it is not set. Undefined if it is unreadable. */
export function attrOf(part: PartKind, name: string): string | undefined {
  const spec = attrSpec(part.type, name);
  const text = ownValue(part.attrs, name);
  if (!spec) return text;
  return text ? readAttr(spec, text) : spec.default;
}

/** A number or resistance attr. Undefined if it is unreadable. */
export function numberAttr(part: PartKind, name: string): number | undefined {
  const text = attrOf(part, name);
  return text ? Number(text) : undefined;
}
