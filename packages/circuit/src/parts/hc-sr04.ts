import { POWER_PINS, sensorOutput, supplyOf, whilePowered } from '../physics/modules';
import type { PartOutput } from '../physics/outputs';
import type { Live, Physics } from '../physics/physics';
import { range } from './attrs';
import type { PartDefinition } from './definition';
import { createShape, pinRow } from './shape';

const SHAPE = createShape(170, 94, pinRow('leg', ['VCC', 'TRIG', 'ECHO', 'GND'], 71.3, 94.5, 10));

/** The datasheet asks for 10 µs. Modules answer to less, and well-known sketches rely on that. */
const LEAST_TRIGGER_MICROS = 5;
/** It sends eight cycles of 40 kHz before ECHO rises. */
const BURST_MICROS = 450;
/** There and back at 343 m/s. */
const MICROS_PER_CM = 58.3;
const OUTPUT_OHMS = 100;

function behave(live: Live): () => PartOutput {
  const setEcho = live.control('echo');
  let roseAt = 0;
  let measuring = false;

  function startEcho(): void {
    setEcho(1);
    live.after(live.input('distance') * MICROS_PER_CM, endEcho);
  }

  function endEcho(): void {
    setEcho(0);
    measuring = false;
  }

  live.listen('TRIG', (high) => {
    if (high) roseAt = live.micros;
    if (high || measuring || !live.powered) return;
    const width = live.micros - roseAt;
    if (width < LEAST_TRIGGER_MICROS) return live.complain('TRIG', 'trigger-too-short', width);
    measuring = true;
    live.after(BURST_MICROS, startEcho);
  });
  return sensorOutput(live, () => measuring);
}

const physics: Physics = {
  datasheet: (attrs) => ({
    pins: { ...POWER_PINS, TRIG: { role: 'digital-in', maxVolts: 5.5 }, ECHO: { role: 'digital-out', maxAmps: 0.02 } },
    supply: supplyOf(4, 5.5, 0.002, 0.015),
    inputs: [{ name: 'distance', control: 'linear', unit: 'cm', ...attrs.span('distance') }],
  }),
  model(inside) {
    const echo = inside.control('echo');
    inside.resistor(
      'VCC',
      'ECHO',
      whilePowered(inside, OUTPUT_OHMS, () => echo.value === 1),
    );
    inside.resistor(
      'ECHO',
      'GND',
      whilePowered(inside, OUTPUT_OHMS, () => echo.value === 0),
    );
  },
  behave,
};

export const hcSr04: PartDefinition = {
  type: 'wokwi-hc-sr04',
  category: 'component',
  shelf: 'sensors',
  idPrefix: 'sonar',
  attrs: { distance: range(400, 2, 400, 'cm') },
  shape: () => SHAPE,
  physics,
};
