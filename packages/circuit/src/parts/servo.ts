import type { PartOutput } from '../physics/outputs';
import type { Live, Physics, Settings } from '../physics/physics';
import { clamp, MICROS_PER_MS, MICROS_PER_SECOND } from '../physics/values';
import { choice, range } from './attrs';
import type { PartDefinition } from './definition';
import { createShape, pinColumn } from './shape';

const SHAPE = createShape(170, 120, pinColumn('post', ['GND', 'V+', 'PWM'], 0, 50));

/** The pulses for 0° and 180°, as Arduino's Servo library sends them. */
const FIRST_MICROS = 544;
const LAST_MICROS = 2400;
const SHORTEST_MICROS = 300;
const LONGEST_MICROS = 3000;
const LEAST_PERIOD_MICROS = 2600;
/** The SG90 takes 0.1 s for 60°. */
const DEGREES_PER_MICRO = 600 / MICROS_PER_SECOND;
const DEAD_BAND_DEGREES = 0.5;
/** The motor runs only for a while after each pulse, so without pulses the arm stops where it is. */
const DRIVE_MICROS = 50 * MICROS_PER_MS;
/** A stray pulse, as when a pin is set up, is no cause for complaint. */
const TOLERATED_PULSES = 2;

function behave(live: Live, attrs: Settings): () => PartOutput {
  const hornOffset = attrs.number('hornOffset');
  let shaft = 90;
  let target = shaft;
  let movedAt = 0;
  let drivenUntil = 0;
  let roseAt = -Infinity;
  let period = Infinity;
  let badPulses = 0;

  function move(): void {
    const reach = Math.max(0, Math.min(live.micros, drivenUntil) - movedAt) * DEGREES_PER_MICRO;
    shaft = clamp(target, shaft - reach, shaft + reach);
    movedAt = live.micros;
  }

  function takePulse(width: number): void {
    const tooOften = period < LEAST_PERIOD_MICROS;
    if (tooOften || width < SHORTEST_MICROS || width > LONGEST_MICROS) {
      if (++badPulses <= TOLERATED_PULSES) return;
      if (tooOften) live.complain('PWM', 'servo-pulse-rate', MICROS_PER_SECOND / period);
      else live.complain('PWM', 'servo-pulse-width', width);
      return;
    }
    badPulses = 0;
    move();
    const wanted = clamp((180 * (width - FIRST_MICROS)) / (LAST_MICROS - FIRST_MICROS), 0, 180);
    if (Math.abs(wanted - target) > DEAD_BAND_DEGREES) target = wanted;
    drivenUntil = live.micros + DRIVE_MICROS;
  }

  live.listen('PWM', (high) => {
    if (high) {
      period = live.micros - roseAt;
      roseAt = live.micros;
    } else if (live.powered) {
      takePulse(live.micros - roseAt);
    }
  });

  return () => {
    move();
    const moving = shaft !== target && live.micros < drivenUntil;
    return { kind: 'servo', powered: live.powered, angle: shaft + hornOffset, shaft, moving };
  };
}

const physics: Physics = {
  datasheet: () => ({
    pins: { 'V+': { role: 'supply' }, GND: { role: 'ground' }, PWM: { role: 'servo-signal' } },
    supply: { plus: 'V+', minus: 'GND', minVolts: 4, maxVolts: 6, amps: 0.01, peakAmps: 0.25 },
    readings: [
      { name: 'angle', unit: '°' },
      { name: 'shaft', unit: '°' },
    ],
  }),
  behave,
};

export const servo: PartDefinition = {
  type: 'wokwi-servo',
  category: 'component',
  shelf: 'outputs',
  idPrefix: 'servo',
  attrs: {
    horn: choice('single', 'double', 'cross'),
    /** How far round the horn was pushed onto the shaft. */
    hornOffset: range(0, -180, 180, '°', 15),
  },
  shape: () => SHAPE,
  physics,
};
