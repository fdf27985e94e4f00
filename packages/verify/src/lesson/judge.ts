import type { Bench } from '@benchroom/circuit';
import { type Lesson, rolesOf, type Step } from '@benchroom/protocol/lesson-format';
import { inEveryLocale } from '@benchroom/words';
import { type Finding, type Judgement, worstFirst } from '../finding';
import type { Simulate } from './behaviour/recording';
import { behaviourFinding, resultOf } from './behaviour/result';
import { type CheckRun, runChecks } from './behaviour/run';
import { isMet, type Standing } from './wiring/needs';
import { reviewWiring } from './wiring/review';
import { isConnected, type Survey, surveyBench } from './wiring/survey';

export interface LessonOptions {
  /** The student asked for a test. Otherwise what is unfinished is progress, and no error. */
  test: boolean;
  /** Gives a fresh simulation of the bench with its firmware. Without it, only the wiring is judged. */
  simulate?: Simulate;
}

export type LessonJudgement = Pick<Judgement, 'findings' | 'doneSteps' | 'checks' | 'passed'>;

/** Judges a bench against a lesson, given what the general rules found on it. */
export function judgeLesson(
  lesson: Lesson,
  bench: Bench,
  general: Finding[],
  { test, simulate }: LessonOptions,
): LessonJudgement {
  const survey = surveyBench(lesson, bench);
  const findings = reviewWiring(lesson, survey, general, test);
  const sound = !findings.some(({ severity }) => severity === 'error');

  const runs: CheckRun[] = [];
  if (simulate && isConnected(survey)) {
    for (const run of runChecks(lesson, survey.binding, simulate)) {
      runs.push(run);
      if (run.failure && !test) break;
    }
  }

  // Checks fail together for one cause, and an error that is already named is the likeliest one.
  const failed = runs.find(({ failure }) => failure);
  if (test && sound && failed?.failure) findings.push(behaviourFinding(lesson, survey.binding, failed, failed.failure));

  const passed = simulate !== undefined && sound && !failed && survey.standings.every(isMet);
  return {
    findings: worstFirst(findings),
    doneSteps: doneStepsOf(lesson, survey, general, runs, passed),
    checks: runs.map((run) => inEveryLocale((locale) => resultOf(lesson, run, locale))),
    passed,
  };
}

function doneStepsOf(
  lesson: Lesson,
  { standings, binding }: Survey,
  general: Finding[],
  runs: CheckRun[],
  passed: boolean,
): string[] {
  const bypassed = general.flatMap(({ kind, parts }) => (kind === 'bypassed-part' ? parts.slice(0, 1) : []));
  // A part with both legs in one strip touches all that either leg should, and yet is not placed.
  const isMisplaced = ({ need }: Standing) =>
    rolesOf(need).some((role) => bypassed.some((id) => id === binding.get(role)?.part.id));
  const isDone = (step: Step): boolean => {
    if (step.kind === 'wire')
      return standings.every((standing) => standing.step !== step.id || (isMet(standing) && !isMisplaced(standing)));
    if (step.kind === 'code') return step.checks.every((id) => runs.some((run) => run.check.id === id && !run.failure));
    return passed;
  };
  // Reading leaves no trace on a bench, so it counts once the student has done something that comes after it.
  const latest = lesson.steps.findLastIndex(isDone);
  return lesson.steps
    .filter((step, index) => (step.kind === 'read' ? index <= latest : isDone(step)))
    .map(({ id }) => id);
}
