import { type BenchState, type ClassSettings, isStaff, LIMITS } from '@benchroom/protocol';
import { LRUCache } from 'lru-cache';
import pLimit from 'p-limit';
import type { Caller } from '../access/caller';
import { refuse } from '../access/refused';
import { newId } from '../access/secrets';
import type { BenchStore } from '../benches/bench-store';
import { type BenchHeader, studentsOf } from '../benches/header';
import type { LiveBench } from '../benches/live-bench';
import { LoadedBenches } from '../benches/loaded-benches';
import type { ClassLessons } from '../lessons/class-lessons';
import { LessonClock } from '../live/lesson-clock';
import type { Signals } from '../signals';
import type { Database } from '../storage/database';
import type { Person } from '../storage/generated/client';

export type Member = Pick<
  Person,
  | 'id'
  | 'kind'
  | 'name'
  | 'nameKey'
  | 'number'
  | 'userId'
  | 'grantId'
  | 'currentBenchId'
  | 'joinedAt'
  | 'removedAt'
  | 'mergedIntoId'
  | 'partnerId'
>;
type NewMember = Pick<Member, 'kind' | 'name'> & Partial<Pick<Member, 'nameKey' | 'userId' | 'grantId' | 'joinedAt'>>;

export interface Settings extends ClassSettings {
  code: string;
  demo: boolean;
  startedUntil: Date | null;
}

export interface Waiting {
  /** Of a newcomer, only once the teacher has said yes. */
  studentId?: string;
  /** As it was typed. */
  name: string;
  match: string;
  at: number;
  /** Whether a page has asked for the answer. */
  polled: boolean;
  state: 'waiting' | 'admitted' | 'declined';
}

const keyOf = (member: Member) => `${member.kind} ${member.userId ?? member.grantId ?? member.nameKey ?? member.id}`;

/** A class as its one writer holds it: who is in it, which benches it has, and those that are loaded. */
export class LiveClass {
  readonly members = new Map<string, Member>();
  readonly headers = new Map<string, BenchHeader>();
  readonly readmissions = new LRUCache<string, Waiting>({
    maxSize: LIMITS.count.readmissions,
    sizeCalculation: () => 1,
    ttl: LIMITS.lifetime.readmission,
  });
  /** Students who have typed their own name since the class was loaded, with no teacher's part in it. */
  readonly selfNamed = new WeakSet<Member>();
  readonly clock: LessonClock;
  readonly loaded: LoadedBenches;
  /** "End lesson" is under way. */
  ending = false;
  /** For changes that first look at what is there, such as whether a name is free. */
  readonly inTurn = pLimit(1);
  /** Members by account, grant or name key. */
  private readonly byKey = new Map<string, Member>();
  private lastNumber = 0;

  constructor(
    readonly id: string,
    public settings: Settings,
    readonly lessons: ClassLessons,
    private readonly uses: { database: Database; store: BenchStore; signals: Signals },
  ) {
    this.clock = new LessonClock(settings);
    this.loaded = new LoadedBenches(uses.store);
  }

  /** Without those who were removed or merged. */
  get students(): Member[] {
    return [...this.members.values()].filter((member) => member.kind === 'student' && !member.removedAt);
  }

  get nextNumber(): number {
    return this.lastNumber + 1;
  }

  remember(member: Member): void {
    this.members.set(member.id, member);
    this.lastNumber = Math.max(this.lastNumber, member.number);
    this.byKey.set(keyOf(member), member);
  }

  /** Takes in a change that is committed. Open sockets hold the member, so it stays the same object. */
  amend(member: Member, changes: Partial<Member>): void {
    this.byKey.delete(keyOf(member));
    this.remember(Object.assign(member, changes));
  }

  /** Takes in an erasure that is committed. */
  forget(memberIds: readonly string[], benchIds: readonly string[]): void {
    for (const id of benchIds) {
      this.headers.delete(id);
      this.loaded.forget(id);
    }
    for (const member of this.members.values()) {
      if (benchIds.includes(member.currentBenchId ?? '')) member.currentBenchId = null;
      if (!memberIds.includes(member.id)) continue;
      this.members.delete(member.id);
      this.byKey.delete(keyOf(member));
      for (const { shares } of this.headers.values()) for (const { usedBy } of shares) usedBy.delete(member.id);
    }
  }

