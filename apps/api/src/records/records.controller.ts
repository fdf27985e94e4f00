import type { RestInput } from '@benchroom/protocol';
import { Controller, StreamableFile } from '@nestjs/common';
import type { Response } from 'express';
import type { InClass } from '../access/access.service';
import type { CallerOf } from '../access/caller';
import { Rates } from '../access/rates';
import { Route } from '../access/route';
import { logFault } from '../log';
import { ClassExport } from './class-export';
import { ClassImport } from './class-import';
import { Erasure } from './erasure';
import { StudentExport } from './student-export';

@Controller()
export class RecordsController {
  constructor(
    private readonly classExport: ClassExport,
    private readonly classImport: ClassImport,
    private readonly studentExport: StudentExport,
    private readonly erasure: Erasure,
    private readonly rates: Rates,
  ) {}

  @Route('exportClass', 'class:teach')
  async exportClass(teacher: InClass, _input: unknown, response: Response) {
    await this.rates.spend('exports', teacher.member.id);
    const file = this.classExport.of(teacher);
    response.once('close', () => file.destroy());
    // Ending the response as usual would make half a file look whole.
    return new StreamableFile(file, { disposition: 'attachment; filename="class.benchroom"' }).setErrorHandler(
      (error) => {
        logFault(error);
        response.destroy();
      },
    );
  }

  @Route('importClass', 'teacher')
  importClass(teacher: CallerOf<'teacher'>, _input: unknown, response: Response) {
    return this.classImport.from(teacher, response.req);
  }

  @Route('eraseClass', 'class:teach')
  eraseClass(teacher: InClass) {
    return this.erasure.ofClass(teacher);
  }

  @Route('exportStudent', 'class:teach')
  async exportStudent(teacher: InClass, { id }: RestInput<'exportStudent'>) {
    await this.rates.spend('exports', teacher.member.id);
    return new StreamableFile(await this.studentExport.of(teacher, id), {
      disposition: 'attachment; filename="student.zip"',
    });
  }

  @Route('clearOutStudents', 'class:teach')
  clearOut(teacher: InClass, { ids }: RestInput<'clearOutStudents'>) {
    return this.erasure.clearOut(teacher, ids);
  }

  @Route('undoJoin', 'class:study')
  undoJoin(student: InClass) {
    return this.erasure.undoJoin(student);
  }

  @Route('eraseStudent', 'class:teach')
  eraseStudent(teacher: InClass, { id }: RestInput<'eraseStudent'>) {
    return this.erasure.ofStudent(teacher, id);
  }
}
