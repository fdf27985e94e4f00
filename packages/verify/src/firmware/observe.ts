import type { Bench } from '@benchroom/circuit';
import { Simulation } from '@benchroom/circuit/simulation';
import type { Files } from '@benchroom/protocol';
import type { Build } from '../build';
import { intentOf } from '../code/intent';
import { sketchTyping } from '../code/typing';
import { exercise, SKIP_MS, SLICE_MS, type Stage } from './exercise';
import { shortenDelays, skipMillis } from './hurry';
import { MishapLog } from './mishap-log';
import type { Observed } from './observed';
import { PinLog } from './pin-log';
import { Probe } from './probe';
import { logTimerClashes } from './timer-log';

const LEAK = { windowMs: 30, sampleMs: 5, mostMs: 3000 };

/** Runs on with no delays at all for as long as free memory keeps shrinking, so that a slow leak reaches its end. */
function followLeak(simulation: Simulation, probe: Probe, mishaps: MishapLog, outOfTime: () => boolean): void {
  shortenDelays(probe, 0);
  let freeBefore = Infinity;
  for (let ms = 0; ms < LEAK.mostMs && !outOfTime(); ms += LEAK.windowMs) {
    let free = -Infinity;
    for (let sampled = 0; sampled < LEAK.windowMs; sampled += LEAK.sampleMs) {
      simulation.run(LEAK.sampleMs);
      free = Math.max(free, mishaps.sample(probe));
    }
    if (free >= freeBefore) return;
    freeBefore = free;
  }
}

/** Runs the firmware on the bench and works every input. Returns nothing if `outOfTime` comes true first. */
export function observe(bench: Bench, build: Build, files: Files, outOfTime: () => boolean): Observed | undefined {
  const mishaps = new MishapLog();
  const simulation = new Simulation(bench, { hex: build.hex, onCrash: (crash) => mishaps.add(crash) });
  if (!simulation.mcu) throw new Error('A simulation with firmware has a chip');
  const probe = new Probe(simulation.mcu, build.symbols);
  const pins = new PinLog(probe, simulation);
  const clashes = logTimerClashes(probe);
  mishaps.watch(probe);

  // The sketch has had its turn when `loop` has started twice more.
  function runStage({ least, most }: Stage): void {
    let loops = 0;
    const cancel = probe.onCall('loop', () => ++loops === 2 && cancel());
    for (let ms = 0; ms < most && (ms < least || loops < 2) && !outOfTime(); ms += SLICE_MS) {
      simulation.run(SLICE_MS);
      pins.sample();
      mishaps.sample(probe);
      skipMillis(probe, SKIP_MS);
    }
    cancel();
  }

  shortenDelays(probe);
  const observed = {
    ...exercise(bench, simulation, {
      runStage,
      typing: () => (pins.awaitsTyping ? sketchTyping(files) : undefined),
      afterRest: () => mishaps.excuseRestarts(),
      beforeGuessing(numbers) {
        mishaps.excuseCrashes();
        pins.distrust(numbers);
      },
    }),
    ...structuredClone(pins.result()),
    intent: intentOf(files),
    timerClashes: [...clashes.values()],
  };
  followLeak(simulation, probe, mishaps, outOfTime);
  return outOfTime() ? undefined : { ...observed, mishaps: mishaps.counts };
}
