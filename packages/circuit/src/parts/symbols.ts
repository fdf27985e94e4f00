import type { Physics } from '../physics/physics';
import { range } from './attrs';
import type { PartDefinition } from './definition';
import { createShape, pinsAt } from './shape';

const GROUND = createShape(20, 28, pinsAt('post', { GND: [10.2, 0] }));
const SUPPLY = createShape(20, 28, pinsAt('post', { VCC: [9.6, 28] }));
const TEXT = createShape(96, 20, []);

/** A bench supply. It has no pin for its minus, which is the ground of the diagram. */
const supplyPhysics: Physics = {
  datasheet: (attrs) => ({
    pins: { VCC: { role: 'source', optional: true } },
    sources: [{ plus: 'VCC', minus: 'GND', volts: attrs.number('voltage'), ohms: 0.1, maxAmps: 3 }],
  }),
};

/** All ground symbols are one net, together with the board's GND. */
export const groundSymbol: PartDefinition = {
  type: 'wokwi-gnd',
  category: 'symbol',
  shelf: 'boards',
  idPrefix: 'gnd',
  attrs: {},
  shape: () => GROUND,
};

/** All supply symbols are one net. */
export const supplySymbol: PartDefinition = {
  type: 'wokwi-vcc',
  category: 'symbol',
  shelf: 'boards',
  idPrefix: 'vcc',
  attrs: { voltage: range(5, 0, 24, 'V', 0.1) },
  shape: () => SUPPLY,
  physics: supplyPhysics,
};

export const textLabel: PartDefinition = {
  type: 'wokwi-text',
  category: 'label',
  shelf: 'basics',
  idPrefix: 'text',
  attrs: { text: { kind: 'text', default: '' } },
  shape: () => TEXT,
};
