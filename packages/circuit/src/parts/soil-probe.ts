import { POWER_PINS, sensorOutput, supplyOf, whilePowered } from '../physics/modules';
import type { Physics } from '../physics/physics';
import { range } from './attrs';
import type { PartDefinition } from './definition';
import { createShape, pinRow } from './shape';

const SHAPE = createShape(57.6, 192, pinRow('post', ['GND', 'VCC', 'AOUT'], 19.2, 4.8));

const DRY_VOLTS = 3;
const WET_VOLTS = 1.3;

/** It has a regulator of its own, so the output does not follow the supply. */
const physics: Physics = {
  datasheet: (attrs) => ({
    pins: { ...POWER_PINS, AOUT: { role: 'analog-out' } },
    supply: supplyOf(3.1, 5.5, 0.005),
    inputs: [{ name: 'moisture', control: 'linear', unit: '%', ...attrs.span('moisture') }],
  }),
  model(inside) {
    const moisture = inside.control('moisture');
    const volts = () => DRY_VOLTS + ((WET_VOLTS - DRY_VOLTS) * moisture.value) / 100;
    inside.source('AOUT', 'GND', volts, whilePowered(inside, 10_000));
  },
  behave: (live) => sensorOutput(live),
};

/** A capacitive probe, drawn with its connector at the top. */
export const soilProbe: PartDefinition = {
  type: 'benchroom-soil-probe',
  category: 'component',
  shelf: 'sensors',
  idPrefix: 'soil',
  attrs: { moisture: range(50, 0, 100, '%') },
  shape: () => SHAPE,
  physics,
};
