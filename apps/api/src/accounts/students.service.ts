import { type JoinCard, LIMITS, type RestInput } from '@benchroom/protocol';
import { Injectable } from '@nestjs/common';
import type { Response } from 'express';
import pLimit from 'p-limit';
import type { InClass } from '../access/access.service';
import type { Caller } from '../access/caller';
import { Rates } from '../access/rates';
import { refuse } from '../access/refused';
import { hashCode, newCode, sameSecret } from '../access/secrets';
import type { LiveClass, Member } from '../classes/live-class';
import { checkUnarchived } from '../people/archive';
import { anyStudent } from '../people/members';
import { refusePeople } from '../people/words';
import { Signals } from '../signals';
import { Database } from '../storage/database';
import { ClassCodes } from './class-codes';
import { nameKey, studentName } from './name-key';
import { checkOpen } from './newcomers';
import { Sessions } from './sessions';

const PERSONAL_CODE_LENGTH = 5;
/** Half of Node's threads, so that a class's cards do not hold up those who are signing in. */
const HASHES_AT_ONCE = 2;

export function studentNamed(live: LiveClass, name: string): Member {
  const student = live.studentByKey(nameKey(name));
  if (!student) throw refuse('no_such_student');
  if (student.removedAt) throw refusePeople('student_removed');
  return student;
}

/** A student's codes: their own, and those of anyone who was merged into them. */
const codesOf = (id: string) => ({ OR: [{ id }, { mergedIntoId: id }] });
const NO_CODE = { personalCodeHash: null, personalCodeExpiresAt: null };

@Injectable()
export class StudentsService {
  /** A few newcomers at a time, so that an edit never waits for the database behind a hundred of them. */
  private readonly inLine = pLimit(2);

  constructor(
    private readonly database: Database,
    private readonly codes: ClassCodes,
    private readonly sessions: Sessions,
    private readonly rates: Rates,
    private readonly signals: Signals,
  ) {}

  async join(caller: Caller, { classCode, name }: RestInput<'join'>, response: Response) {
    const live = await this.codes.open(caller, classCode);
    // In every mode, since this refusal leads a known student to their personal code.
    if (live.studentByKey(nameKey(name))) throw refuse('name_taken');
    checkUnarchived(live);
    const student = await live.addMember({ kind: 'student', ...studentName(name) }, () => checkOpen(live));
    live.selfNamed.add(student);
    return this.inLine(async () => {
      await this.signIn(caller, response, live, student);
      return this.renewCode(student.id);
    });
  }

  /** Wrong codes count against the name. A student whose name someone has used up can still ask the teacher. */
  async rejoin(
    caller: Caller,
    { classCode, name, personalCode }: RestInput<'rejoin'>,
    response: Response,
  ): Promise<void> {
    const live = await this.codes.open(caller, classCode);
    const student = studentNamed(live, name);
    this.rates.take('signIns', student.id, 0);
    const check = async () => {
      const stored = await this.database.person.findMany({
        where: { ...codesOf(student.id), personalCodeExpiresAt: { gt: new Date() } },
      });
      for (const { id, personalCodeHash } of stored)
        if (sameSecret(await hashCode(personalCode, id), personalCodeHash ?? '')) return;
      throw refuse('wrong_secret', { secret: 'code' });
    };
    await this.rates.guess('wrongSecrets', `${caller.address} ${student.id}`, () =>
      this.rates.guess('wrongCodesForName', student.id, check),
    );
    this.rates.take('signIns', student.id);
    await this.signIn(caller, response, live, student);
  }

  /** For a student who has proved who they are. */
  async signIn(caller: Caller, response: Response, live: LiveClass, student: Member): Promise<void> {
    if (student.removedAt) throw refusePeople('student_removed');
    await this.sessions.startStudent(caller, response, student.id);
    if (student.joinedAt) return;
    const data = { joinedAt: new Date() };
    await this.database.person.update({ where: { id: student.id }, data });
    live.amend(student, data);
    this.signals.emit('person', live.id, student.id);
  }

  async renewCode(id: string): Promise<{ personalCode: string }> {
    this.rates.take('signIns', id);
    const [{ personalCode = '' } = {}] = await this.renewCodes([{ id, name: '' }]);
    return { personalCode };
  }

  async renewCodes(students: Pick<Member, 'id' | 'name'>[]): Promise<JoinCard[]> {
    const cards = students.map(({ id, name }) => ({ id, name, personalCode: newCode(PERSONAL_CODE_LENGTH) }));
    const hashes: string[] = [];
    for (let at = 0; at < cards.length; at += HASHES_AT_ONCE) {
      const some = cards.slice(at, at + HASHES_AT_ONCE);
      hashes.push(...(await Promise.all(some.map(({ id, personalCode }) => hashCode(personalCode, id)))));
    }
    const personalCodeExpiresAt = new Date(Date.now() + LIMITS.lifetime.personalCode);
    const ids = cards.map(({ id }) => id);
    await this.database.$transaction([
      this.database.person.updateMany({ where: { mergedIntoId: { in: ids } }, data: NO_CODE }),
      this.database.person.updateMany({ where: { id: { in: ids } }, data: { personalCodeExpiresAt } }),
      this.database.$executeRaw`
        UPDATE "Person" SET "personalCodeHash" = card.hash
        FROM unnest(${ids}::text[], ${hashes}::text[]) AS card(id, hash) WHERE "Person".id = card.id`,
    ]);
    return cards;
  }

  async revoke(teacher: InClass, id: string): Promise<void> {
    anyStudent(teacher.class, id);
    await this.database.person.updateMany({ where: codesOf(id), data: NO_CODE });
    await this.signOut(teacher.class, id);
  }

  async signOut(live: LiveClass, id: string): Promise<void> {
    // A yes that was given and not yet claimed would let its browser straight back in.
    for (const request of live.readmissions.values()) {
      if (request.state === 'admitted' && live.personOf(request.studentId ?? '')?.id === id) request.state = 'declined';
    }
    await this.sessions.endAllOf(id);
  }
}
