import { brightnessOf, ledOf, lightPath, meanAmps } from '../physics/light';
import type { Physics } from '../physics/physics';
import { choice, color } from './attrs';
import type { PartDefinition } from './definition';
import { createShape, pinsAt } from './shape';

const SHAPE = createShape(40, 50, pinsAt('leg', { A: [25, 42], C: [15, 42] }));
const FLIPPED = createShape(40, 50, pinsAt('leg', { A: [15, 42], C: [25, 42] }));

const PATH = lightPath('A', 'C');

const physics: Physics = {
  datasheet: () => ({
    pins: { A: { role: 'anode' }, C: { role: 'cathode' } },
    paths: [PATH],
    readings: [
      { name: 'milliamps', unit: 'mA' },
      { name: 'brightness', unit: '' },
    ],
  }),
  model: (inside, attrs) => inside.diode('A', 'C', ledOf(attrs.text('color'))),
  behave: (live) => () => ({
    kind: 'led',
    milliamps: 1000 * meanAmps(live, PATH),
    brightness: brightnessOf(live, PATH),
  }),
};

export const led: PartDefinition = {
  type: 'wokwi-led',
  category: 'component',
  shelf: 'basics',
  idPrefix: 'led',
  attrs: { color: color('red', 'green', 'yellow', 'blue', 'orange', 'white', 'purple'), flip: choice('', '1') },
  shape: (attrs) => (attrs.flip ? FLIPPED : SHAPE),
  physics,
};
