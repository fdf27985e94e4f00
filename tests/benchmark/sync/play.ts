// The load generator shares the machine with the servers. So edits are encoded before a run, and what arrives is read after it.
import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import { setFlagsFromString } from 'node:v8';
import { samePart } from '@benchroom/circuit';
import { WIRING_DOC } from '@benchroom/protocol';
import * as Y from 'yjs';
import { cpuOf } from './usage';

// A pause of this process would count as the server's.
setFlagsFromString('--no-parallel-scavenge');
setFlagsFromString('--heap-growing-percent=300');

const PATIENCE_MS = 60_000;
/** Steps by the golden ratio, which spreads any number of students evenly over a period. */
const phaseOf = (number) => (number * 0.618034) % 1;

/** A watcher's copy of a bench. */
export class Copy {
  private readonly doc = new Y.Doc();
  private inbox = [];

  receive(update) {
    this.inbox.push({ at: performance.now(), update });
  }

  /** Notes in each edit when it first showed here. Says whether all have. */
  shows(edits) {
    const parts = this.doc.getMap(WIRING_DOC.parts);
    for (const { at, update } of this.inbox.splice(0)) {
      Y.applyUpdate(this.doc, update);
      const awaited = edits.filter((edit) => !edit.seenAt && edit.sentAt < at);
      const latest = awaited.findIndex(({ part }) => samePart(parts.get(part.id), part));
      for (const edit of awaited.slice(0, latest + 1)) edit.seenAt = at;
    }
    return edits.every((edit) => edit.seenAt);
  }
}

/** Runs `each` for every item, a few at a time. */
export async function inLanes(items, each, lanes = 20) {
  const queue = [...items.entries()].values();
  const lane = async () => {
    for (const [index, item] of queue) await each(item, index);
  };
  await Promise.all(Array.from({ length: lanes }, lane));
}

/** Like `map`, but heartbeats are answered between the items. */
async function mapGently(items, each) {
  const results = [];
  for (const [index, item] of items.entries()) results.push(await nextTurn(each(item, index)));
  return results;
}

export async function until(isDone, what) {
  const deadline = performance.now() + PATIENCE_MS;
  while (!(await isDone())) {
    if (performance.now() > deadline) throw new Error(`Gave up waiting for ${what}`);
    await sleep(20);
  }
}

/**
 * Each seat edits once in every period. As in a page, an edit waits for the ack of the one before, and that wait counts.
 * No pause follows the warm-up, since every bench would settle in it and have its firmware run.
 * Throws unless every edit is acknowledged and shows in the seat's `copy`.
 */
export async function play(seats, { warmUp, seconds, everyMs, processes }) {
  const rounds = Math.ceil(((warmUp + seconds) * 1000) / everyMs);
  const plans = await mapGently(seats, (seat, number) =>
    Array.from({ length: rounds }, (_, round) => {
      const edit = seat.work.next();
      return { ...edit, seat, frame: seat.encode(edit), due: (round + phaseOf(number)) * everyMs };
    }),
  );
  const edits = plans.flat().sort((a, b) => a.due - b.due);
  const sending = new Map();
  const send = async (edit, earlier) => {
    edit.madeAt = performance.now();
    await earlier;
    edit.sentAt = performance.now();
    await edit.seat.send(edit.frame);
    edit.ackedAt = performance.now();
  };

  const measured = edits.filter(({ due }) => due >= warmUp * 1000);
  const started = performance.now();
  let before;
  for (const edit of edits) {
    if (edit === measured[0]) before = cpuOf(processes);
    const early = started + edit.due - performance.now();
    if (early > 0) await sleep(early);
    sending.set(edit.seat, send(edit, sending.get(edit.seat)));
  }
  await until(() => edits.every((edit) => edit.ackedAt), 'the acks');
  const [after, ms] = [cpuOf(processes), performance.now() - measured[0].madeAt];
  const shown = () => mapGently(seats, ({ copy }, number) => copy.shows(plans[number]));
  await until(async () => (await shown()).every(Boolean), 'the edits to show');

  return {
    edits: measured.length,
    ms,
    cpuMs: Object.fromEntries(Object.keys(after).map((name) => [name, after[name] - before[name]])),
    toAck: measured.map((edit) => edit.ackedAt - edit.madeAt),
    toCopy: measured.map((edit) => edit.seenAt - edit.madeAt),
  };
}
