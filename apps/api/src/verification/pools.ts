import { availableParallelism } from 'node:os';
import { Injectable, type OnModuleDestroy } from '@nestjs/common';
import { Piscina } from 'piscina';
import { refuse } from '../access/refused';
import { logFault } from '../log';
import { PATHS } from '../paths';

export const THREADS = Math.min(availableParallelism(), 8);
/** Where the cores are full, edits go first. Only Linux has a priority for each thread. */
const FIRMWARE_NICE = process.platform === 'linux' ? 5 : 0;

const poolOf = (threads: number, niceIncrement = 0) =>
  new Piscina({
    filename: PATHS.judgeWorker,
    // The worker is always the built file, whatever flags this process was started with.
    // Piscina tries `require` first, and Node 20 aborts the whole process if a thread is ended while that links a module.
    execArgv: ['--no-experimental-require-module'],
    minThreads: Math.min(threads, 2),
    maxThreads: threads,
    niceIncrement,
    idleTimeout: 600_000,
    resourceLimits: { maxOldGenerationSizeMb: 512 },
    // A worker that dies while idle is replaced, but an error that nobody hears would end the server.
  }).on('error', logFault);

/** The threads that run `judge.worker.ts`. Wiring has one of its own, so it never waits for anyone's firmware. */
@Injectable()
export class Pools implements OnModuleDestroy {
  readonly wiring = poolOf(1);
  private readonly firmware = poolOf(2 * THREADS, FIRMWARE_NICE);
  private isClosed = false;

  /** Runs the worker's function of that name. A job that takes too long, or is cut short by a stop, is refused as busy. */
  run<Result>(name: string, job: object, ms: number): Promise<Result> {
    const signal = AbortSignal.timeout(ms);
    return this.firmware.run(job, { name, signal }).catch((error: unknown) => {
      throw signal.aborted || this.isClosed ? refuse('busy') : error;
    }) as Promise<Result>;
  }

  async onModuleDestroy(): Promise<void> {
    this.isClosed = true;
    await Promise.all([this.wiring.destroy(), this.firmware.destroy()]);
  }
}
