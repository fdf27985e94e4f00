import { LIMITS, type RestInput, type RestOutput, type RosterPreview, type Student } from '@benchroom/protocol';
import { Injectable } from '@nestjs/common';
import type { InClass } from '../access/access.service';
import { Rates } from '../access/rates';
import { refuse } from '../access/refused';
import { newId } from '../access/secrets';
import { nameKey, studentName } from '../accounts/name-key';
import { StudentsService } from '../accounts/students.service';
import { studentsOf } from '../benches/header';
import type { Member } from '../classes/live-class';
import { aliasOf, personFor } from '../classes/people';
import { Signals } from '../signals';
import { Database } from '../storage/database';
import { anyStudent, presentStudent } from './members';
import { PairsService } from './pairs.service';
import { decodeRoster } from './roster/decode';
import { readRoster } from './roster/read-roster';
import { refusePeople } from './words';

/** Who the class's students are. */
@Injectable()
export class RosterService {
  constructor(
    private readonly database: Database,
    private readonly students: StudentsService,
    private readonly pairs: PairsService,
    private readonly rates: Rates,
    private readonly signals: Signals,
  ) {}

  async list(teacher: InClass): Promise<Student[]> {
    const live = teacher.class;
    const withCode = await this.database.person.findMany({
      where: { classId: live.id, personalCodeExpiresAt: { gt: new Date() } },
      select: { id: true, mergedIntoId: true },
    });
    const coded = new Set(withCode.map(({ id, mergedIntoId }) => mergedIntoId ?? id));
    const benches = new Map<string, number>();
    for (const id of [...live.headers.values()].flatMap(studentsOf)) benches.set(id, (benches.get(id) ?? 0) + 1);
    return [...live.members.values()]
      .filter(({ kind, mergedIntoId }) => kind === 'student' && !mergedIntoId)
      .map((student) => ({
        person: personFor(teacher, student.id),
        alias: aliasOf(student, live.settings.locale),
        joined: student.joinedAt !== null,
        hasCode: coded.has(student.id),
        removed: student.removedAt !== null,
        partnerId: student.partnerId,
        benches: benches.get(student.id) ?? 0,
      }));
  }

  async preview(teacher: InClass, input: RestInput<'previewRoster'>): Promise<RosterPreview> {
    await this.rates.spend('rosters', teacher.member.id);
    const { text = '', file, encoding, columns } = input;
    const source = file === undefined ? { text, spellings: [] } : decodeRoster(Buffer.from(file, 'base64'), encoding);
    const { spellings } = source;
    if (source.text === undefined) return { rows: [], columns: [], chosen: [], spellings };
    const read = readRoster(source.text, columns);
    for (const row of read.rows) {
      const known = row.status !== 'repeated' && teacher.class.studentByKey(nameKey(row.name));
      if (known) row.status = known.removedAt ? 'removed' : 'known';
    }
    return { ...read, spellings };
  }

  add({ class: live }: InClass, names: string[]): Promise<RestOutput<'addStudents'>> {
    return live.inTurn(async () => {
      const fresh = new Map<string, string>();
      const skipped: string[] = [];
      for (const { name, nameKey: key } of names.map(studentName)) {
        if (fresh.has(key) || live.studentByKey(key)) skipped.push(name);
        else fresh.set(key, name);
      }
      const most = LIMITS.count.peoplePerClass;
      if (fresh.size > live.freePlaces) throw refusePeople('roster_too_many', { most });
      const added = await this.database.person.createManyAndReturn({
        data: [...fresh].map(([key, name], index) => ({
          id: newId(),
          classId: live.id,
          kind: 'student',
          name,
          nameKey: key,
          number: live.nextNumber + index,
          joinedAt: null,
        })),
      });
      for (const student of added) live.remember(student);
      this.signals.emit('class', live.id);
      return { added: added.length, skipped };
    });
  }

  async makeCards({ class: live, member }: InClass, ids: string[]) {
    const students = [...new Set(ids)].map((id) => presentStudent(live, id));
    await this.rates.spend('cards', member.id, students.length);
    return this.students.renewCodes(students);
  }

  rename({ class: live }: InClass, id: string, typed: string): Promise<void> {
    return live.inTurn(async () => {
      const student = anyStudent(live, id);
      const data = studentName(typed);
      const holder = live.studentByKey(data.nameKey);
      if (holder && holder !== student) throw holder.removedAt ? refusePeople('name_kept') : refuse('name_taken');
      // They may take the name that they had before a merge.
      const former = [...live.members.values()].find((one) => one !== student && one.nameKey === data.nameKey);
      if (former) await this.save(live, former, { nameKey: null });
      await this.save(live, student, data);
    });
  }

  async remove({ class: live }: InClass, id: string): Promise<void> {
    await live.inTurn(async () => {
      const student = presentStudent(live, id);
      await this.pairs.part(live, student);
      await this.save(live, student, { removedAt: new Date() });
    });
    await this.students.signOut(live, id);
  }

  restore({ class: live }: InClass, id: string): Promise<void> {
    return live.inTurn(() => this.save(live, anyStudent(live, id), { removedAt: null }));
  }

  private async save(live: InClass['class'], student: Member, data: Partial<Member>): Promise<void> {
    await this.database.person.update({ where: { id: student.id }, data });
    live.amend(student, data);
    this.signals.emit('class', live.id);
  }
}
