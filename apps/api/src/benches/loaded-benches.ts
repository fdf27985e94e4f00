import { logFault } from '../log';
import type { BenchStore } from './bench-store';
import type { BenchHeader } from './header';
import type { LiveBench } from './live-bench';

interface Used {
  loading: Promise<LiveBench>;
  /** Once it has loaded. */
  bench?: LiveBench;
  at: number;
}

/**
 * A class's benches in memory. An idle one is only held weakly: it leaves once no socket, job or timer holds it, and
 * until then whoever asks gets that same copy. So there are never two.
 */
export class LoadedBenches {
  private readonly used = new Map<string, Used>();
  private readonly idle = new Map<string, WeakRef<LiveBench>>();

  constructor(private readonly store: BenchStore) {}

  get size(): number {
    return this.used.size;
  }

  /** A bench that needs no loading. Asking keeps it in use. */
  inUse(id: string): Promise<LiveBench> | undefined {
    const used = this.used.get(id);
    if (used) used.at = Date.now();
    return used?.loading;
  }

  /** Loads those that are not in memory together, in a fixed number of queries. */
  get(headers: readonly BenchHeader[]): Promise<LiveBench>[] {
    const at = Date.now();
    for (const { id } of headers) {
      const bench = this.idle.get(id)?.deref();
      if (bench) this.used.set(id, { loading: Promise.resolve(bench), bench, at });
      this.idle.delete(id);
    }
    for (const [id, loading] of this.store.load([...new Set(headers)].filter(({ id }) => !this.used.has(id)))) {
      const used: Used = { loading, at };
      this.used.set(id, used);
      loading.then(
        (bench) => (used.bench = bench),
        (error: unknown) => {
          // A failed load is never served, and is tried again next time.
          this.used.delete(id);
          logFault(error);
        },
      );
    }
    return headers.flatMap(({ id }) => this.inUse(id) ?? []);
  }

  /** Lets go of those that nobody has asked for since then. */
  release(unusedSince: number): void {
    for (const [id, { bench, at }] of this.used) {
      if (!bench || at > unusedSince) continue;
      this.used.delete(id);
      this.idle.set(id, new WeakRef(bench));
    }
  }

  forget(id: string): void {
    this.used.delete(id);
    this.idle.delete(id);
  }

  /** Resolves once the work that waits on any of them is done. They take no more. */
  async close(): Promise<void> {
    const idle = [...this.idle.values()].map((held) => held.deref()?.close());
    const used = [...this.used.values()].map(({ loading }) => loading.then((bench) => bench.close()));
    await Promise.allSettled([...idle, ...used]);
  }
}
