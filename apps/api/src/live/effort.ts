import { crc32 } from 'node:zlib';
import type { Change, Part } from '@benchroom/circuit';
import { type AlteringEntry, type Entry, isAltering } from '../benches/entry';

/** What a bench's log says of how its students are getting on. Part of the bench's record. */
export interface Effort {
  /** When tests failed, since the last pass. */
  failedAt: number[];
  /** The latest arrangements of the wiring. `again` marks one that had been there before. */
  trail: { shape: number; at: number; again: boolean }[];
  /** The furthest step that was turned to, and when. */
  furthest: { step: number; at: number };
  /** When a helper last took the bench out of the queue. */
  helpedAt: number;
  claim: { by: string; at: number } | null;
}

const REMEMBERED = 24;

export const firstEffort = (at: number): Effort => ({
  failedAt: [],
  trail: [{ shape: 0, at, again: false }],
  furthest: { step: 0, at },
  helpedAt: 0,
  claim: null,
});

/** Where a part is plugged in, and its values. Its id and its place on the mat make no difference to the circuit. */
function shapeOf(part: Part | null): number {
  if (!part) return 0;
  const listed = (facts: Record<string, string>) =>
    Object.keys(facts)
      .sort()
      .map((key) => `${key}=${facts[key]}`)
      .join();
  return crc32(`${part.type} ${listed(part.leads)} ${listed(part.attrs)}`);
}

/** An arrangement is the sum of its parts, so following an edit costs no more than the edit. */
const shiftOf = (changes: readonly Change[]) =>
  changes.reduce((sum, { before, after }) => (sum + shapeOf(after) - shapeOf(before)) | 0, 0);

function trailAfter({ trail }: Effort, { changes, at }: AlteringEntry): Effort['trail'] {
  const shift = shiftOf(changes);
  if (shift === 0) return trail;
  const shape = ((trail.at(-1)?.shape ?? 0) + shift) | 0;
  return trail.slice(1 - REMEMBERED).concat({ shape, at, again: trail.some((earlier) => earlier.shape === shape) });
}

export function effortAfter(effort: Effort, entry: Entry): Effort {
  switch (entry.kind) {
    case 'start_over':
      return { ...effort, trail: trailAfter(effort, entry), failedAt: [], furthest: { step: 0, at: entry.at } };
    case 'step':
      return entry.step > effort.furthest.step ? { ...effort, furthest: { step: entry.step, at: entry.at } } : effort;
    case 'test':
      return { ...effort, failedAt: entry.reports.en.passed ? [] : [...effort.failedAt, entry.at].slice(-REMEMBERED) };
    case 'help_claimed':
      return { ...effort, claim: { by: entry.by, at: entry.at } };
    case 'help_released':
      return { ...effort, claim: null };
    case 'helped':
      return { ...effort, helpedAt: entry.at, claim: null };
    default:
      return isAltering(entry) ? { ...effort, trail: trailAfter(effort, entry) } : effort;
  }
}
