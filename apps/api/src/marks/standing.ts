import type { Assignment, HandInView, Standing, WorkState } from '@benchroom/protocol';
import type { LiveBench } from '../benches/live-bench';
import type { HandIn } from '../benches/tally';
import type { Mark } from '../storage/generated/client';

/** All that is known of one student's work on one assignment. */
export interface Evidence {
  assignment: Assignment;
  /** The one that is marked. */
  bench: LiveBench | undefined;
  /** With any that were set aside, as when the student joined a pair. */
  benches: LiveBench[];
  /** One of the student's benches for it failed to load. */
  unreadable: boolean;
  mark: Mark | undefined;
}

/** An extension never shortens the time, even if the class's date has since moved past it. */
function dueOf({ assignment: { dueAt }, mark }: Evidence): number | null {
  return dueAt === null ? null : Math.max(dueAt, mark?.extendedTo?.getTime() ?? 0);
}

export function handInOf(evidence: Evidence, { seq, at, revision, verdict }: HandIn): HandInView {
  const late = !evidence.mark?.excused && at > (dueOf(evidence) ?? Infinity);
  return { seq, at, revision, passed: verdict?.passed ?? null, late };
}

function stateOf(evidence: Evidence, handIn: HandIn | undefined, now: number): WorkState {
  const { mark } = evidence;
  if (mark?.excused) return 'excused';
  if (evidence.unreadable) return 'unreadable';
  if (mark?.returnedAt && (handIn?.at ?? 0) <= (mark.returnedFor?.getTime() ?? 0)) return 'returned';
  if (handIn) return 'handed_in';
  if (now > (dueOf(evidence) ?? Infinity)) return 'missing';
  return evidence.benches.some(({ record }) => record.revision > 0) ? 'working' : 'not_started';
}

export function returnedOf(mark: Mark | undefined, assignment: Assignment): Standing['returned'] {
  if (!mark?.returnedAt) return null;
  return {
    at: mark.returnedAt.getTime(),
    score: mark.returnedScore,
    outOf: mark.returnedOutOf ?? assignment.outOf,
    comment: mark.returnedComment,
  };
}

export function standingOf(evidence: Evidence, now: number): Standing {
  const { assignment, bench, mark } = evidence;
  const handIn = bench?.record.tally.handIns.at(-1);
  const dueAt = dueOf(evidence);
  return {
    state: stateOf(evidence, handIn, now),
    benchId: bench?.id ?? null,
    dueAt,
    extended: dueAt !== assignment.dueAt,
    handIn: handIn ? handInOf(evidence, handIn) : null,
    changedSinceHandIn: handIn !== undefined && handIn.revision !== bench?.record.revision,
    returned: returnedOf(mark, assignment),
  };
}
