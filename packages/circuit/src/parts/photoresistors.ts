import type { InputSpec } from '../physics/datasheet';
import { POWER_PINS, sensorOutput, supplyOf, whilePowered } from '../physics/modules';
import type { Physics, Settings } from '../physics/physics';
import { range } from './attrs';
import type { PartDefinition } from './definition';
import { createShape, pinColumn, pinRow, PITCH } from './shape';

/** `rl10` is the resistance at 10 lux; `gamma` is how steeply it falls with more light. */
const CELL = {
  lux: range(500, 0.1, 100_000, 'lx', 0.1),
  rl10: range(50, 1, 1000, 'kΩ'),
  gamma: range(0.7, 0.1, 2, '', 0.05),
};

const BARE = createShape(28.8, 43, pinRow('leg', ['1', '2'], 4.8, 41, 2 * PITCH));
const MODULE = createShape(174, 61, pinColumn('leg', ['VCC', 'GND', 'DO', 'AO'], 172, 16.4));

const DIVIDER_OHMS = 10_000;

const lightInput = (attrs: Settings): InputSpec => ({
  name: 'light',
  control: 'logarithmic',
  unit: 'lx',
  ...attrs.span('lux'),
});

function cellOhms(attrs: Settings, light: () => number): () => number {
  const ohmsAt10Lux = 1000 * attrs.number('rl10');
  const gamma = attrs.number('gamma');
  return () => ohmsAt10Lux * (10 / light()) ** gamma;
}

/** The comparator's knob is a divider on the same supply, so `threshold` is its voltage on 5 V. */
function darkness(attrs: Settings, ohms: () => number): () => boolean {
  const share = attrs.number('threshold') / 5;
  return () => ohms() / (ohms() + DIVIDER_OHMS) > share;
}

const barePhysics: Physics = {
  datasheet: (attrs) => ({
    pins: { 1: { role: 'end' }, 2: { role: 'end' } },
    paths: [{ kind: 'resistance', from: '1', to: '2', polarised: false, maxWatts: 0.1 }],
    inputs: [lightInput(attrs)],
  }),
  model(inside, attrs) {
    const light = inside.control('light');
    inside.resistor(
      '1',
      '2',
      cellOhms(attrs, () => light.value),
    );
  },
};

/** AO rises in the dark, and DO is high then. */
const modulePhysics: Physics = {
  datasheet: (attrs) => ({
    pins: {
      ...POWER_PINS,
      DO: { role: 'digital-out', optional: true, maxAmps: 0.02 },
      AO: { role: 'analog-out', optional: true },
    },
    supply: supplyOf(3, 5.5, 0.003),
    inputs: [lightInput(attrs)],
  }),
  model(inside, attrs) {
    const light = inside.control('light');
    const ohms = cellOhms(attrs, () => light.value);
    const isDark = darkness(attrs, ohms);
    inside.resistor('VCC', 'AO', DIVIDER_OHMS);
    inside.resistor('AO', 'GND', ohms);
    // The LM393 can only pull down.
    inside.resistor('VCC', 'DO', 10_000);
    inside.resistor(
      'DO',
      'GND',
      whilePowered(inside, 60, () => !isDark()),
    );
  },
  behave: (live, attrs) =>
    sensorOutput(
      live,
      darkness(
        attrs,
        cellOhms(attrs, () => live.input('light')),
      ),
    ),
};

export const photoresistor: PartDefinition = {
  type: 'benchroom-photoresistor',
  category: 'component',
  shelf: 'sensors',
  idPrefix: 'ldr',
  attrs: CELL,
  shape: () => BARE,
  physics: barePhysics,
};

export const lightSensor: PartDefinition = {
  type: 'wokwi-photoresistor-sensor',
  category: 'component',
  shelf: 'sensors',
  idPrefix: 'ldr',
  attrs: { ...CELL, threshold: range(2.5, 0, 5, 'V', 0.1) },
  shape: () => MODULE,
  physics: modulePhysics,
};
