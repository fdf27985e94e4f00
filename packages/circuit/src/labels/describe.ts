import { capital, type Locale, type Values } from '@benchroom/words';
import { type Bench, benchOf } from '../bench/bench';
import { type Change, changesBetween } from '../bench/change';
import type { Command } from '../bench/command';
import type { CommandRefusal } from '../bench/refusal';
import { step } from '../bench/steps';
import { deedsOf, mainChanges } from './deeds';
import { partLabel, terminalLabel } from './labels';
import { listOf, words } from './words';

const MOST_DEEDS_TOLD = 3;

/** Everything that the changes mention, under the name it had before them. */
function stageOf(bench: Bench, changes: readonly Change[]): Bench {
  const parts = new Map(bench.parts.map((part) => [part.id, part]));
  for (const { id, before, after } of changes) {
    const part = before ?? after;
    if (part) parts.set(id, part);
  }
  return benchOf(parts.values());
}

/** What the commands would do to this bench, as instructions: "Move the long leg (+) of the red LED from … to …." */
export function describeCommands(bench: Bench, commands: readonly Command[], locale: Locale): string {
  let edited = bench;
  for (const command of commands) {
    const outcome = step(edited, command);
    if ('refused' in outcome) return describeRefusal(outcome, locale, edited);
    edited = outcome;
  }

  const changes = changesBetween(bench, edited);
  if (changes.length === 0) return words(locale, 'refused.no_change');
  const stage = stageOf(bench, changes);
  const turnOf = ({ id }: Change) => commands.findIndex((command) => command.part === id);
  return mainChanges(changes)
    .sort((a, b) => turnOf(a) - turnOf(b))
    .flatMap((change) => deedsOf(change, stage, locale))
    .map(({ kind, values }) => words(locale, `do.${kind}`, values))
    .map((sentence) => capital(sentence, locale))
    .join(' ');
}

/** What an edit did, without its subject: "connected pin D9 to hole a5". The bench may be an earlier or a later one. */
export function describeChanges(changes: readonly Change[], bench: Bench, locale: Locale): string {
  const stage = stageOf(bench, changes);
  const main = mainChanges(changes);
  const told = main
    .slice(0, MOST_DEEDS_TOLD)
    .flatMap((change) => deedsOf(change, stage, locale))
    .map(({ kind, values }) => words(locale, `did.${kind}`, values));
  const count = main.length - MOST_DEEDS_TOLD;
  return listOf(count > 0 ? [...told, words(locale, 'did.more', { count })] : told, locale);
}

/** With the bench, parts and holes are named as a student knows them; without it, by their ids. */
export function describeRefusal(
  { refused, values, valid = [] }: CommandRefusal,
  locale: Locale,
  bench?: Bench,
): string {
  const named: Values = { ...values, valid: valid.join(', ') };
  if (bench && refused === 'hole_taken') named.terminal = terminalLabel(bench, String(values.terminal), locale);
  if (bench && refused === 'conflict') named.part = partLabel(bench, String(values.part), locale);
  return words(locale, `refused.${refused}`, named);
}
