import { type ChildProcess, fork } from 'node:child_process';
import type { Ending, Run } from '@benchroom/toolchain/supervise';
import { PATHS } from '../paths';

export interface Order {
  id: number;
  run: Run;
}
export type Answer = { id: number } & ({ ending: Ending } | { error: Error });

/** Starts the compiler from a small process. Forking the server itself holds up every socket for 10 ms or more. */
export class Launcher {
  private readonly closing = new AbortController();
  readonly closed = this.closing.signal;
  private child?: ChildProcess;
  private nextId = 0;
  private readonly waiting = new Map<number, (answer: Answer) => void>();

  run(run: Run): Promise<Ending> {
    const id = this.nextId++;
    return new Promise((resolve, reject) => {
      this.closed.throwIfAborted();
      this.waiting.set(id, (answer) => {
        this.waiting.delete(id);
        if ('ending' in answer) resolve(answer.ending);
        else reject(answer.error);
      });
      (this.child ??= this.start()).send({ id, run } satisfies Order);
    });
  }

  close(): void {
    this.closing.abort();
    if (this.child?.connected) this.child.disconnect();
  }

  private start(): ChildProcess {
    const child = fork(PATHS.launcherWorker, { execArgv: [], serialization: 'advanced' });
    const lost = () => {
      if (this.child !== child) return;
      this.child = undefined;
      for (const [id, settle] of this.waiting) settle({ id, error: new Error('The launcher of builds has ended') });
    };
    child.on('message', (answer: Answer) => this.waiting.get(answer.id)?.(answer));
    return child.on('error', lost).on('disconnect', lost);
  }
}
