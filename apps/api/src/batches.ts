import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';

interface Waiting<Job, Result> {
  job: Job;
  resolve: (result: Result) => void;
  reject: (error: unknown) => void;
}

const MOST_JOBS = 1000;
/** After a batch that was shared, the next one gathers jobs for this long: so much for each further job, up to a limit. */
const GATHER_MS = { perJob: 3, most: 20 };

/**
 * A commit, or a message to a thread, costs as much as many jobs in it, so those of a busy server share one.
 * On a quiet server, a job never waits.
 */
export class Batches<Job, Result = undefined> {
  private readonly waiting: Waiting<Job, Result>[] = [];
  private running = false;

  /** `work` does all of its jobs or none, and gives their results in order. */
  constructor(private readonly work: (jobs: Job[]) => Promise<Result[]> | Promise<void>) {}

  add(job: Job): Promise<Result> {
    return new Promise((resolve, reject) => {
      this.waiting.push({ job, resolve, reject });
      if (!this.running) void this.run();
    });
  }

  private async run(): Promise<void> {
    this.running = true;
    while (this.waiting.length > 0) {
      // The embedded database never yields, so let the sockets be read between commits.
      await nextTurn();
      const batch = this.waiting.splice(0, MOST_JOBS);
      const gatherMs = Math.min((batch.length - 1) * GATHER_MS.perJob, GATHER_MS.most);
      await Promise.all([gatherMs > 0 && sleep(gatherMs), this.settle(batch)]);
    }
    this.running = false;
  }

  private async settle(batch: Waiting<Job, Result>[]): Promise<void> {
    try {
      const results = await this.work(batch.map(({ job }) => job));
      batch.forEach(({ resolve }, index) => resolve(results?.[index] as Result));
    } catch (error) {
      if (batch.length === 1) batch[0]?.reject(error);
      // One bad job must not fail the others.
      else await Promise.all(batch.map((one) => this.settle([one])));
    }
  }
}
