import { LIMITS } from '@benchroom/protocol';
import { refuse } from '../access/refused';
import { studentsOf } from '../benches/header';
import type { LiveClass } from '../classes/live-class';
import { refusePeople } from '../people/words';

/**
 * Whether so many names have come in that the next needs the teacher's yes. Made-up names cannot be told from real ones
 * by their address, which a school may share, so this counts for the whole class and turns nobody away for good.
 */
function isCrowded(live: LiveClass): boolean {
  const { idle, recent, recentMs, unasked } = LIMITS.newcomers;
  if (live.members.size >= unasked) return true;
  const since = Date.now() - recentMs;
  const newcomers = live.students.filter(({ joinedAt }) => joinedAt && joinedAt.getTime() > since);
  if (newcomers.length < idle) return false;
  const working = new Set([...live.headers.values()].flatMap(studentsOf));
  return newcomers.length >= recent || newcomers.filter(({ id }) => !working.has(id)).length >= idle;
}

export const needsApproval = (live: LiveClass) =>
  live.settings.joining === 'approve' || (live.settings.joining === 'open' && isCrowded(live));

export function checkOpen(live: LiveClass): void {
  if (live.settings.joining === 'closed') throw refusePeople('joining_closed');
  if (needsApproval(live)) throw refusePeople('needs_approval');
}

/** Guests come by a student's link, and must never take the places of students. */
export function checkRoomForGuest(live: LiveClass): void {
  const guests = [...live.members.values()].filter(({ kind }) => kind === 'guest');
  if (guests.length >= LIMITS.count.guestsPerClass || live.members.size >= LIMITS.newcomers.unasked)
    throw refuse('class_full');
}
