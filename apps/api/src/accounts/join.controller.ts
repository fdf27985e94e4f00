import type { RestInput } from '@benchroom/protocol';
import { Controller } from '@nestjs/common';
import type { Response } from 'express';
import { Access, type InClass } from '../access/access.service';
import type { Caller, CallerOf } from '../access/caller';
import { Route } from '../access/route';
import { ClassCodes } from './class-codes';
import { ReadmissionsService } from './readmissions.service';
import { StudentsService } from './students.service';

@Controller()
export class JoinController {
  constructor(
    private readonly access: Access,
    private readonly codes: ClassCodes,
    private readonly students: StudentsService,
    private readonly readmissions: ReadmissionsService,
  ) {}

  @Route('findClass', 'public')
  async findClass(caller: Caller, { classCode }: RestInput<'findClass'>) {
    return { className: (await this.codes.open(caller, classCode)).settings.name };
  }

  @Route('join', 'public')
  join(caller: Caller, input: RestInput<'join'>, response: Response) {
    return this.students.join(caller, input, response);
  }

  @Route('rejoin', 'public')
  rejoin(caller: Caller, input: RestInput<'rejoin'>, response: Response) {
    return this.students.rejoin(caller, input, response);
  }

  @Route('renewPersonalCode', 'student')
  async renewCode(student: CallerOf<'student'>) {
    const { member } = await this.access.admit(student, 'class:enter', student);
    return this.students.renewCode(member.id);
  }

  @Route('revokeStudent', 'class:teach')
  revoke(teacher: InClass, { id }: RestInput<'revokeStudent'>) {
    return this.students.revoke(teacher, id);
  }

  @Route('askReadmission', 'public')
  ask(caller: Caller, input: RestInput<'askReadmission'>) {
    return this.readmissions.ask(caller, input);
  }

  @Route('answerReadmission', 'class:teach')
  answer(teacher: InClass, input: RestInput<'answerReadmission'>) {
    return this.readmissions.answer(teacher, input);
  }

  @Route('findReadmission', 'class:teach')
  find(teacher: InClass, { match }: RestInput<'findReadmission'>) {
    return { readmission: this.readmissions.find(teacher, match) };
  }

  @Route('declineReadmissions', 'class:teach')
  declineAll(teacher: InClass) {
    this.readmissions.declineAll(teacher);
  }

  @Route('withdrawReadmission', 'public')
  withdraw(caller: Caller, input: RestInput<'withdrawReadmission'>) {
    return this.readmissions.withdraw(caller, input);
  }

  @Route('claimReadmission', 'public')
  claim(caller: Caller, input: RestInput<'claimReadmission'>, response: Response) {
    return this.readmissions.claim(caller, input, response);
  }
}
