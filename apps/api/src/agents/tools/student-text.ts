import type { InClass } from '../../access/access.service';
import { nameKey } from '../../accounts/name-key';
import type { Member } from '../../classes/live-class';
import { personFor, seesNames } from '../../classes/people';
import { isEverydayWord, isPseudonym, keysOf, PIECE, WORD } from '../../people/name-words';

const SHORTEST_NICKNAME = 3;
/** What makes Sammy of Sam, and Ayşecik or Ayşenin of Ayşe. */
const PET_ENDING = /^(?:s|[a-z]?(?:y|ie)|c[iu][km]|n?[iu]n)$/;
/** Whatever follows these words is a name, on the roster or not. */
const SIGNATURE =
  /(?:(?:\/\/|#|\*|\b(?:made|written|coded|created|built)) {0,3}by:?|\b(?:author|name|yazan|yapan|isim) ?:|\bmy name is|\bcall me|\bbenim ad[ıi]m) {1,3}([\p{L}\p{M}]{2,40})(?: ([\p{L}\p{M}]{2,40}))?/giu;

const spelt = new WeakMap<Member, { name: string; keys: string[] }>();

function keysFor(member: Member): string[] {
  const { name } = member;
  const known = spelt.get(member);
  if (known?.name === name) return known.keys;
  const keys = keysOf(name);
  spelt.set(member, { name, keys });
  return keys;
}

/** Each word of each student's name, with whose it is. Built once for a call. */
const rosters = new WeakMap<InClass, Map<string, Member[]>>();

function rosterOf(reader: InClass): Map<string, Member[]> {
  const roster = rosters.get(reader) ?? new Map<string, Member[]>();
  if (rosters.has(reader)) return roster;
  rosters.set(reader, roster);
  for (const member of reader.class.members.values()) {
    if (member.kind !== 'student') continue;
    for (const key of keysFor(member)) roster.set(key, (roster.get(key) ?? []).concat(member));
  }
  return roster;
}

/** The keys of the names with which a text is signed, as in "// by Ziggy". */
export function signaturesIn(text: string): Set<string> {
  const words = [...text.matchAll(SIGNATURE)].flatMap(([, first = '', second = '']) =>
    /^\p{Lu}/u.test(second) ? [first, second] : [first],
  );
  return new Set(words.map(nameKey).filter((key) => !isPseudonym(key)));
}

const isNickname = (key: string, name: string) =>
  Math.min(key.length, name.length) >= SHORTEST_NICKNAME &&
  (name.startsWith(key) || (key.startsWith(name) && PET_ENDING.test(key.slice(name.length))));

/**
 * Replaces each word of a text, or piece of a word, that names a student. The bench's `own` students are also known by
 * nicknames and signatures. Those, and a classmate's name that has no capital, count only if they are no everyday word.
 */
export function replaceNames(
  reader: InClass,
  text: string,
  own: readonly string[],
  replace: (spelling: string, student: Member, word: string) => string,
  signatures = signaturesIn(text),
): string {
  if (seesNames(reader)) return text;
  const live = reader.class;
  const owners = own.flatMap((id) => live.personOf(id) ?? []).filter(({ kind }) => kind === 'student');
  const isEveryday = (word: string) => isEverydayWord(word, live.settings.locale);

  function studentFor(spelling: string, word: string): Member | undefined {
    const key = nameKey(spelling);
    const named = rosterOf(reader).get(key) ?? [];
    const owner = named.find(({ id }) => own.includes(live.personOf(id)?.id ?? id));
    if (owner) return owner;
    if (named[0] && spelling === word && !/^\p{Ll}/u.test(word)) return named[0];
    const isShortFor = (name: string) => spelling === word && isNickname(key, name);
    const likely = named[0] ?? owners.find((each) => signatures.has(key) || keysFor(each).some(isShortFor));
    return likely && !isEveryday(spelling) && !isEveryday(word) ? likely : undefined;
  }

  function replaceWord(word: string): string {
    const student = studentFor(word, word);
    if (student) return replace(word, student, word);
    return word.replace(PIECE, (piece) => {
      const named = piece === word ? undefined : studentFor(piece, word);
      return named ? replace(piece, named, word) : piece;
    });
  }

  const replaced = new Map<string, string>();
  return text.replace(WORD, (word) => {
    const shown = replaced.get(word) ?? replaceWord(word);
    replaced.set(word, shown);
    return shown;
  });
}

/** Puts pseudonyms in place of the students' names in a note, hint or title. Text that may come back needs a `Veil`. */
export const withoutNames = (reader: InClass, text: string, own: readonly string[]) =>
  replaceNames(reader, text, own, (_, student) => personFor(reader, student.id).name);
