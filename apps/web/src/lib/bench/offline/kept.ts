import type { Bench } from '@benchroom/circuit';
import type { BenchState, LessonView, Me } from '@benchroom/protocol';

/** A bench as the server last confirmed it. */
export interface KeptBench {
  state: BenchState;
  wiring: Bench;
  /** The code's Yjs document, as base64. */
  code: string;
  lesson: LessonView | null;
}

const PREFIX = 'student/';
const MOST_BENCHES = 20;
/** As long as a session lasts. */
const KEPT_MS = 14 * 24 * 3_600_000;

/** Changes go one after another, so that nothing is written after a sign-out has emptied the store. */
let turns: Promise<unknown> = Promise.resolve();

/** Only a secure origin has caches. A device that is full or forbids them just keeps nothing. */
function inTurn<Result>(work: () => Promise<Result>): Promise<Result | undefined> {
  const result = isSecureContext ? turns.then(work).catch(() => undefined) : Promise.resolve(undefined);
  turns = result;
  return result;
}

const names = async () => (await caches.keys()).filter((name) => name.startsWith(PREFIX));
const put = (cache: Cache, path: string, value: unknown) =>
  cache.put(path, new Response(JSON.stringify({ at: Date.now(), value })));

async function read<Value>(cache: Cache, path: RequestInfo): Promise<Value | undefined> {
  const kept = (await (await cache.match(path))?.json()) as { at: number; value: Value } | undefined;
  if (kept && Date.now() - kept.at < KEPT_MS) return kept.value;
  await cache.delete(path);
}

/** Works on this student's store, if they are the one whom the device keeps things for. */
const inStoreOf = <Result>(personId: string, work: (cache: Cache) => Promise<Result>) =>
  inTurn(async () => ((await caches.has(PREFIX + personId)) ? work(await caches.open(PREFIX + personId)) : undefined));

const benchesIn = async (cache: Cache) => (await cache.keys()).filter(({ url }) => url.includes('/kept/bench/'));

/** The device keeps things for the student who is signed in, and for nobody else. Without one it is emptied. */
export function keepFor(me?: Me): Promise<unknown> {
  const own = me?.student?.person.kind === 'student' ? PREFIX + me.student.person.id : undefined;
  return inTurn(async () => {
    for (const name of await names()) if (name !== own) await caches.delete(name);
    if (own) await put(await caches.open(own), '/kept/me', { ...me, teacher: null });
  });
}

/** Their unsent work is in its own drawer, and stays. */
export const forgetStudent = (personId: string) => inTurn(() => caches.delete(PREFIX + personId));

export const keptMe = () =>
  inTurn(async () => {
    const [name] = await names();
    return name ? read<Me>(await caches.open(name), '/kept/me') : undefined;
  });

export const keepBench = (bench: KeptBench) =>
  inStoreOf(bench.state.you.id, async (cache) => {
    await put(cache, `/kept/bench/${bench.state.benchId}`, bench);
    for (const oldest of (await benchesIn(cache)).slice(0, -MOST_BENCHES)) await cache.delete(oldest);
  });

export const keptBench = (personId: string, benchId: string) =>
  inStoreOf(personId, (cache) => read<KeptBench>(cache, `/kept/bench/${benchId}`));

export const forgetBench = (personId: string, benchId: string) =>
  inStoreOf(personId, (cache) => cache.delete(`/kept/bench/${benchId}`));

/** The latest first. */
export async function keptBenches(personId: string): Promise<KeptBench[]> {
  const all = await inStoreOf(personId, async (cache) =>
    Promise.all((await benchesIn(cache)).map((request) => read<KeptBench>(cache, request))),
  );
  return (all ?? []).filter((bench) => bench !== undefined).reverse();
}
