import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';

interface Waiting<Row> {
  row: Row;
  resolve: () => void;
  reject: (error: unknown) => void;
}

const MOST_ROWS = 1000;
/** After a commit that was shared, the next one gathers rows for this long: so much for each further row, up to a limit. */
const GATHER_MS = { perRow: 3, most: 20 };

/** A commit costs as much as many rows in it, so those of a busy server share one. On a quiet server, a row never waits. */
export class GroupCommit<Row> {
  private readonly waiting: Waiting<Row>[] = [];
  private running = false;

  constructor(private readonly insert: (rows: Row[]) => Promise<unknown>) {}

  /** Resolves once the row is committed. */
  add(row: Row): Promise<void> {
    return new Promise((resolve, reject) => {
      this.waiting.push({ row, resolve, reject });
      if (!this.running) void this.run();
    });
  }

  private async run(): Promise<void> {
    this.running = true;
    while (this.waiting.length > 0) {
      // The embedded database never yields, so let the sockets be read between commits.
      await nextTurn();
      const group = this.waiting.splice(0, MOST_ROWS);
      const gatherMs = Math.min((group.length - 1) * GATHER_MS.perRow, GATHER_MS.most);
      await Promise.all([gatherMs > 0 && sleep(gatherMs), this.commit(group)]);
    }
    this.running = false;
  }

  private async commit(group: Waiting<Row>[]): Promise<void> {
    try {
      await this.insert(group.map(({ row }) => row));
      for (const { resolve } of group) resolve();
    } catch (error) {
      if (group.length === 1) group[0]?.reject(error);
      // One bad row must not fail the others.
      else await Promise.all(group.map((one) => this.commit([one])));
    }
  }
}
