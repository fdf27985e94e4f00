import { randomInt } from 'node:crypto';
import { type Dashboard, LIMITS, type Readmission, type RestInput, type RestOutput } from '@benchroom/protocol';
import { Injectable } from '@nestjs/common';
import type { Response } from 'express';
import type { InClass } from '../access/access.service';
import type { Caller } from '../access/caller';
import { refuse, Refused } from '../access/refused';
import { hashToken, newToken, tidyCode } from '../access/secrets';
import type { LiveClass, Waiting } from '../classes/live-class';
import { checkUnarchived } from '../people/archive';
import { refusePeople } from '../people/words';
import { Signals } from '../signals';
import { ClassCodes } from './class-codes';
import { nameKey, studentName } from './name-key';
import { checkOpen, needsApproval } from './newcomers';
import { studentNamed, StudentsService } from './students.service';

/** Up to this many requests, three digits tell them apart. */
const FEW = 100;

const waitingIn = (live: LiveClass) => [...live.readmissions.entries()].filter(([, { state }]) => state === 'waiting');

function shown(live: LiveClass, [id, { studentId = '', name, match, at }]: [string, Waiting]): Readmission {
  const student = live.personOf(studentId);
  const kind = student ? (student.joinedAt ? 'returning' : 'roster') : 'new';
  return { id, name: student?.name ?? name, kind, match, at };
}

/** Only teachers answer, so only they are shown who waits. In a crowd, those whose page is really waiting come first. */
export function waitingFor({ class: live, member }: InClass): Pick<Dashboard, 'readmissions' | 'moreWaiting'> {
  const all = member.kind === 'teacher' ? waitingIn(live) : [];
  all.sort(([, a], [, b]) => Number(b.polled) - Number(a.polled) || a.at - b.at);
  const first = all.slice(0, LIMITS.count.readmissionsShown).map((request) => shown(live, request));
  return { readmissions: first.sort((a, b) => a.at - b.at), moreWaiting: all.length - first.length };
}

/** In a crowd, the numbers are too long to be met by chance and are not compared, which would cost a flood's square. */
function newMatch({ readmissions }: LiveClass): string {
  if (readmissions.size >= FEW) return String(randomInt(1e7, 1e8));
  const taken = new Set([...readmissions.values()].map(({ match }) => match));
  let match: string;
  do match = String(randomInt(100, 1000));
  while (taken.has(match));
  return match;
}

/**
 * A student without their code asks, or a newcomer to a class that approves them. The teacher taps, and only the
 * browser that asked gets in.
 */
@Injectable()
export class ReadmissionsService {
  constructor(
    private readonly codes: ClassCodes,
    private readonly students: StudentsService,
    private readonly signals: Signals,
  ) {}

  async ask(caller: Caller, { classCode, name }: RestInput<'askReadmission'>) {
    const live = await this.codes.open(caller, classCode);
    checkUnarchived(live);
    const isNew = !live.studentByKey(nameKey(name)) && needsApproval(live);
    const studentId = isNew ? undefined : studentNamed(live, name).id;
    const [ticket, match] = [newToken(), newMatch(live)];
    // A flood pushes out the requests that nobody polls for, and so keeps no one from asking.
    live.readmissions.set(hashToken(ticket), {
      studentId,
      name,
      match,
      at: Date.now(),
      polled: false,
      state: 'waiting',
    });
    this.signals.emit('person', live.id);
    return { ticket, match };
  }

  async withdraw(caller: Caller, { classCode, ticket }: RestInput<'withdrawReadmission'>): Promise<void> {
    const live = await this.codes.open(caller, classCode);
    if (live.readmissions.delete(hashToken(ticket))) this.signals.emit('person', live.id);
  }

  find({ class: live }: InClass, typed: string): Readmission | null {
    const request = waitingIn(live).find(([, { match }]) => match === tidyCode(typed));
    return request ? shown(live, request) : null;
  }

  declineAll({ class: live }: InClass): void {
    for (const [id, request] of waitingIn(live)) {
      if (request.polled) request.state = 'declined';
      else live.readmissions.delete(id);
    }
    this.signals.emit('person', live.id);
  }

  async answer({ class: live }: InClass, { id, admit }: RestInput<'answerReadmission'>): Promise<void> {
    const request = live.readmissions.get(id);
    if (request?.state !== 'waiting') throw refuse('not_found');
    if (admit) await this.admit(live, request);
    else request.state = 'declined';
    this.signals.emit('person', live.id);
  }

  /** A newcomer's name may have been taken since. That is refused, and never lets them in as its holder. */
  private async admit(live: LiveClass, request: Waiting, check?: () => void): Promise<void> {
    // Those who come in unasked count as newcomers at once.
    const fields = { ...studentName(request.name), joinedAt: check ? new Date() : null };
    request.studentId ??= (await live.addMember({ kind: 'student', ...fields }, check)).id;
    request.state = 'admitted';
  }

  async claim(
    caller: Caller,
    { classCode, ticket }: RestInput<'claimReadmission'>,
    response: Response,
  ): Promise<RestOutput<'claimReadmission'>> {
    const live = await this.codes.open(caller, classCode);
    const request = live.readmissions.get(hashToken(ticket));
    if (!request) throw refuse('link_expired');
    request.polled = true;
    // Whoever waits only because of a crowd comes in once it has thinned.
    if (
      request.state === 'waiting' &&
      !request.studentId &&
      live.settings.joining === 'open' &&
      !live.settings.archived
    )
      await this.admit(live, request, () => checkOpen(live)).catch((error: unknown) => {
        if (!(error instanceof Refused)) throw error;
      });
    if (request.state !== 'admitted') return { state: request.state };
    live.readmissions.delete(hashToken(ticket));
    const student = live.personOf(request.studentId ?? '');
    if (!student) throw refusePeople('student_removed');
    await this.students.signIn(caller, response, live, student);
    return { state: 'admitted', ...(await this.students.renewCode(student.id)) };
  }
}
