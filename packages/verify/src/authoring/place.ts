import { ownValue } from '@benchroom/circuit';
import { type LessonProblem, LIMITS } from '@benchroom/protocol';
import type { Draft } from '@benchroom/protocol/lesson-format';
import { capital, type Locale } from '@benchroom/words';
import type { Fault, Path } from '../lesson/format/faults';
import { words } from './words';

function itemOf(draft: Draft, table: unknown, at: Path[number], locale: Locale): string | undefined {
  const written = draft.words[locale] ?? Object.values(draft.words)[0];
  /** The file names an item by its index, and the words name it by its key. */
  function item(keys: string[], titleOf: (key: string) => string | undefined) {
    const index = typeof at === 'number' ? at : keys.indexOf(at);
    const key = keys[index];
    if (key === undefined) return;
    const title = titleOf(key);
    return words(locale, 'place.item', { table: String(table), number: index + 1, title: title || 'untitled' });
  }
  const ids = (list: { id: string }[]) => list.map(({ id }) => id);
  switch (table) {
    case 'steps':
      return item(ids(draft.steps), (key) => ownValue(written?.steps ?? {}, key)?.title);
    case 'checks':
      return item(ids(draft.checks), (key) => ownValue(written?.checks ?? {}, key)?.title);
    case 'states':
      return item(Object.keys(draft.states), (key) => ownValue(written?.states ?? {}, key));
    case 'kit':
      return item(
        draft.kit.map(({ role }) => role),
        (key) => ownValue(written?.kit ?? {}, key)?.name,
      );
  }
}

/** Such as: Step 2 “Wire the LED”, text. */
function placeOf(path: Path, draft: Draft | undefined, locale: Locale): string {
  const [table, at, ...rest] = path[0] === 'words' && path.length > 2 ? path.slice(2) : path;
  if (table === undefined) return words(locale, 'place.lesson');
  if (!draft) return path.join('.').slice(0, 200);
  const item = at === undefined ? undefined : itemOf(draft, table, at, locale);
  const [field, index] = item ? rest : [table, at];
  const named = field === undefined ? undefined : words(locale, 'place.field', { field: String(field) });
  const numbered = typeof index === 'number' ? `${named} ${index + 1}` : named;
  const place = [item, numbered].filter(Boolean).join(', ');
  return capital(place, locale);
}

/** Faults as one reader is told them. One that both languages have is told once. */
export function problemsOf({ draft, faults }: { draft?: Draft; faults: Fault[] }, locale: Locale): LessonProblem[] {
  const most = LIMITS.lesson.problemsShown;
  const problems = faults
    .toSorted((a, b) => Number(a.advice ?? false) - Number(b.advice ?? false))
    .slice(0, 2 * most)
    .map(({ path, message, advice = false }) => ({
      path,
      place: placeOf(path, draft, locale),
      message: message[locale],
      advice,
    }));
  return [...new Map(problems.map((each) => [`${each.place} ${each.message}`, each])).values()].slice(0, most);
}
