import { CONTACT_OHMS } from '../physics/contacts';
import type { PathSpec } from '../physics/datasheet';
import type { Physics } from '../physics/physics';
import { range, resistance } from './attrs';
import type { PartDefinition } from './definition';
import { createShape, pinRow, pinsAt } from './shape';

const PIXELS_PER_MM = 3.78;
const ATTRS = { value: range(0, 0, 1023), resistance: resistance(10_000) };

const ROTARY = createShape(76, 76, pinRow('leg', ['GND', 'SIG', 'VCC'], 29, 68.5, 10));

function sliderShape(travelMm: number) {
  const end = 93.6 + travelMm * PIXELS_PER_MM;
  return createShape(end + 1, 110, pinsAt('post', { VCC: [1, 43], SIG: [1, 63], GND: [end, 43] }));
}

const track = (from: string, to: string): PathSpec => ({
  kind: 'resistance',
  from,
  to,
  polarised: false,
  maxWatts: 0.25,
});

const physics: Physics = {
  datasheet(attrs) {
    const { initial, max } = attrs.span('value');
    return {
      // With one end loose it is a variable resistor.
      pins: { GND: { role: 'end', optional: true }, SIG: { role: 'wiper' }, VCC: { role: 'end', optional: true } },
      paths: [track('GND', 'SIG'), track('SIG', 'VCC')],
      inputs: [
        { name: 'position', control: 'linear', min: 0, max: 100, step: 0.1, unit: '%', initial: (100 * initial) / max },
      ],
    };
  },
  model(inside, attrs) {
    const position = inside.control('position');
    const ohmsPerPercent = attrs.number('resistance') / 100;
    inside.resistor('GND', 'SIG', () => CONTACT_OHMS + ohmsPerPercent * position.value);
    inside.resistor('SIG', 'VCC', () => CONTACT_OHMS + ohmsPerPercent * (100 - position.value));
  },
};

export const potentiometer: PartDefinition = {
  type: 'wokwi-potentiometer',
  category: 'component',
  shelf: 'controls',
  idPrefix: 'pot',
  attrs: ATTRS,
  shape: () => ROTARY,
  physics,
};

export const slidePotentiometer: PartDefinition = {
  type: 'wokwi-slide-potentiometer',
  category: 'component',
  shelf: 'controls',
  idPrefix: 'pot',
  attrs: { ...ATTRS, travelLength: range(30, 15, 100, 'mm') },
  shape: (attrs) => sliderShape(Number(attrs.travelLength) || 30),
  physics,
};
