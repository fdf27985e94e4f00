// Loaded into each server that is measured. On SIGUSR2, it collects the garbage and prints what memory is left.
import { Session } from 'node:inspector/promises';
import { setTimeout as sleep } from 'node:timers/promises';

process.on('SIGUSR2', async () => {
  const session = new Session();
  session.connect();
  await session.post('HeapProfiler.collectGarbage');
  // Pages go back to the system in the background.
  await sleep(500);
  session.disconnect();
  console.log(`memory ${JSON.stringify(process.memoryUsage())}`);
});
