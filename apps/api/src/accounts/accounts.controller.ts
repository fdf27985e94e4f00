import type { Me, RestInput } from '@benchroom/protocol';
import { Controller } from '@nestjs/common';
import type { Response } from 'express';
import { Access } from '../access/access.service';
import type { Caller, CallerOf } from '../access/caller';
import { isPrivate } from '../access/request';
import { Route } from '../access/route';
import { personFor } from '../classes/people';
import { AccountNames } from './account-names';
import { PasswordsService } from './passwords/passwords.service';
import { Sessions } from './sessions';
import { TeachersService } from './teachers.service';

@Controller()
export class AccountsController {
  constructor(
    private readonly access: Access,
    private readonly teachers: TeachersService,
    private readonly sessions: Sessions,
    private readonly names: AccountNames,
    private readonly passwords: PasswordsService,
  ) {}

  @Route('me', 'public')
  async me(caller: Caller, _input: unknown, response: Response): Promise<Me> {
    const inClass = caller.kind === 'student' ? await this.access.admit(caller, 'class:enter', caller) : null;
    return {
      teacher: caller.kind === 'teacher' ? { name: caller.name, assistantOnly: caller.assistantOnly === true } : null,
      student: inClass && {
        person: personFor(inClass, inClass.member.id),
        classId: inClass.class.id,
        className: inClass.class.settings.name,
        // With the code, a guest could join as a student.
        classCode: inClass.member.kind === 'student' ? inClass.class.settings.code : '',
        lessonId: inClass.class.settings.lessonId,
      },
      needsSetup: caller.kind === 'nobody' && (await this.teachers.needsSetup()),
      canSignIn: isPrivate(response.req),
    };
  }

  @Route('setUp', 'public')
  setUp(caller: Caller, input: RestInput<'setUp'>, response: Response) {
    return this.teachers.setUp(caller, input, response);
  }

  @Route('signIn', 'public')
  signIn(caller: Caller, input: RestInput<'signIn'>, response: Response) {
    return this.teachers.signIn(caller, input, response);
  }

  @Route('signInToDemo', 'public')
  signInToDemo(caller: Caller, { token }: RestInput<'signInToDemo'>, response: Response) {
    return this.teachers.signInToDemo(caller, token, response);
  }

  @Route('changeName', 'account')
  changeName(caller: CallerOf<'teacher'>, { name }: RestInput<'changeName'>) {
    return this.names.change(caller, name);
  }

  @Route('changePassword', 'account')
  changePassword(caller: CallerOf<'teacher'>, input: RestInput<'changePassword'>, response: Response) {
    return this.passwords.change(caller, input, response);
  }

  @Route('signOut', 'public')
  signOut(caller: Caller, _input: unknown, response: Response) {
    return this.sessions.end(caller, response);
  }
}
