import { queueOf, type Seat, type TileBench } from '@benchroom/protocol';
import type { InClass } from '../../access/access.service';
import { isPaused } from '../../live/controls';
import { secondsSince, shortened } from './results';
import { withoutNames } from './student-text';
import { untrusted } from './tool';

const MISTAKES_TOLD = 5;
const HINT_TOLD = 160;

type Seated = Seat & { bench: TileBench };

const namesOf = ({ students }: Seat) => students.map(({ name }) => name).join(', ');

export const briefly = (who: InClass, finding: NonNullable<TileBench['finding']>, own: readonly string[]) => ({
  kind: finding.kind,
  message: finding.title ?? withoutNames(who, finding.where, own),
  ...(finding.damaging && { damaging: true }),
});

function buildOf(who: InClass, seat: Seated) {
  const { id, stepTitle, stuck, finding, help, lastHint } = seat.bench;
  const own = seat.students.map((student) => student.id);
  return {
    bench_id: id,
    student: namesOf(seat),
    step: stepTitle,
    ...(stuck && {
      reason: stuck.reason,
      waiting_seconds: secondsSince(stuck.since),
      claimed_by: stuck.claim?.by.name ?? null,
    }),
    ...(help?.note && { note: untrusted(withoutNames(who, help.note, own)) }),
    top_finding: finding && briefly(who, finding, own),
    last_hint: lastHint && {
      text: shortened(withoutNames(who, lastHint.text, own), HINT_TOLD),
      by: lastHint.by.name,
      seconds_ago: secondsSince(lastHint.at),
      seen: lastHint.seen,
    },
  };
}

function commonMistakes(seats: readonly Seat[]) {
  const groups = new Map<string, { mistake: string; part: string | null; bench_ids: string[] }>();
  for (const { bench } of seats) {
    for (const { key, title, part } of bench?.mistakes ?? []) {
      const group = groups.get(key) ?? { mistake: title, part, bench_ids: [] };
      groups.set(key, group);
      if (bench) group.bench_ids.push(bench.id);
    }
  }
  return [...groups.values()]
    .filter(({ bench_ids }) => bench_ids.length > 1)
    .sort((a, b) => b.bench_ids.length - a.bench_ids.length)
    .slice(0, MISTAKES_TOLD);
}

export function overviewOf(who: InClass, seats: Seat[], { limit, skip }: { limit: number; skip: number }) {
  const { name, lessonId, hintLevel, pace } = who.class.settings;
  const states: Partial<Record<Seat['state'], number>> = {};
  for (const { state, students } of seats) states[state] = (states[state] ?? 0) + students.length;
  return {
    name,
    todays_project_id: lessonId,
    hint_level: hintLevel,
    paused: isPaused(who.class),
    last_open_step: pace === null ? null : pace + 1,
    states,
    common_mistakes: commonMistakes(seats),
    students: seats.slice(skip, skip + limit).map((seat) => {
      const { bench, state } = seat;
      const progress = bench?.lessonId && { project_id: bench.lessonId, steps: `${bench.stepsDone}/${bench.steps}` };
      return { student: namesOf(seat), state, bench_id: bench?.id ?? null, ...progress };
    }),
    more: Math.max(0, seats.length - skip - limit),
  };
}

export function stuckBuildsOf(who: InClass, seats: Seat[], limit: number) {
  const queue = queueOf(seats);
  const harm = ({ bench }: Seated) => Number(bench.finding?.damaging ?? false);
  const faulty = seats
    .filter((seat): seat is Seated => Boolean(seat.bench?.finding && !seat.bench.stuck))
    .sort((a, b) => harm(b) - harm(a));
  return {
    builds: queue.slice(0, limit).map((seat) => buildOf(who, seat)),
    more: Math.max(0, queue.length - limit),
    not_yet_stuck: faulty.slice(0, Math.max(0, limit - queue.length)).map((seat) => buildOf(who, seat)),
  };
}
