import type { Physics } from '../physics/physics';
import { resistance } from './attrs';
import type { PartDefinition } from './definition';
import { createShape, pinRow } from './shape';

const SHAPE = createShape(59, 11, pinRow('leg', ['1', '2'], 0, 5.65, 58.8));

const physics: Physics = {
  datasheet: () => ({
    pins: { 1: { role: 'end' }, 2: { role: 'end' } },
    paths: [{ kind: 'resistance', from: '1', to: '2', polarised: false, maxWatts: 0.25 }],
  }),
  model: (inside, attrs) => inside.resistor('1', '2', attrs.number('value')),
};

export const resistor: PartDefinition = {
  type: 'wokwi-resistor',
  category: 'component',
  shelf: 'basics',
  idPrefix: 'r',
  attrs: { value: resistance(1000) },
  shape: () => SHAPE,
  physics,
};
