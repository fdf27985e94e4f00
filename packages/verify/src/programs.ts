import {
  type Bench,
  buildBench,
  codeLanguageOf,
  PICO_ON_BREADBOARD,
  languageOf,
  MAIN_PYTHON,
} from '@benchroom/circuit';
import { Simulation, type SimulationOptions } from '@benchroom/circuit/simulation';
import { pythonFirmware } from '@benchroom/pico';
import type { Files } from '@benchroom/protocol';
import type { Build } from './build';
import { buildFindings, gapFinding } from './code/build-findings';
import { pythonFinding } from './code/python-findings';
import { diagnose } from './diagnose';
import { codeFinding, type Finding } from './finding';
import { observe } from './firmware/observe';
import { observePython } from './firmware/observe-python';

/** Simulated time, which is enough for as much code as a bench can hold. */
const COMPILING_MS = 20_000;

/** A bench with its code. */
export interface Program<Built = Build> {
  bench: Bench;
  files: Files;
  /** Left out unless `needsBuild`. */
  build?: Built;
}

/** What came of running a program while its inputs were worked. */
export interface Trial {
  findings: Finding[];
  ran: boolean;
  /** The code cannot be run, so a lesson's checks would say nothing. */
  unrunnable: boolean;
}

/** Whether the code must be compiled first. Python never is, also while its board is off the bench. */
export function needsBuild({ bench, files }: Program<unknown>): boolean {
  return codeLanguageOf(bench, files) === 'arduino' && Object.keys(files).length > 0;
}

export const runsPython = ({ bench, files }: Program<unknown>) =>
  languageOf(bench) === 'python' && (MAIN_PYTHON in files || 'boot.py' in files);

/** What a `Simulation` takes to run the program. */
export function firmwareOf(program: Program<Pick<Build, 'hex'>>): Pick<SimulationOptions, 'hex' | 'firmware'> {
  return runsPython(program) ? { firmware: pythonFirmware(program.files) } : { hex: program.build?.hex };
}

/** What compiling a bench's Python files shows, without running them. */
export function checkPythonSyntax({ files }: Pick<Program, 'files'>): Finding[] {
  const findings: Finding[] = [];
  const observer = { failed: (traceback: string) => findings.push(pythonFinding({ traceback }, files)) };
  const firmware = pythonFirmware(files, { observer, onlyCompiles: true });
  new Simulation(buildBench(PICO_ON_BREADBOARD), { firmware }).run(COMPILING_MS);
  return findings;
}

function trySketch({ bench, files, build }: Program, outOfTime: () => boolean): Trial {
  const compiled = build ? buildFindings(build, files) : [];
  if (build?.merged) {
    const note = codeFinding('compile-error', 'info', { id: 'only-just-fits', values: {} });
    return { findings: [note, ...compiled, ...diagnose(bench)], ran: false, unrunnable: false };
  }
  const observed = build?.ok && languageOf(bench) ? observe(bench, build, files, outOfTime) : undefined;
  const [gap] = observed?.gaps ?? [];
  if (gap) return { findings: [gapFinding(gap), ...compiled, ...diagnose(bench)], ran: false, unrunnable: true };
  return {
    findings: [...compiled, ...diagnose(bench, observed)],
    ran: observed !== undefined,
    unrunnable: build?.ok === false,
  };
}

function tryPython({ bench, files }: Program, outOfTime: () => boolean): Trial {
  const { observed, failure } = observePython(bench, files, outOfTime);
  if (!failure) return { findings: diagnose(bench, observed), ran: true, unrunnable: false };

  const finding = pythonFinding(failure, files);
  // A part that does not answer is likelier miswired than misused. After any other error, the pins mean nothing.
  const unanswered = 'id' in finding.message && finding.message.id === 'py-no-answer';
  const wiring = diagnose(bench, unanswered ? observed : undefined);
  const explained = unanswered && wiring.some(({ severity }) => severity === 'error');
  const unrunnable = finding.kind === 'compile-error' || finding.severity === 'info';
  return { findings: explained ? wiring : [finding, ...wiring], ran: !unrunnable, unrunnable };
}

/** A Pico with code that it will not start: a script under another name, or an Arduino sketch. */
function withoutMain({ bench, files }: Program): Trial {
  const isPython = Object.keys(files).some((name) => name.endsWith('.py'));
  const finding = isPython
    ? codeFinding('compile-error', 'error', { id: 'py-no-main', values: {} })
    : codeFinding('compile-error', 'info', { id: 'py-only', values: {} });
  return { findings: [finding, ...diagnose(bench)], ran: false, unrunnable: true };
}

/** Runs the program in its board's way. The result means nothing once `outOfTime` is true. */
export function tryProgram(program: Program, outOfTime: () => boolean): Trial {
  if (runsPython(program)) return tryPython(program, outOfTime);
  if (languageOf(program.bench) !== 'python') return trySketch(program, outOfTime);
  const { bench, files } = program;
  return Object.keys(files).length > 0 ? withoutMain(program) : trySketch({ bench, files }, outOfTime);
}
