import { POWER_PINS, sensorOutput, supplyOf, whilePowered } from '../physics/modules';
import type { PartOutput } from '../physics/outputs';
import type { Live, Physics, Settings } from '../physics/physics';
import { MICROS_PER_SECOND } from '../physics/values';
import { choice, range } from './attrs';
import type { PartDefinition } from './definition';
import { createShape, pinRow } from './shape';

const SHAPE = createShape(91, 92, pinRow('leg', ['VCC', 'OUT', 'GND'], 36.18, 92, 9.73));

/** OUT is high for `delayTime`, which motion keeps starting again if `retrigger` is set. Then it is blind for `inhibitTime`. */
function behave(live: Live, attrs: Settings): () => PartOutput {
  const setOutput = live.control('motion');
  const retriggers = attrs.text('retrigger') === '1';
  let phase: 'watching' | 'on' | 'blind' = 'watching';
  let cancelHold: (() => void) | undefined;

  function react(): void {
    const moving = live.input('motion') === 1;
    const starts = phase === 'watching' && moving;
    if (!starts && !(phase === 'on' && retriggers)) return;
    phase = 'on';
    setOutput(1);
    cancelHold?.();
    if (!(moving && retriggers)) cancelHold = live.after(attrs.number('delayTime') * MICROS_PER_SECOND, rest);
  }

  function rest(): void {
    phase = 'blind';
    setOutput(0);
    live.after(attrs.number('inhibitTime') * MICROS_PER_SECOND, () => {
      phase = 'watching';
      react();
    });
  }

  live.onInput('motion', react);
  return sensorOutput(live, () => phase === 'on');
}

/** The HC-SR501 runs on a 3.3 V regulator, and has a resistor in its output. */
const physics: Physics = {
  datasheet: () => ({
    pins: { ...POWER_PINS, OUT: { role: 'digital-out' } },
    supply: supplyOf(4, 20, 0.000065),
    inputs: [{ name: 'motion', control: 'momentary', min: 0, max: 1, step: 1, unit: '', initial: 0 }],
  }),
  model(inside) {
    const motion = inside.control('motion');
    inside.source('OUT', 'GND', () => 3.3 * motion.value, whilePowered(inside, 1000));
  },
  behave,
};

export const pir: PartDefinition = {
  type: 'wokwi-pir-motion-sensor',
  category: 'component',
  shelf: 'sensors',
  idPrefix: 'pir',
  attrs: {
    delayTime: range(5, 0, 300, 's', 0.1),
    inhibitTime: range(1.2, 0, 60, 's', 0.1),
    retrigger: choice('1', '0'),
  },
  shape: () => SHAPE,
  physics,
};
