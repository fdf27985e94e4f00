import { type Controls, isStaff, type LessonView } from '@benchroom/protocol';
import { type Lesson, lessonView } from '@benchroom/verify';
import type { AtBench, InClass } from '../access/access.service';
import type { Rule } from '../access/rules';
import type { BenchHeader } from '../benches/header';
import type { LiveClass } from '../classes/live-class';
import { hintLevelOf } from '../verification/shown';
import { refuse } from './words';

const isLearner = ({ member }: InClass) => member.kind === 'student' || member.kind === 'guest';

/** A student or a guest who may change this bench. */
export const isBuilder = (who: AtBench) => isLearner(who) && who.role !== 'viewer';

/** The pause is lifted while a lesson ends, so that the work that it held back is saved. */
export const isPaused = (live: LiveClass) => live.settings.paused && !live.ending;

export function checkPause(who: InClass, rule: Rule): void {
  if (rule === 'bench:edit' && isLearner(who) && isPaused(who.class)) throw refuse('paused');
}

export function checkSharing(live: LiveClass): void {
  if (!live.settings.sharing) throw refuse('sharing_off');
}

/** The index of the last step that students may reach. The pace is set for today's lesson alone. */
export const paceOf = ({ settings }: LiveClass, { lessonId }: Pick<BenchHeader, 'lessonId'>) =>
  lessonId === settings.lessonId ? settings.pace : null;

const paceFor = (who: InClass, lessonId: string | null) =>
  isStaff(who.member.kind) ? null : paceOf(who.class, { lessonId });

export function checkPace(who: AtBench, step: number): void {
  const pace = paceFor(who, who.bench.header.lessonId);
  if (pace !== null && step > pace) throw refuse('past_pace', { step: pace + 1 });
}

/** A student who was ahead is brought back, and has their place again when the limit is lifted. */
export const pacedStep = ({ class: live, bench }: AtBench) =>
  Math.min(bench.record.step, paceOf(live, bench.header) ?? Infinity);

/** What this reader may know of a lesson. Steps past the pace keep their titles and lose their text. */
export function lessonFor(who: InClass, lesson: Lesson): LessonView {
  const view = lessonView(lesson, who.locale, hintLevelOf(who));
  const pace = paceFor(who, lesson.id);
  if (pace === null || pace >= view.steps.length - 1) return view;
  const { picture, steps, ...rest } = view;
  return { ...rest, steps: steps.map((step, index) => (index > pace ? { ...step, text: '' } : step)) };
}

export function controlsFor(who: AtBench): Controls {
  const { class: live, bench } = who;
  const bound = !isStaff(who.member.kind);
  const today = bound ? live.lessons.latest(live.settings.lessonId)?.lesson : undefined;
  return {
    paused: bound && isPaused(live),
    ending: bound && live.ending,
    muted: bound && live.settings.muted,
    pace: paceFor(who, bench.header.lessonId),
    sharing: live.settings.sharing,
    today: today && { id: today.id, title: today.words[who.locale].title },
  };
}