  /** Whom an id in a log stands for today: a merged student's id stands for the student who was kept. */
  personOf(id: string): Member | undefined {
    const member = this.members.get(id);
    return member?.mergedIntoId ? this.members.get(member.mergedIntoId) : member;
  }

  /** Their own benches and their pair's. */
  headersOf(memberId: string): BenchHeader[] {
    return [...this.headers.values()].filter((header) => studentsOf(header).includes(memberId));
  }

  /** The bench that this lesson opens for them, if it has been made. */
  benchFor(memberId: string, lessonId: string): BenchHeader | undefined {
    return this.headersOf(memberId).find((header) => header.lessonId === lessonId && !header.setAside);
  }

  memberOf(caller: Caller): Member | undefined {
    const member = this.behind(caller);
    // A cookie that may have crossed the network unencrypted never carries a teacher's rights.
    if (member?.removedAt || (member?.kind === 'teacher' && caller.kind !== 'teacher')) return;
    return member;
  }

  private behind(caller: Caller): Member | undefined {
    if (caller.kind === 'student') return this.members.get(caller.personId);
    if (caller.kind === 'teacher') return this.byAccount(caller.userId);
    if (caller.kind === 'agent') return this.byGrant(caller.grantId);
  }

  byGrant(grantId: string): Member | undefined {
    return this.byKey.get(`agent ${grantId}`);
  }

  /** Also one who was removed. */
  byAccount(userId: string): Member | undefined {
    return this.byKey.get(`teacher ${userId}`) ?? this.byKey.get(`assistant ${userId}`);
  }

  /** What a revoked agent has left on a bench, such as its ring or a proposal, is no longer shown. */
  isRevoked(memberId: string): boolean {
    const member = this.members.get(memberId);
    return member?.kind === 'agent' && member.grantId === null;
  }

  /** Also one who was removed. The name of a merged student leads to the one who was kept. */
  studentByKey(nameKey: string): Member | undefined {
    return this.personOf(this.byKey.get(`student ${nameKey}`)?.id ?? '');
  }

  /** How many more people the class can take. Agents take no place. */
  get freePlaces(): number {
    return LIMITS.count.peoplePerClass - [...this.members.values()].filter(({ kind }) => kind !== 'agent').length;
  }

  /** `check` may refuse. It is asked before the wait too, so that a flood does not hold up the class's turn. */
  async addMember(fields: NewMember, check?: () => void): Promise<Member> {
    check?.();
    return this.inTurn(async () => {
      check?.();
      if (fields.nameKey && this.studentByKey(fields.nameKey)) throw refuse('name_taken');
      if (fields.kind !== 'agent' && this.freePlaces < 1) throw refuse('class_full');
      const data = { ...fields, id: newId(), classId: this.id, number: this.nextNumber };
      const member = await this.uses.database.person.create({ data });
      this.remember(member);
      this.uses.signals.emit('person', this.id, member.id);
      return member;
    });
  }

  /** Undefined for a bench that this member may not know of. */
  roleAt(member: Member, benchId: string): BenchState['role'] | undefined {
    const header = this.headers.get(benchId);
    if (!header) return;
    if (studentsOf(header).includes(member.id)) return 'owner';
    // A teacher's bench may hold a lesson's reference.
    if (member.kind === 'assistant' && this.members.get(header.ownerId)?.kind === 'teacher') return;
    if (isStaff(member.kind)) return member.kind;
    if (member.kind === 'agent') return 'viewer';
    if (!this.settings.sharing || (member.kind === 'guest' && !this.settings.guests)) return;
    if (this.members.get(header.ownerId)?.removedAt) return;
    const shares = header.shares.filter((share) => share.expiresAt > Date.now() && share.usedBy.has(member.id));
    return shares.some((share) => share.role === 'editor') ? 'editor' : shares[0]?.role;
  }

  bench(id: string): Promise<LiveBench> {
    return this.loaded.inUse(id) ?? this.load([id])[0] ?? Promise.reject(refuse('not_found'));
  }

  /** For lists. A bench that fails to load is left out, so that it hides no other. */
  async benches(ids: readonly string[]): Promise<LiveBench[]> {
    const results = await Promise.allSettled(this.load(ids));
    return results.flatMap((result) => (result.status === 'fulfilled' ? result.value : []));
  }

  private load(ids: readonly string[]): Promise<LiveBench>[] {
    return this.loaded.get(ids.flatMap((id) => this.headers.get(id) ?? []));
  }
}
