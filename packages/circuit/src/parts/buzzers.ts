import type { Datasheet, PathSpec, PinSpec } from '../physics/datasheet';
import { meanAmps } from '../physics/light';
import type { PartOutput } from '../physics/outputs';
import type { DiodeSpec, Live, Physics, Settings } from '../physics/physics';
import type { CircuitState } from '../physics/state';
import { MICROS_PER_MS, MICROS_PER_SECOND } from '../physics/values';
import { range } from './attrs';
import type { PartDefinition } from './definition';
import { createShape, pinRow } from './shape';

/** Pin 1 is minus and pin 2 is plus. */
const SHAPE = createShape(75, 84, pinRow('leg', ['1', '2'], 27, 84, 10));

const PINS: Record<string, PinSpec> = { 1: { role: 'end' }, 2: { role: 'end' } };
const READINGS: Datasheet['readings'] = [{ name: 'hertz', unit: 'Hz' }];
const SILENCE: PartOutput = { kind: 'buzzer', hertz: 0, volume: 0 };

/** A piezo disc is a capacitor, and takes next to no steady current. */
const PIEZO_OHMS = 100_000;
const AUDIBLE_VOLTS = 1;
/** Slower than 20 Hz is clicks, not a note. */
const LONGEST_PERIOD_MICROS = 50 * MICROS_PER_MS;
/** Periods this close to the running mean are the same note, with an interrupt's jitter. */
const JITTER = 0.04;

function playPulses(live: Live, attrs: Settings): () => PartOutput {
  const volume = attrs.number('volume');
  const [plus, minus] = [`${live.id}:2`, `${live.id}:1`];
  const voltsOf = (state: CircuitState) => state.across(plus, minus) ?? 0;
  let period = Infinity;
  let soundedAt = -Infinity;
  let hasPlayed = false;

  function hear(lastPeriod: number): void {
    const sameNote = Math.abs(lastPeriod / period - 1) < JITTER;
    period = sameNote ? period + (lastPeriod - period) / 8 : lastPeriod;
    soundedAt = live.micros;
    if (hasPlayed || !sameNote) return;
    // A steady level between notes does no harm.
    hasPlayed = true;
    live.withdraw('steady-on-passive-buzzer');
  }

  function complainOfSteadyLevel(): void {
    if (!hasPlayed) live.complain('2', 'steady-on-passive-buzzer', Math.abs(voltsOf(live.state)));
  }

  // It sounds the same either way round.
  for (const sign of [1, -1]) {
    let roseAt = -Infinity;
    let cancel: (() => void) | undefined;
    live.watch(
      (state) => sign * voltsOf(state) > AUDIBLE_VOLTS,
      (high) => {
        cancel?.();
        cancel = high && !hasPlayed ? live.after(LONGEST_PERIOD_MICROS / 2, complainOfSteadyLevel) : undefined;
        if (!high) return;
        if (live.micros - roseAt <= LONGEST_PERIOD_MICROS) hear(live.micros - roseAt);
        roseAt = live.micros;
      },
    );
  }

  return () => {
    const sounding = period > 0 && live.micros - soundedAt < 2 * period;
    return sounding ? { kind: 'buzzer', hertz: MICROS_PER_SECOND / period, volume } : SILENCE;
  };
}

const passivePhysics: Physics = {
  datasheet: () => ({
    pins: PINS,
    paths: [{ kind: 'sounder', from: '2', to: '1', polarised: false, maxVolts: 30 }],
    readings: READINGS,
  }),
  model: (inside) => inside.resistor('2', '1', PIEZO_OHMS),
  behave: playPulses,
};

/** An oscillator and a coil, which take about 25 mA from 5 V and nothing the wrong way round. */
const OSCILLATOR: DiodeSpec = { saturationAmps: 1e-14, ideality: 1, ohms: 170 };
const OSCILLATOR_HERTZ = 2300;
const QUIETEST_AMPS = 0.004;
const LOUDEST_AMPS = 0.02;
const OSCILLATOR_PATH: PathSpec = {
  kind: 'sounder',
  from: '2',
  to: '1',
  polarised: true,
  minAmps: QUIETEST_AMPS,
  maxAmps: 0.045,
  maxVolts: 8,
};

const activePhysics: Physics = {
  datasheet: () => ({
    pins: { 1: { role: 'cathode' }, 2: { role: 'anode' } },
    paths: [OSCILLATOR_PATH],
    readings: READINGS,
  }),
  model: (inside) => inside.diode('2', '1', OSCILLATOR),
  behave: (live, attrs) => () => {
    const amps = meanAmps(live, OSCILLATOR_PATH);
    const volume = attrs.number('volume') * Math.min(1, amps / LOUDEST_AMPS);
    return amps < QUIETEST_AMPS ? SILENCE : { kind: 'buzzer', hertz: OSCILLATOR_HERTZ, volume };
  },
};

export const passiveBuzzer: PartDefinition = {
  type: 'wokwi-buzzer',
  category: 'component',
  shelf: 'outputs',
  idPrefix: 'bz',
  attrs: { volume: range(1, 0, 1, '', 0.01) },
  shape: () => SHAPE,
  physics: passivePhysics,
};

export const activeBuzzer: PartDefinition = {
  type: 'benchroom-active-buzzer',
  category: 'component',
  shelf: 'outputs',
  idPrefix: 'bz',
  attrs: passiveBuzzer.attrs,
  shape: () => SHAPE,
  physics: activePhysics,
};
