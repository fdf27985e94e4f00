import { POWER_PINS, sensorOutput, supplyOf } from '../physics/modules';
import type { Physics } from '../physics/physics';
import { range } from './attrs';
import type { PartDefinition } from './definition';
import { createShape, pinColumn } from './shape';

const SHAPE = createShape(135, 72, pinColumn('leg', ['GND', 'VCC', 'OUT'], 135, 26.2));

const ZERO_CELSIUS = 273.15;
/** The thermistor at 25 °C, and the resistor above it. */
const OHMS = 10_000;

/** OUT falls as it gets warmer. */
const physics: Physics = {
  datasheet: (attrs) => ({
    pins: { ...POWER_PINS, OUT: { role: 'analog-out' } },
    supply: supplyOf(1, 12, 0, 0.0005),
    inputs: [{ name: 'temperature', control: 'linear', unit: '°C', ...attrs.span('temperature') }],
  }),
  model(inside, attrs) {
    const celsius = inside.control('temperature');
    const beta = attrs.number('beta');
    inside.resistor('VCC', 'OUT', OHMS);
    inside.resistor(
      'OUT',
      'GND',
      () => OHMS * Math.exp(beta / (ZERO_CELSIUS + celsius.value) - beta / (ZERO_CELSIUS + 25)),
    );
  },
  behave: (live) => sensorOutput(live),
};

export const thermistor: PartDefinition = {
  type: 'wokwi-ntc-temperature-sensor',
  category: 'component',
  shelf: 'sensors',
  idPrefix: 'ntc',
  attrs: { temperature: range(24, -40, 125, '°C', 0.1), beta: range(3950, 1000, 10_000, 'K') },
  shape: () => SHAPE,
  physics,
};
