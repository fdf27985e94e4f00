import type { RestInput } from '@benchroom/protocol';
import { Controller } from '@nestjs/common';
import type { InClass } from '../access/access.service';
import type { CallerOf } from '../access/caller';
import { isTaughtBy } from '../access/reach';
import { Route } from '../access/route';
import { ClassesService, infoOf } from './classes.service';

@Controller()
export class ClassesController {
  constructor(private readonly classes: ClassesService) {}

  @Route('listClasses', 'account')
  async list(teacher: CallerOf<'teacher'>) {
    const classes = (await this.classes.of(teacher)).map((live) => ({
      ...infoOf(live),
      role: isTaughtBy(live, teacher.userId) ? ('teacher' as const) : ('assistant' as const),
      personId: live.byAccount(teacher.userId)?.id ?? '',
    }));
    return { classes };
  }

  @Route('createClass', 'teacher')
  create(teacher: CallerOf<'teacher'>, input: RestInput<'createClass'>) {
    return this.classes.create(teacher, input);
  }

  @Route('updateClass', 'class:teach')
  update(teacher: InClass, { classId, ...changes }: RestInput<'updateClass'>) {
    return this.classes.update(teacher, changes);
  }

  @Route('startClass', 'class:teach')
  start(teacher: InClass) {
    return this.classes.start(teacher);
  }

  @Route('stopClass', 'class:teach')
  stop(teacher: InClass) {
    return this.classes.stop(teacher);
  }

  @Route('renewClassCode', 'class:teach')
  renewCode(teacher: InClass) {
    return this.classes.renewCode(teacher);
  }
}
