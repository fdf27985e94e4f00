import { readFile, stat, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { type FaultCode, SketchFault } from '../build/result';
import { BUILD_LIMITS, type BuildLimits, LIMITS } from '../limits';
import { confine, type Confinement } from './confinement';
import { type Ending } from './supervise';

export type Outcome = Pick<Ending, 'ok' | 'messages'>;

export interface JobOptions {
  signal?: AbortSignal;
  limits?: Partial<BuildLimits>;
}

/** What the tools say when the system refuses them more. */
const LIMITS_HIT: [RegExp, FaultCode][] = [
  [
    /^(virtual memory exhausted|[^\n ]{1,300}: (out of memory allocating|.{0,300}[Mm]emory exhausted))/m,
    'too-much-memory',
  ],
  [/^(avr-gcc|collect2).{0,200}File size limit exceeded/m, 'too-much-output'],
  [/^(avr-gcc|collect2).{0,200}(Killed|CPU time limit exceeded)/m, 'too-slow'],
];
const MACHINE_FAULT = /^(bwrap|prlimit): |(writing|closing|write|close|failed).{0,200}: '?No space left on device/;

/** Confined runs of the compiler in one folder. They share one allowance of time. */
export class Job {
  private readonly signal?: AbortSignal;
  private readonly limits: BuildLimits;
  private millisecondsLeft: number;

  constructor(
    readonly confinement: Confinement,
    readonly folder: string,
    { signal, limits }: JobOptions = {},
  ) {
    this.signal = signal;
    this.limits = { ...BUILD_LIMITS, ...limits };
    this.millisecondsLeft = this.limits.milliseconds;
  }

  write(name: string, text: string): Promise<void> {
    return writeFile(join(this.folder, name), text);
  }

  async read(name: string): Promise<Buffer> {
    const path = join(this.folder, name);
    if ((await stat(path)).size > LIMITS.outputFileBytes) throw new SketchFault({ code: 'too-much-output' });
    return readFile(path);
  }

  /** Throws a `SketchFault` if the run passes a limit. */
  async run(command: string[], readable: string[] = []): Promise<Outcome> {
    this.signal?.throwIfAborted();
    const { confinement, folder, limits } = this;
    const started = performance.now();
    const run = {
      command: confine(confinement, command, { folder, readable, limits }),
      folder,
      environment: confinement.compiler.environment,
      limits: { ...limits, milliseconds: this.millisecondsLeft },
      watchMemory: !confinement.prlimit,
    };
    const { passed, ok, messages } = await confinement.compiler.supervisor(run, this.signal);
    this.millisecondsLeft -= performance.now() - started;
    if (passed) throw new SketchFault({ code: passed });
    if (!ok) throwIfCutShort(messages);
    return { ok, messages };
  }
}

function throwIfCutShort(messages: string): void {
  if (MACHINE_FAULT.test(messages)) throw new Error(`The compiler could not run: ${messages.slice(-500)}`);
  const code = LIMITS_HIT.find(([pattern]) => pattern.test(messages))?.[1];
  if (code) throw new SketchFault({ code });
}
