import type { Bench } from '@benchroom/circuit';
import { Simulation, TangleError } from '@benchroom/circuit/simulation';
import { unsupportedTypes } from './analysis/survey';
import type { Build } from './build';
import { gapFinding } from './code/build-findings';
import { diagnose } from './diagnose';
import { type Finding, type Judgement, worstFirst } from './finding';
import { judgeLesson, type Lesson } from './lesson';
import { firmwareOf, type Program, tryProgram } from './programs';

const REAL_MS = 60_000;

export interface FirmwareJob extends Program {
  lesson?: Lesson;
  /** False for a run that nobody asked for, in which a lesson's unfinished steps are progress. */
  test?: boolean;
  /** How much real time the check may take. */
  realMs?: number;
}

function judgementOf(bench: Bench, findings: Finding[]): Judgement {
  return { findings, unsupported: unsupportedTypes(bench), doneSteps: [], checks: [], passed: false, timedOut: false };
}

/** A web of connections that would take too long to solve cannot be judged, and so cannot pass. */
function unlessTangled(bench: Bench, judge: () => Judgement): Judgement {
  try {
    return judge();
  } catch (error) {
    if (!(error instanceof TangleError)) throw error;
    const message = { id: 'tangle', values: {} } as const;
    return judgementOf(bench, [{ kind: 'wrong-value', severity: 'error', parts: [], pins: [], holes: [], message }]);
  }
}

/** What the wiring alone shows, for whatever a sketch might do with the pins that are wired. */
export function checkWiring(bench: Bench, lesson?: Lesson): Judgement {
  return unlessTangled(bench, () => {
    const judgement = judgementOf(bench, diagnose(bench));
    return lesson ? { ...judgement, ...judgeLesson(lesson, bench, judgement.findings, { test: false }) } : judgement;
  });
}

export class OutOfTime extends Error {}

/** A simulation that gives up once a moment of real time has passed. */
export class TimedSimulation extends Simulation {
  constructor(
    program: Program,
    private readonly outOfTime: () => boolean,
  ) {
    super(program.bench, firmwareOf(program));
  }

  override run(ms: number): void {
    if (this.outOfTime()) throw new OutOfTime();
    super.run(ms);
  }
}

function judgeFirmware(job: FirmwareJob, outOfTime: () => boolean): Judgement {
  const { bench, lesson, test = true } = job;
  const trial = tryProgram(job, outOfTime);
  if (outOfTime()) throw new OutOfTime();
  const findings = worstFirst(trial.findings);
  const judgement = judgementOf(bench, findings);
  if (!lesson) return { ...judgement, passed: trial.ran && findings.every(({ severity }) => severity !== 'error') };
  const simulate = trial.unrunnable ? undefined : () => new TimedSimulation(job, outOfTime);
  return { ...judgement, ...judgeLesson(lesson, bench, findings, { test, simulate }) };
}

/** The whole judgement: the wiring, the compiler's findings, what the firmware does, and the lesson's checks. */
export function checkFirmware(job: FirmwareJob): Judgement {
  const deadline = performance.now() + (job.realMs ?? REAL_MS);
  try {
    return unlessTangled(job.bench, () => judgeFirmware(job, () => performance.now() >= deadline));
  } catch (error) {
    if (!(error instanceof OutOfTime)) throw error;
    return { ...checkWiring(job.bench, job.lesson), timedOut: true };
  }
}

/** What the firmware prints in `ms` of simulated time, with the inputs as the bench sets them, and notes on what it lacked. */
export function runFirmware({ ms, ...program }: Program<Pick<Build, 'hex'>> & { ms: number }): {
  serial: string;
  notes: Finding[];
} {
  const bytes: number[] = [];
  const simulation = new Simulation(program.bench, { ...firmwareOf(program), onSerial: (byte) => bytes.push(byte) });
  simulation.run(ms);
  return {
    serial: new TextDecoder().decode(Uint8Array.from(bytes)),
    notes: simulation.mcu?.gaps.map(gapFinding) ?? [],
  };
}
