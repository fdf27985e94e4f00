import { bounce, CONTACT_OHMS, switchPath } from '../physics/contacts';
import type { Physics } from '../physics/physics';
import { choice } from './attrs';
import type { PartDefinition } from './definition';
import { createShape, pinRow } from './shape';

const SHAPE = createShape(32, 35, pinRow('leg', ['1', '2', '3'], 6.5, 34, 9.5));

const physics: Physics = {
  datasheet: (attrs) => ({
    pins: { 1: { role: 'contact', optional: true }, 2: { role: 'contact' }, 3: { role: 'contact', optional: true } },
    paths: [switchPath('1', '2', 0.5), switchPath('2', '3', 0.5)],
    inputs: [
      { name: 'position', control: 'toggle', min: 0, max: 1, step: 1, unit: '', initial: attrs.number('value') },
    ],
  }),
  model(inside) {
    const position = inside.control('position');
    inside.resistor('1', '2', () => (position.value ? Infinity : CONTACT_OHMS));
    inside.resistor('2', '3', () => (position.value ? CONTACT_OHMS : Infinity));
  },
  behave: (live, attrs) => bounce(live, attrs, 'position'),
};

/** Pin 2 meets pin 1, or pin 3 when `value` is 1. */
export const slideSwitch: PartDefinition = {
  type: 'wokwi-slide-switch',
  category: 'component',
  shelf: 'controls',
  idPrefix: 'sw',
  attrs: { value: choice('0', '1'), bounce: choice('1', '0') },
  shape: () => SHAPE,
  physics,
};
