import { type Bench, changesBetween } from '@benchroom/circuit';
import { isBase } from '@benchroom/circuit/scene';
import type { Files } from '@benchroom/protocol';
import { type Draft, freeKey, type Step } from '@benchroom/protocol/lesson-format';
import { LOCALES } from '@benchroom/words';
import { withComments } from '../../lesson/builds';
import { wiringProblems } from '../../lesson/format/agreement';
import { Network } from '../../lesson/wiring/network';
import { surveyBench } from '../../lesson/wiring/survey';
import { assemble } from '../assemble';
import { boardsOf, placing, withBuilds } from './commands';
import { type Cast, castOf } from './kit';
import { holds, needsOf } from './needs';
import { statesAfter } from './states';
import { stepsAfter } from './steps';
import { reworkedSteps, wordsAfter } from './wording';

export interface Reference {
  draft: Draft;
  bench: Bench;
  /** Empty for a lesson without code. */
  files: Files;
  /** What students get in place of a file of the solution, until the author says otherwise. */
  blanks: Files;
  /** Left out, the start stays as it is, or bare if it was. */
  start?: 'bare' | 'bench';
}

/** The draft's code as its author sees it on a bench. */
export function solutionOf({ solution, words }: Draft): Files {
  return withComments(solution, Object.values(words)[0]?.comments ?? {});
}

/** A draft whose wiring does not hold together, as a file may be, is derived afresh. */
function usable(draft: Draft): Draft {
  const isSound = wiringProblems(draft).length === 0;
  return isSound ? draft : { ...draft, kit: [], steps: draft.steps.filter(({ kind }) => kind !== 'wire') };
}

function withWiring(old: Draft, benches: { start: Bench; finished: Bench }, reference: Reference): Draft {
  const { binding, network: oldNetwork } = surveyBench(old, benches.finished);
  const oldCast: Cast = { kit: old.kit, roles: new Map([...binding].map(([role, { part }]) => [role, part])) };
  // A part that no step asks for has its role too.
  for (const item of old.kit.filter(({ role, count }) => count === 1 && !binding.has(role))) {
    const playing = [...oldCast.roles.values()];
    const spare = [...castOf(oldNetwork, { kit: [], roles: new Map() }).roles.values()].find(
      (part) => part.type === item.type && !playing.includes(part),
    );
    if (spare) oldCast.roles.set(item.role, spare);
  }

  const network = new Network(reference.bench);
  const cast = castOf(network, oldCast);
  const steps = stepsAfter(old.steps, {
    cast,
    before: needsOf(castOf(oldNetwork, oldCast), oldNetwork),
    after: needsOf(cast, network),
    stillHolds: (need) => holds(need, cast, network),
  });

  const wanted = reference.start ?? (benches.start.parts.every(isBase) ? 'bare' : 'kept');
  const start = { bare: boardsOf(reference.bench), bench: reference.bench, kept: benches.start }[wanted];
  return { ...old, kit: cast.kit, start: start.parts.map(placing), steps: withBuilds(steps, start, cast, network) };
}

function withCode(draft: Draft, { files, blanks }: Reference): Draft {
  if (JSON.stringify(Object.entries(files).sort()) === JSON.stringify(Object.entries(solutionOf(draft)).sort()))
    return draft;
  const untouched = (name: string) => draft.starter[name] === undefined || draft.starter[name] === draft.solution[name];
  const starterOf = (name: string, text: string) => {
    if (!untouched(name)) return draft.starter[name] ?? '';
    return name in draft.starter ? text : (blanks[name] ?? text);
  };
  const starter = Object.fromEntries(Object.entries(files).map(([name, text]) => [name, starterOf(name, text)]));
  const isFirstCode = Object.keys(draft.solution).length === 0 && !draft.steps.some(({ kind }) => kind === 'code');
  const steps = [...draft.steps];
  if (isFirstCode) {
    const id = freeKey(
      'code',
      steps.map((step) => step.id),
    );
    const step: Step = { id, kind: 'code', checks: draft.checks.map((check) => check.id) };
    steps.splice(steps.findLastIndex(({ kind }) => kind !== 'test') + 1, 0, step);
  }
  return { ...draft, starter, solution: files, steps };
}

/** Makes a draft describe this bench and code, and keeps what its author has written. */
export function deriveDraft(reference: Reference): { draft: Draft; reworked: string[] } {
  const { draft: ordered, ...benches } = assemble(reference.draft);
  const old = usable(ordered);
  const isRewired =
    reference.start ?? (old !== ordered || changesBetween(benches.finished, reference.bench).length > 0);
  const derived = withCode(isRewired ? withWiring(old, benches, reference) : old, reference);
  const draft = { ...derived, states: statesAfter(old, derived), words: { ...old.words } };
  for (const locale of LOCALES) {
    const written = old.words[locale];
    if (written) draft.words[locale] = wordsAfter(old, draft, locale, written);
  }
  return { draft: assemble(draft).draft, reworked: reworkedSteps(old, draft) };
}
