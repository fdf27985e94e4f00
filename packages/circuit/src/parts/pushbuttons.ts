import { bounce, CONTACT_OHMS, switchPath } from '../physics/contacts';
import type { Physics } from '../physics/physics';
import { choice, color } from './attrs';
import type { PartDefinition } from './definition';
import { createShape, pinsAt } from './shape';

const CONTACTS = [
  ['1.l', '1.r'],
  ['2.l', '2.r'],
];
const ATTRS = { color: color('red', 'green', 'blue', 'yellow', 'black', 'white'), bounce: choice('1', '0') };

const LARGE = createShape(
  67,
  48,
  pinsAt('leg', { '1.l': [0, 13], '2.l': [0, 32], '1.r': [67, 13], '2.r': [67, 32] }),
  CONTACTS,
);
const SMALL = createShape(
  28,
  26,
  pinsAt('leg', { '1.l': [0, 2.2], '2.l': [0, 21], '1.r': [28, 2.2], '2.r': [28, 21] }),
  CONTACTS,
);

const physics: Physics = {
  datasheet: () => ({
    pins: { '1.l': { role: 'contact' }, '2.l': { role: 'contact' } },
    paths: [switchPath('1.l', '2.l', 0.05)],
    inputs: [{ name: 'pressed', control: 'momentary', min: 0, max: 1, step: 1, unit: '', initial: 0 }],
  }),
  model(inside) {
    const pressed = inside.control('pressed');
    inside.resistor('1.l', '2.l', () => (pressed.value ? CONTACT_OHMS : Infinity));
  },
  behave: (live, attrs) => bounce(live, attrs, 'pressed'),
};

export const pushbutton: PartDefinition = {
  type: 'wokwi-pushbutton',
  category: 'component',
  shelf: 'basics',
  idPrefix: 'btn',
  attrs: ATTRS,
  shape: () => LARGE,
  physics,
};

export const smallPushbutton: PartDefinition = {
  type: 'wokwi-pushbutton-6mm',
  category: 'component',
  shelf: 'controls',
  idPrefix: 'btn',
  attrs: ATTRS,
  shape: () => SMALL,
  physics,
};
