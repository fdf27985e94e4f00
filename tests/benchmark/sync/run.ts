import { setTimeout as sleep } from 'node:timers/promises';
import { percentile } from '../support/served-class';
import { inLanes, play, until } from './play';
import { memoryOf } from './usage';

/** For a quick look, `BENCHROOM_BENCHMARK_SCALE=0.2` takes a fifth of the students for a fifth of the time. */
export const scaled = (amount) => Math.ceil(amount * Number(process.env.BENCHROOM_BENCHMARK_SCALE ?? 1));

const SECONDS = { warmUp: scaled(15), measured: scaled(30), settle: 6 };

/**
 * Seats a site's students and lets them edit. Memory is read with a tenth of them at work and again with all,
 * so that what a server needs only once counts for no bench.
 */
export async function run(site, { whole, everyMs, postgres }) {
  const { students, server } = site;
  const seats = [];
  const seat = (some) => inLanes(some, async (student) => seats.push(await site.seat(student, whole)));
  const playFor = (seconds, warmUp = 0) =>
    play(seats, { warmUp, seconds, everyMs, processes: { node: server.pid, postgres } });

  const few = Math.ceil(students.length / 10);
  await seat(students.slice(0, few));
  await playFor(SECONDS.warmUp);
  // Edits that settle have their firmware run, and the thread for that starts only once.
  await sleep(SECONDS.settle * 1000);
  const before = await memoryOf(server);
  await seat(students.slice(few));
  const { edits, ms, cpuMs, toAck, toCopy } = await playFor(SECONDS.measured, SECONDS.warmUp);
  if (whole) await until(() => seats.every((each) => each.isJudged()), 'the verdicts');
  const after = await memoryOf(server);
  await site.checkStored();

  const perBench = (kind) => (after[kind] - before[kind]) / (students.length - few) / 1000;
  return {
    rate: (edits / ms) * 1000,
    microsPerEdit: (...names) => names.reduce((sum, name) => sum + (cpuMs[name] / edits) * 1000, 0),
    percentOfCore: (name) => (cpuMs[name] / ms) * 100,
    kB: { held: perBench('held'), resident: perBench('resident') },
    residentMB: after.resident / 1e6,
    ackP99: percentile(toAck, 0.99),
    copyP99: percentile(toCopy, 0.99),
  };
}
