import type { PinSpec } from '../physics/datasheet';
import { brightnessOf, ledOf, sharedLightPath } from '../physics/light';
import type { Physics, Settings } from '../physics/physics';
import { choice, color } from './attrs';
import type { PartDefinition } from './definition';
import { createShape, pinRow } from './shape';

function display(digits: number, x: number, top: string[], bottom: string[], joins?: string[][]) {
  return createShape(47.43 * digits, 83, [...pinRow('leg', top, x, 3.78), ...pinRow('leg', bottom, x, 71.82)], joins);
}

const ONE_DIGIT = display(1, 4.52, ['G', 'F', 'COM.2', 'A', 'B'], ['E', 'D', 'COM.1', 'C', 'DP'], [['COM.1', 'COM.2']]);
const MORE_DIGITS = new Map([
  ['2', display(2, 28.24, ['A', 'B', 'DIG1', 'DIG2', 'F'], ['C', 'DP', 'E', 'D', 'G'])],
  ['3', display(3, 47.16, ['DIG1', 'A', 'F', 'DIG2', 'DIG3', 'B'], ['E', 'D', 'DP', 'C', 'G'])],
  ['4', display(4, 66.07, ['DIG1', 'A', 'F', 'DIG2', 'DIG3', 'B', 'CLN'], ['E', 'D', 'DP', 'C', 'G', 'DIG4', 'COM'])],
]);

const SEGMENTS = ['A', 'B', 'C', 'D', 'E', 'F', 'G', 'DP'];

function wiringOf(attrs: Settings) {
  const digits = attrs.number('digits');
  const commonIsAnode = attrs.text('common') === 'anode';
  const commons = digits === 1 ? ['COM.1'] : Array.from({ length: digits }, (_, index) => `DIG${index + 1}`);
  const segments = commons.flatMap((common) => SEGMENTS.map((pin) => sharedLightPath(common, pin, commonIsAnode)));
  const colon = digits === 4 ? sharedLightPath('COM', 'CLN', commonIsAnode) : undefined;
  return { commons, segments, colon, paths: colon ? [...segments, colon] : segments };
}

const physics: Physics = {
  datasheet(attrs) {
    const { commons, paths } = wiringOf(attrs);
    const pins: Record<string, PinSpec> = {};
    const isOptional = (pin: string) => commons.length > 1 || !commons.includes(pin);
    for (const { from, to } of paths) {
      pins[from] = { role: 'anode', optional: isOptional(from) };
      pins[to] = { role: 'cathode', optional: isOptional(to) };
    }
    return { pins, paths };
  },
  model(inside, attrs) {
    const led = ledOf(attrs.text('color'));
    for (const { from, to } of wiringOf(attrs).paths) inside.diode(from, to, led);
  },
  behave(live, attrs) {
    const { segments, colon } = wiringOf(attrs);
    return () => ({
      kind: 'segments',
      segments: segments.map((path) => brightnessOf(live, path)),
      colon: colon ? brightnessOf(live, colon) : 0,
    });
  },
};

export const sevenSegment: PartDefinition = {
  type: 'wokwi-7segment',
  category: 'component',
  shelf: 'outputs',
  idPrefix: 'sevseg',
  attrs: {
    common: choice('anode', 'cathode'),
    digits: choice('1', '2', '3', '4'),
    color: color('red', 'green', 'yellow', 'blue', 'white'),
  },
  shape: (attrs) => MORE_DIGITS.get(attrs.digits ?? '1') ?? ONE_DIGIT,
  physics,
};
