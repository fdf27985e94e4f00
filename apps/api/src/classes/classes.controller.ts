import type { RestInput } from '@benchroom/protocol';
import { Controller } from '@nestjs/common';
import type { InClass } from '../access/access.service';
import type { CallerOf } from '../access/caller';
import { Route } from '../access/route';
import { ClassList } from './class-list';
import { ClassesService } from './classes.service';

@Controller()
export class ClassesController {
  constructor(
    private readonly classes: ClassesService,
    private readonly lists: ClassList,
  ) {}

  @Route('listClasses', 'account')
  async list(teacher: CallerOf<'teacher'>) {
    return { classes: await this.lists.ofAccount(teacher) };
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
