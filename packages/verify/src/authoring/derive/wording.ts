import { categoryOf, ownValue, partName, pinLabel, splitTerminal } from '@benchroom/circuit';
import {
  blankWords,
  type Draft,
  kitItemOf,
  type LessonWords,
  type Need,
  type Step,
} from '@benchroom/protocol/lesson-format';
import { capital, type Locale, LOCALES } from '@benchroom/words';
import { words } from '../words';
import { subjectOf } from './needs';
import { suggestedStates } from './states';

/** Such as "red LED", with a number where two would have the same name. */
function nameOf({ kit }: Draft, role: string, locale: Locale): string {
  const names = kit.map((item) => partName(categoryOf(item) === 'jumper' ? item.type : item, locale));
  const index = kit.findIndex((item) => item.role === role);
  const name = names[index] ?? role;
  const twins = (list: string[]) => list.filter((other) => other === name).length;
  return twins(names) > 1 ? `${name} ${twins(names.slice(0, index + 1))}` : name;
}

function sentenceFor(need: Need, draft: Draft, locale: Locale, hasResistor: boolean): string {
  const part = nameOf(draft, subjectOf(need), locale);
  if (need.need === 'part') return words(locale, 'say.part', { part });
  if (need.need === 'series') return words(locale, 'say.series', { part, other: nameOf(draft, need.with, locale) });
  const pinOf = (end: string) => pinLabel(kitItemOf(draft, splitTerminal(end)[0]), splitTerminal(end)[1], locale);
  const [target] = splitTerminal(need.to);
  const ends = { part, from: pinOf(need.from), to: pinOf(need.to), other: nameOf(draft, target, locale) };
  const toBoard = categoryOf(kitItemOf(draft, target)) === 'board';
  return words(locale, toBoard ? 'say.to-board' : 'say.to-part', { ...ends, hasResistor });
}

function stepWords(step: Step, draft: Draft, locale: Locale) {
  if (step.kind === 'read') return blankWords.step();
  if (step.kind !== 'wire')
    return { title: words(locale, `say.${step.kind}.title`), text: words(locale, `say.${step.kind}.text`) };
  const [first] = step.needs;
  // The resistor may be on either side of its part; the words put it at the first leg.
  const afterSeries = (index: number) => step.needs[index - 1]?.need === 'series';
  return {
    title: first ? words(locale, 'say.wire.title', { part: nameOf(draft, subjectOf(first), locale) }) : '',
    text: step.needs
      .map((need, index) => capital(sentenceFor(need, draft, locale, afterSeries(index)), locale))
      .join('\n\n'),
  };
}

/** The words that Benchroom would write for this draft by itself. */
function suggestedWords(draft: Draft, locale: Locale) {
  const name = (role: string) => nameOf(draft, role, locale);
  return {
    kit: new Map(draft.kit.map(({ role }) => [role, capital(name(role), locale)])),
    steps: new Map(draft.steps.map((step) => [step.id, stepWords(step, draft, locale)])),
    states: new Map(
      suggestedStates(draft).map(({ key, role, is }) => [key, words(locale, 'say.state', { part: name(role), is })]),
    ),
  };
}

/** Words follow the bench until the author has changed them. */
export function wordsAfter(before: Draft, after: Draft, locale: Locale, written: LessonWords): LessonWords {
  const [old, now] = [suggestedWords(before, locale), suggestedWords(after, locale)];
  function follow(own: string | undefined, was: string | undefined, is: string): string {
    if (own) return own === was ? is : own;
    // A text that is not translated goes on showing the author's own, in the other language.
    return was === undefined ? is : '';
  }
  const result = structuredClone(written);
  for (const [role, name] of now.kit) {
    const own = ownValue(written.kit, role);
    result.kit[role] = { name: follow(own?.name, old.kit.get(role), name), about: own?.about ?? '' };
  }
  for (const [id, { title, text }] of now.steps) {
    const [own, was] = [ownValue(written.steps, id), old.steps.get(id)];
    result.steps[id] = { title: follow(own?.title, was?.title, title), text: follow(own?.text, was?.text, text) };
  }
  for (const [key, name] of now.states) {
    if (Object.hasOwn(after.states, key))
      result.states[key] = follow(ownValue(written.states, key), old.states.get(key), name);
  }
  // What Benchroom wrote for something that is gone must not come back as the author's own words.
  const isStale = (id: string) => !now.steps.has(id) && ownValue(written.steps, id)?.text === old.steps.get(id)?.text;
  result.steps = Object.fromEntries(Object.entries(result.steps).filter(([id]) => !old.steps.has(id) || !isStale(id)));
  result.kit = Object.fromEntries(Object.entries(result.kit).filter(([role]) => now.kit.has(role)));
  return result;
}

/** Wiring steps that ask for something else now, and still have their author's own text. */
export function reworkedSteps(before: Draft, after: Draft): string[] {
  const needsOf = (step?: Step) =>
    JSON.stringify(step?.kind === 'wire' && step.needs.map((need) => JSON.stringify(need)).sort());
  const isOwn = (step: Step) =>
    LOCALES.some((locale) => {
      const text = ownValue(after.words[locale]?.steps ?? {}, step.id)?.text;
      return text && text !== stepWords(step, after, locale).text;
    });
  return after.steps
    .filter((step) => step.kind === 'wire' && isOwn(step))
    .filter((step) => needsOf(step) !== needsOf(before.steps.find(({ id }) => id === step.id)))
    .map(({ id }) => id);
}
