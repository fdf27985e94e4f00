import type * as z from 'zod';
import type { partSchema } from './schemas';

/** The version of stored commands, changes and snapshots. */
export const BENCH_FORMAT = 1;

/** A hole or a pin, as Wokwi names it: `bb1:12t.c`, `uno:9`, `led1:A`. */
export type Terminal = string;
export type Part = z.infer<typeof partSchema>;

/** Never changed in place. Parts are sorted by id, so equal benches are equal as JSON. */
export interface Bench {
  readonly parts: readonly Part[];
}

export function benchOf(parts: Iterable<Part>): Bench {
  return { parts: [...parts].sort((a, b) => (a.id < b.id ? -1 : 1)) };
}

export function splitTerminal(terminal: Terminal): [part: string, pin: string] {
  const colon = terminal.indexOf(':');
  return [terminal.slice(0, colon), terminal.slice(colon + 1)];
}

/** Reads a record whose keys come from users, and so may be `constructor`. */
export function ownValue<T>(record: Readonly<Record<string, T>>, key: string): T | undefined {
  return Object.hasOwn(record, key) ? record[key] : undefined;
}

/** Each edit makes a new bench, and an index of a small one would cost more than it saves. */
const INDEXED_FROM = 32;
const indexes = new WeakMap<Bench, Map<string, Part>>();

export function findPart(bench: Bench, id: string): Part | undefined {
  if (bench.parts.length < INDEXED_FROM) return bench.parts.findLast((part) => part.id === id);
  let index = indexes.get(bench);
  if (!index) indexes.set(bench, (index = new Map(bench.parts.map((part) => [part.id, part]))));
  return index.get(id);
}

/** The order of keys does not count: a database may change it. */
export function samePart(a: Part | null, b: Part | null): boolean {
  if (!a || !b || a === b) return a === b;
  const isAlike = a.id === b.id && a.type === b.type && a.x === b.x && a.y === b.y && a.rotate === b.rotate;
  const isWiredAlike = isAlike && sameEntries(a.leads, b.leads) && sameEntries(a.attrs, b.attrs);
  return isWiredAlike && a.extra === b.extra && JSON.stringify(a.route) === JSON.stringify(b.route);
}

function sameEntries(a: Record<string, string>, b: Record<string, string>): boolean {
  const keys = Object.keys(a);
  return keys.length === Object.keys(b).length && keys.every((key) => a[key] === ownValue(b, key));
}

const byNumber = new Intl.Collator('en', { numeric: true });

/** The order in which people count parts: `led2` before `led10`. */
export function compareIds(a: string, b: string): number {
  return byNumber.compare(a, b);
}
