import { POWER_PINS, sensorOutput, supplyOf, whilePowered } from '../physics/modules';
import type { Physics } from '../physics/physics';
import { range } from './attrs';
import type { PartDefinition } from './definition';
import { createShape, pinRow } from './shape';

const SHAPE = createShape(28.8, 43, pinRow('leg', ['VCC', 'OUT', 'GND'], 4.8, 41));

const physics: Physics = {
  datasheet: (attrs) => ({
    pins: { ...POWER_PINS, OUT: { role: 'analog-out', maxAmps: 0.001 } },
    supply: supplyOf(2.7, 5.5, 0.00005),
    inputs: [{ name: 'temperature', control: 'linear', unit: '°C', ...attrs.span('temperature') }],
  }),
  model(inside) {
    const celsius = inside.control('temperature');
    inside.source('OUT', 'GND', () => 0.5 + 0.01 * celsius.value, whilePowered(inside, 60));
  },
  behave: (live) => sensorOutput(live),
};

/** Seen with its flat face to the front. */
export const tmp36: PartDefinition = {
  type: 'benchroom-tmp36',
  category: 'component',
  shelf: 'sensors',
  idPrefix: 'tmp',
  attrs: { temperature: range(24, -40, 125, '°C', 0.1) },
  shape: () => SHAPE,
  physics,
};
