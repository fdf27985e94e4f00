import { Counter, Histogram, Registry } from 'prom-client';

/** What this process has done since it began. A label holds one of the program's own names, never a caller's. */
export const counted = new Registry();
const registers = [counted];
const buckets = [0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5];

const counter = <Label extends string>(name: string, help: string, ...labelNames: Label[]) =>
  new Counter({ name: `benchroom_${name}_total`, help, labelNames, registers });
const timer = <Label extends string>(name: string, help: string, ...labelNames: Label[]) =>
  new Histogram({ name: `benchroom_${name}_seconds`, help, labelNames, buckets, registers });

export const counts = {
  entries: counter('committed_entries', 'Edits and other log entries that were committed'),
  failedCommits: counter('commit_failures', 'Commits that failed'),
  refusals: counter('refusals', 'Refusals over REST, sockets and MCP', 'code'),
  faults: counter('faults', 'Faults of the server, each of which is in the log'),
  requests: counter('requests', 'HTTP requests that were answered', 'route', 'status'),
};

export const times = {
  commit: timer('commit', 'How long a commit of log entries took'),
  request: timer('request', 'How long an HTTP request took', 'route'),
};

/** Measured once for a whole group of edits, so that a busy room pays next to nothing. */
export async function measureCommit<Result>(entries: number, commit: PromiseLike<Result>): Promise<Result> {
  const began = performance.now();
  try {
    const result = await commit;
    times.commit.observe((performance.now() - began) / 1000);
    counts.entries.inc(entries);
    return result;
  } catch (error) {
    counts.failedCommits.inc();
    throw error;
  }
}
