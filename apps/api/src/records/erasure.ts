import type { RestOutput } from '@benchroom/protocol';
import { Injectable } from '@nestjs/common';
import type { InClass } from '../access/access.service';
import { Connections } from '../access/connections';
import { Rates } from '../access/rates';
import { bury, WITH_NAME } from '../backups/tombstones';
import { storedForm } from '../benches/bench-log';
import { studentsOf } from '../benches/header';
import { ClassRegistry } from '../classes/class-registry';
import type { LiveClass, Member } from '../classes/live-class';
import { anyStudent } from '../people/members';
import { RosterService } from '../people/roster.service';
import { Signals } from '../signals';
import { Database } from '../storage/database';
import { Mentions } from './mentions';
import { idsOf } from './student-ids';
import { refuse } from './words';

/** Deletes for good. The database's foreign keys take everything that hangs from a person, a bench or a class. */
@Injectable()
export class Erasure {
  constructor(
    private readonly database: Database,
    private readonly registry: ClassRegistry,
    private readonly roster: RosterService,
    private readonly connections: Connections,
    private readonly mentions: Mentions,
    private readonly rates: Rates,
    private readonly signals: Signals,
  ) {}

  /** The student's row goes last, so an erasure that was cut short can be asked for again. */
  async ofStudent(teacher: InClass, id: string): Promise<void> {
    const live = teacher.class;
    // Removing signs them out, and leaves a partner with a copy of the pair's work.
    if (!anyStudent(live, id).removedAt) await this.roster.remove(teacher, id);
    const theirs = () => [idsOf(live, anyStudent(live, id)), live.headersOf(id).map((header) => header.id)] as const;
    const [ids, benchIds] = theirs();
    const names = [...live.members.values()].flatMap((one) =>
      one.kind === 'student' && ids.includes(one.id) ? one.name : [],
    );
    // This reads every bench, and the class must not wait for it.
    await this.mentions.erase(live, teacher.member.id, { names, ids, benchIds });
    await live.inTurn(async () => {
      await this.takeBackNotes(teacher, ...theirs());
      await this.erase(live, ...theirs(), WITH_NAME);
    });
  }

  /** For made-up names. A real student may be among them, so whoever has any work or mark is only removed. */
  async clearOut(teacher: InClass, ids: string[]): Promise<RestOutput<'clearOutStudents'>> {
    const live = teacher.class;
    const students = [...new Set(ids)].map((id) => anyStudent(live, id));
    const kept = await live.inTurn(() => this.eraseBlank(live, students));
    for (const { id, removedAt } of kept) if (!removedAt) await this.roster.remove(teacher, id);
    return { removed: kept.length, erased: students.length - kept.length };
  }

  /** For a name that was mistyped a moment ago. */
  undoJoin({ class: live, member }: InClass): Promise<RestOutput<'undoJoin'>> {
    return live.inTurn(async () => {
      if (!live.selfNamed.has(member) || live.headersOf(member.id).length > 0) return { erased: false };
      this.rates.take('undoneJoins', live.id);
      return { erased: (await this.eraseBlank(live, [member])).length === 0 };
    });
  }

  /** Erases those who have no work, mark or partner, and returns the others. Call it in the class's turn. */
  private async eraseBlank(live: LiveClass, students: Member[]): Promise<Member[]> {
    const benches = await this.database.bench.findMany({
      where: { classId: live.id, OR: [{ lessonId: null }, { snapshotSeq: { gt: 0 } }, { entries: { some: {} } }] },
      select: { ownerId: true },
    });
    const involved = await this.database.person.findMany({
      where: {
        classId: live.id,
        OR: [{ marks: { some: {} } }, { mergedFrom: { some: {} } }, { shareUses: { some: {} } }],
      },
      select: { id: true },
    });
    const inPairs = [...live.headers.values()].filter((one) => one.partnerId ?? one.splitFrom).flatMap(studentsOf);
    const working = new Set([...benches.map(({ ownerId }) => ownerId), ...involved.map(({ id }) => id), ...inPairs]);
    const blank = new Set(students.flatMap(({ id, partnerId }) => (partnerId || working.has(id) ? [] : id)));
    const benchIds = [...live.headers.values()].flatMap(({ id, ownerId }) => (blank.has(ownerId) ? id : []));
    await this.erase(live, [...blank], benchIds);
    return students.filter(({ id }) => !blank.has(id));
  }

  /** Deletes members and benches, and closes the pages that show them. Call it in the class's turn. */
  async erase(live: LiveClass, memberIds: string[], benchIds: string[], tombstone?: typeof WITH_NAME): Promise<void> {
    const grants = await this.database.grant.findMany({ where: { benchId: { in: benchIds } }, select: { id: true } });
    await this.database.$transaction([
      this.database.person.updateMany({
        where: { classId: live.id, currentBenchId: { in: benchIds } },
        data: { currentBenchId: null },
      }),
      this.database.bench.deleteMany({ where: { id: { in: benchIds } } }),
      this.database.person.deleteMany({ where: { id: { in: memberIds } } }),
      bury(this.database, memberIds, tombstone),
    ]);
    live.forget(memberIds, benchIds);
    for (const member of live.members.values())
      if (grants.some((grant) => grant.id === member.grantId)) live.amend(member, { grantId: null });
    await this.connections.recheck();
    this.signals.emit('class', live.id);
  }

  /** Their edits on a classmate's bench are that classmate's work too, and stay. What they wrote to the teacher goes. */
  private async takeBackNotes({ class: live, member }: InClass, ids: string[], own: string[]): Promise<void> {
    const others = [...live.headers.keys()].filter((benchId) => !own.includes(benchId));
    const theirs = { kind: 'help', actorId: { in: ids } };
    const found = await this.database.entry.groupBy({ by: 'benchId', where: { ...theirs, benchId: { in: others } } });
    for (const bench of await live.benches(found.map(({ benchId }) => benchId))) {
      await bench.inTurn(async (turn) => {
        const where = { benchId: bench.id, kind: 'help' };
        const latest = await this.database.entry.findFirst({ where, orderBy: { seq: 'desc' } });
        if (bench.record.help && ids.includes(latest?.actorId ?? ''))
          await turn.append(member.id, { kind: 'help_closed' });
        await this.database.entry.updateMany({
          where: { ...where, ...theirs },
          data: { body: storedForm({ note: '' }) },
        });
        await turn.snapshot();
      });
    }
  }

  async ofClass({ class: live }: InClass): Promise<void> {
    await live.inTurn(async () => {
      if (!live.settings.archived) throw refuse('archive_first');
      const grantIds = [...live.members.values()].flatMap(({ grantId }) => grantId ?? []);
      await this.database.$transaction([
        this.database.class.delete({ where: { id: live.id } }),
        bury(this.database, [live.id]),
        this.database.grant.deleteMany({ where: { id: { in: grantIds }, people: { none: {} } } }),
      ]);
      this.registry.forget(live.id);
    });
    await this.connections.recheck([...live.members.keys()]);
  }
}
