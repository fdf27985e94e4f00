import { setTimeout as sleep } from 'node:timers/promises';
import { logFault } from '../log';

/** Runs `work` at once when asked, and after that at most once every `ms` however often it is asked. */
export function coalesced(ms: number, work: () => Promise<void>): () => void {
  let wanted = false;
  let running = false;
  let restsUntil = 0;
  const run = async () => {
    running = true;
    while (wanted) {
      const rest = restsUntil - performance.now();
      if (rest > 0) await sleep(rest, undefined, { ref: false });
      wanted = false;
      await work().catch(logFault);
      restsUntil = performance.now() + ms;
    }
    running = false;
  };
  return () => {
    wanted = true;
    if (!running) void run();
  };
}
