import { spawn } from 'node:child_process';
import { once } from 'node:events';
import type { Readable } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import type { FaultCode } from '../build/result';
import type { BuildLimits } from '../limits';
import { killTree, memoryOfTree, sizeOfFolder } from './watchdog';

/** Plain data, so that another process can start it. */
export interface Run {
  command: string[];
  folder: string;
  environment: Record<string, string>;
  limits: BuildLimits;
  /** Where the system does not hold the memory limit for us. */
  watchMemory: boolean;
}

export interface Ending {
  ok: boolean;
  output: string;
  messages: string;
  /** The limit for which it was stopped. */
  passed?: FaultCode;
}

export type Supervisor = (run: Run, signal?: AbortSignal) => Promise<Ending>;

/** Listing the processes takes Windows a second or so. */
const WATCH_MILLISECONDS = process.platform === 'win32' ? 1500 : 100;

/** Resolves when the run passes a limit of disk or memory. Most runs end before the first look. */
async function watch({ folder, limits, watchMemory }: Run, pid: number, signal: AbortSignal): Promise<FaultCode> {
  for (;;) {
    await sleep(WATCH_MILLISECONDS, undefined, { signal });
    if ((await sizeOfFolder(folder)) > limits.diskBytes) return 'too-much-output';
    if (watchMemory && (await memoryOfTree(pid)) > limits.memoryBytes) return 'too-much-memory';
  }
}

/** Runs a program, and ends it with all that it started when it passes a limit or `signal` aborts. */
export const supervise: Supervisor = async (run, signal) => {
  const { command, folder, environment, limits } = run;
  const [program = '', ...args] = command;
  const child = spawn(program, args, {
    cwd: folder,
    env: { ...environment, TMPDIR: '.', TMP: folder, TEMP: folder },
    stdio: ['ignore', 'pipe', 'pipe'],
    detached: process.platform !== 'win32',
    windowsHide: true,
  });

  const running = new AbortController();
  let stoppedFor: FaultCode | Error | undefined;
  const stop = (reason: FaultCode | Error) => {
    if (running.signal.aborted || child.pid === undefined) return;
    stoppedFor = reason;
    running.abort();
    void killTree(child.pid);
  };
  let bytes = 0;
  const gather = (stream: Readable) => {
    const chunks: Buffer[] = [];
    stream.on('data', (chunk: Buffer) => {
      bytes += chunk.length;
      if (bytes > limits.messageBytes) stop('too-much-output');
      else chunks.push(chunk);
    });
    return () => Buffer.concat(chunks).toString();
  };
  const [output, messages] = [gather(child.stdout), gather(child.stderr)];
  const timer = setTimeout(() => stop('too-slow'), Math.max(0, limits.milliseconds));
  signal?.addEventListener('abort', () => stop(signal.reason as Error), { signal: running.signal });
  if (child.pid !== undefined) watch(run, child.pid, running.signal).then(stop, stop);

  try {
    await once(child, 'close');
  } finally {
    running.abort();
    clearTimeout(timer);
  }
  if (typeof stoppedFor === 'object') throw stoppedFor;
  return { ok: child.exitCode === 0, output: output(), messages: messages(), passed: stoppedFor };
};
