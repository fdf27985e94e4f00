import type { Physics } from '../physics/physics';
import { range } from './attrs';
import type { PartDefinition } from './definition';
import { createShape, pinsAt } from './shape';

const SHAPE = createShape(192, 96, pinsAt('post', { '+': [192, 38.4], '-': [192, 57.6] }));

/** A pack of alkaline AA cells, each of 1.5 V and 0.2 Ω. */
const physics: Physics = {
  datasheet(attrs) {
    const volts = attrs.number('voltage');
    return {
      pins: { '+': { role: 'source' }, '-': { role: 'ground' } },
      sources: [{ plus: '+', minus: '-', volts, ohms: (volts / 1.5) * 0.2, maxAmps: 2 }],
    };
  },
};

export const battery: PartDefinition = {
  type: 'benchroom-battery',
  category: 'component',
  shelf: 'boards',
  idPrefix: 'bat',
  attrs: { voltage: range(6, 1.5, 12, 'V', 1.5) },
  shape: () => SHAPE,
  physics,
};
