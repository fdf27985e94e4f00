import {
  type Bench,
  type Change,
  type CommandRefusal,
  describeRefusal,
  findPart,
  splitTerminal,
  terminalExists,
  terminalsLike,
} from '@benchroom/circuit';
import { LIMITS, type Pointer } from '@benchroom/protocol';
import { inEveryLocale } from '@benchroom/words';
import { refuse, Refused } from '../access/refused';

const sizeOf = (bench: Bench) => JSON.stringify(bench).length;

/** The changes of an edit that `bench` takes, or its refusal thrown. */
export function checked(bench: Bench, result: { bench: Bench; changes: readonly Change[] } | CommandRefusal): Change[] {
  if (!('refused' in result)) {
    // Every page and dashboard is sent the whole bench, and the limits on each part add up to far more.
    if (sizeOf(result.bench) > LIMITS.bytes.bench && sizeOf(result.bench) > sizeOf(bench)) throw refuse('too_large');
    return [...result.changes];
  }
  const message = inEveryLocale((locale) => describeRefusal(result, locale, bench));
  throw new Refused({ code: result.refused, message, valid: result.valid && [...result.valid] });
}

export function checkOnBench(bench: Bench, { parts, terminals }: Pointer): void {
  const name = parts.find((id) => !findPart(bench, id)) ?? terminals.find((to) => !terminalExists(bench, to));
  if (name === undefined) return;
  const [id, pin] = splitTerminal(name);
  const part = terminals.includes(name) && findPart(bench, id);
  const valid = part ? terminalsLike(part, pin) : bench.parts.slice(0, 60).map((each) => each.id);
  throw refuse('not_on_bench', { name }, valid);
}
