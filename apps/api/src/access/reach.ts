import { studentsOf } from '../benches/header';
import type { LiveBench } from '../benches/live-bench';
import type { LiveClass, Member } from '../classes/live-class';
import type { InClass } from './access.service';
import type { CallerOf } from './caller';

export function isTaughtBy(live: LiveClass, userId: string): boolean {
  const member = live.byAccount(userId);
  return member?.kind === 'teacher' && !member.removedAt;
}

/** Why a class is closed to an agent, if it is. */
export function classBarrier(agent: CallerOf<'agent'>, live: LiveClass): 'not_found' | 'agents_off' | undefined {
  const member = live.memberOf(agent);
  if (!member || live.isRevoked(member.id)) return 'not_found';
  if (agent.grantedBy !== undefined && !isTaughtBy(live, agent.grantedBy)) return 'not_found';
  return live.settings.agents && !live.settings.archived ? undefined : 'agents_off';
}

/** The students whose work a bench holds and who are still in the class. None for a teacher's bench. */
const learnersAt = (live: LiveClass, { header }: LiveBench): Member[] =>
  studentsOf(header)
    .flatMap((id) => live.members.get(id) ?? [])
    .filter(({ kind, removedAt }) => kind === 'student' && !removedAt);

function isWithinGrant(agent: CallerOf<'agent'>, live: LiveClass, bench: LiveBench): boolean {
  const inUse = learnersAt(live, bench).length > 0;
  if (agent.benchId !== undefined)
    return agent.benchId === bench.id && (inUse || !live.members.get(bench.header.ownerId)?.removedAt);
  if (!agent.actsFor) return inUse;
  const person = live.memberOf(agent.actsFor);
  return person !== undefined && live.roleAt(person, bench.id) !== undefined;
}

/** The students whose consent the agent lacks. To use an agent in one's own page is to consent to it. */
export function yetToConsent({ caller, class: live, member }: InClass, bench: LiveBench): Member[] {
  if (!live.settings.agentConsent) return [];
  const user = caller.kind === 'agent' && caller.actsFor && !caller.tutor ? live.memberOf(caller.actsFor) : undefined;
  const answers = bench.record.agents.consents[member.id]?.answers ?? {};
  return learnersAt(live, bench).filter((student) => student !== user && !answers[student.id]?.allowed);
}

/** Why a bench of the reader's class is closed to them as an agent, if it is. */
export function benchBarrier(who: InClass, bench: LiveBench) {
  if (who.caller.kind !== 'agent') return;
  if (!isWithinGrant(who.caller, who.class, bench)) return 'not_found';
  if (bench.record.agents.paused) return 'agents_paused';
  if (yetToConsent(who, bench).length > 0) return 'consent_needed';
}

/** Whether a list may tell this reader of a bench. */
const mayVisit = (who: InClass, bench: LiveBench) =>
  who.class.roleAt(who.member, bench.id) !== undefined && benchBarrier(who, bench) === undefined;

/** The students of whom a class-wide tool may tell. */
export async function visitable(who: InClass): Promise<Member[]> {
  const { students, settings } = who.class;
  const { caller } = who;
  const benches = await who.class.benches(students.flatMap((student) => student.currentBenchId ?? []));
  const open = new Set(benches.filter((bench) => mayVisit(who, bench)).map((bench) => bench.id));
  // A student with no bench has had no chance to consent.
  const seesAll = caller.kind !== 'agent' || (caller.benchId === undefined && !settings.agentConsent);
  return students.filter(({ currentBenchId }) => (currentBenchId === null ? seesAll : open.has(currentBenchId)));
}
