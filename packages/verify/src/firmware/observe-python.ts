import type { Bench } from '@benchroom/circuit';
import { Simulation } from '@benchroom/circuit/simulation';
import { type Observer, Pico } from '@benchroom/pico';
import type { Files } from '@benchroom/protocol';
import { pythonTyping } from '../code/typing';
import { exercise, LONGEST_WAIT_MS, SKIP_MS, SLICE_MS, type Stage } from './exercise';
import type { Observed } from './observed';
import { PinRecord } from './pin-record';
import type { CoreFunction } from './probe';

/** The first thing that went wrong: an exception that nothing caught, or the end of the interpreter itself. */
export type PythonFailure = { traceback: string } | 'crash';

/** Errors that are the code's own, whatever was typed. A `ValueError`, for one, may be the typist's. */
const SLIP = /\.py", line .*\n(Name|Attribute|Type|Import|NotImplemented)Error/;

const nameOf = (pin: number) => `GP${pin}`;

/** Runs `main.py` on the bench and works every input, until `outOfTime` comes true. */
export function observePython(
  bench: Bench,
  files: Files,
  outOfTime: () => boolean,
): { observed: Observed; failure?: PythonFailure } {
  const record = new PinRecord();
  // A seed for `random` is read from an empty pin on purpose.
  const seeds = Object.values(files).some((text) => /\bseed\(/.test(text));
  const called = new Set<CoreFunction>(seeds ? ['randomSeed'] : []);
  const busAddresses = new Set<number>();
  /** A pin counts as read at most once in a slice. */
  const justRead = new Set<number>();
  let failure: PythonFailure | undefined;
  let hasTyped = false;
  let pico: Pico | undefined;

  const observer: Required<Observer> = {
    pinUsed(pin, action) {
      if (action !== 'read' && action !== 'analog-read') record.note(nameOf(pin), action);
      else if (!justRead.has(pin)) {
        justRead.add(pin);
        record.noteRead(nameOf(pin), action, simulation.state);
      }
    },
    busCalled: (address) => busAddresses.add(address),
    awaitedTyping: () => called.add('serialRead'),
    failed: (traceback) => (failure ??= hasTyped && !SLIP.test(traceback) ? undefined : { traceback }),
    crashed: () => (failure ??= 'crash'),
  };
  const simulation: Simulation = new Simulation(bench, {
    firmware: {
      language: 'python',
      start: (board) => (pico = new Pico(files, board, { observer, longestWaitMs: LONGEST_WAIT_MS })),
    },
  });

  // Sleeping costs next to nothing, so only a program that is hard at work has its stages cut short.
  function runStage({ least, most }: Stage): void {
    if (!pico) throw new Error('A simulation with firmware has a chip');
    const enough = pico.busyMs + 2 * least;
    for (let ms = 0; ms < most && pico.busyMs < enough && !outOfTime(); ms += SLICE_MS) {
      simulation.run(SLICE_MS);
      for (const pin of pico.listeningPins) observer.pinUsed(pin, 'read');
      justRead.clear();
      pico.skipMillis(SKIP_MS);
    }
  }

  function typing() {
    const lines = called.has('serialRead') ? pythonTyping(files) : undefined;
    hasTyped = lines !== undefined;
    return lines;
  }

  const observed: Observed = {
    ...exercise(bench, simulation, {
      runStage,
      typing,
      beforeGuessing: (numbers) => record.distrust(numbers.map(nameOf)),
    }),
    ...record.result(simulation),
    called,
    busAddresses: [...busAddresses],
    intent: { meansBuiltInLed: false, jumpsToStart: false, meansDht11: false },
    unreached: called.has('serialRead') ? ['loop'] : [],
    asksAbsentInterrupt: false,
    gaps: [],
    timerClashes: [],
    mishaps: new Map(),
  };
  return { observed, failure };
}
