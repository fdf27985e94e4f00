import type { PinSpec } from '../physics/datasheet';
import { brightnessOf, ledOf, sharedLightPath } from '../physics/light';
import type { Physics, Settings } from '../physics/physics';
import { choice } from './attrs';
import type { PartDefinition } from './definition';
import { createShape, pinsAt } from './shape';

const SHAPE = createShape(42, 73, pinsAt('leg', { R: [8.5, 44], COM: [18, 54], G: [26.4, 44], B: [35.7, 44] }));

function pathsOf(attrs: Settings) {
  const path = (pin: string) => sharedLightPath('COM', pin, attrs.text('common') === 'anode');
  return { red: path('R'), green: path('G'), blue: path('B') };
}

const physics: Physics = {
  datasheet(attrs) {
    const paths = pathsOf(attrs);
    const commonIsAnode = attrs.text('common') === 'anode';
    const color: PinSpec = { role: commonIsAnode ? 'cathode' : 'anode', optional: true };
    return {
      pins: { R: color, G: color, B: color, COM: { role: commonIsAnode ? 'anode' : 'cathode' } },
      paths: Object.values(paths),
      readings: Object.keys(paths).map((name) => ({ name, unit: '' })),
    };
  },
  model(inside, attrs) {
    for (const [color, { from, to }] of Object.entries(pathsOf(attrs))) inside.diode(from, to, ledOf(color));
  },
  behave(live, attrs) {
    const { red, green, blue } = pathsOf(attrs);
    return () => ({
      kind: 'rgb',
      red: brightnessOf(live, red),
      green: brightnessOf(live, green),
      blue: brightnessOf(live, blue),
    });
  },
};

export const rgbLed: PartDefinition = {
  type: 'wokwi-rgb-led',
  category: 'component',
  shelf: 'outputs',
  idPrefix: 'rgb',
  attrs: { common: choice('anode', 'cathode') },
  shape: () => SHAPE,
  physics,
};
