import { setTimeout as sleep } from 'node:timers/promises';
import { newId } from '../access/secrets';
import { beginTenancy, type Tenancy } from '../backups/handover';
import { BenchStore } from '../benches/bench-store';
import { type RunningServer, startServer } from '../server';
import type { Settings } from '../settings';

const WATCH_MS = 500;
const RETRY_MS = 3000;

interface Listener {
  /** At first, and again after each fresh start. */
  started(server: RunningServer): void;
  steppingAside(): void;
  /** It did not start again, and will go on trying. */
  failed(error: Error): void;
}

interface Life {
  server: RunningServer;
  tenancy: Tenancy;
}

async function begin(settings: Settings): Promise<Life> {
  const epoch = newId();
  const tenancy = await beginTenancy(settings, epoch);
  try {
    return { tenancy, server: await startServer(settings, epoch) };
  } catch (error) {
    await tenancy.end();
    throw error;
  }
}

/** A server that starts afresh after a restore, or once others have taken its classes, so that it remembers nothing stale. */
export async function keepServing(settings: Settings, on: Listener): Promise<{ close: () => Promise<void> }> {
  const first = await begin(settings);
  const again = { ...settings, port: first.server.room.port };
  const stopping = new AbortController();
  const goesOn = (ms: number) => sleep(ms, true, stopping).catch(() => false);
  let serving = Promise.resolve();

  async function serve({ server, tenancy }: Life): Promise<void> {
    const { era } = server.app.get(BenchStore);
    while ((await goesOn(WATCH_MS)) && !server.isFenced() && !(await tenancy.mustLeave(era)));
    if (!stopping.signal.aborted && !server.isFenced()) on.steppingAside();
    await server.close().finally(() => tenancy.end());
  }

  async function comeBack(): Promise<Life | undefined> {
    for (let wait = 0; await goesOn(wait); wait = RETRY_MS) {
      const life = await begin(again).catch((error: Error) => on.failed(error));
      if (life) return life;
    }
  }

  async function run(): Promise<void> {
    for (let life: Life | undefined = first; life; life = await comeBack()) {
      serving = serve(life);
      if (!stopping.signal.aborted) on.started(life.server);
      await serving;
    }
  }

  void run();
  return {
    close() {
      stopping.abort();
      return serving;
    },
  };
}
