import type { Assignment, RestInput } from '@benchroom/protocol';
import { Injectable } from '@nestjs/common';
import type { InClass } from '../access/access.service';
import { Database } from '../storage/database';
import type { Assignment as Row } from '../storage/generated/client';
import { refuse } from './words';

function assignmentOf({ class: live, locale }: InClass, { lessonId, dueAt, outOf }: Row): Assignment {
  const lesson = live.lessons.latest(lessonId)?.lesson;
  const title = (lesson ?? live.lessons.lastKept(lessonId))?.words[locale].title ?? lessonId;
  return { lessonId, title, dueAt: dueAt?.getTime() ?? null, outOf, offered: lesson !== undefined };
}

export const dateOf = (time: number | null) => (time === null ? null : new Date(time));

/** The lessons that a class has been set, in order. */
@Injectable()
export class AssignmentsService {
  constructor(private readonly database: Database) {}

  async list(who: InClass): Promise<Assignment[]> {
    return (await this.rows(who)).map((row) => assignmentOf(who, row));
  }

  async get(who: InClass, lessonId: string): Promise<Assignment> {
    const row = await this.database.assignment.findUnique({ where: keyOf(who, lessonId) });
    if (!row) throw refuse('not_assigned');
    return assignmentOf(who, row);
  }

  set(who: InClass, { lessonId, dueAt, outOf }: RestInput<'setAssignment'>): Promise<void> {
    return this.change(who, async (rows) => {
      const classId = who.class.id;
      const { lessons } = who.class;
      // Kept, so that the assignment has a title after its lesson is withdrawn.
      if (!rows.some((row) => row.lessonId === lessonId)) await lessons.keep(lessons.get(lessonId));
      const { _max } = await this.database.mark.aggregate({
        where: { lessonId, person: { classId, mergedIntoId: null } },
        _max: { score: true },
      });
      if ((_max.score ?? 0) > outOf) throw refuse('marks_above', { highest: _max.score ?? 0 });
      const update = { dueAt: dateOf(dueAt), outOf };
      const create = { classId, lessonId, position: (rows.at(-1)?.position ?? -1) + 1, ...update };
      await this.database.assignment.upsert({ where: keyOf(who, lessonId), create, update });
    });
  }

  move(who: InClass, lessonId: string, place: number): Promise<void> {
    return this.change(who, async (rows) => {
      const others = rows.map((row) => row.lessonId).filter((id) => id !== lessonId);
      if (others.length === rows.length) throw refuse('not_assigned');
      await this.database.$transaction(
        others
          .toSpliced(place, 0, lessonId)
          .map((id, position) => this.database.assignment.update({ where: keyOf(who, id), data: { position } })),
      );
    });
  }

  remove(who: InClass, lessonId: string): Promise<void> {
    return this.change(who, () => this.database.assignment.deleteMany({ where: { classId: who.class.id, lessonId } }));
  }

  private rows(who: InClass): Promise<Row[]> {
    return this.database.assignment.findMany({ where: { classId: who.class.id }, orderBy: { position: 'asc' } });
  }

  private async change(who: InClass, work: (rows: Row[]) => Promise<unknown>): Promise<void> {
    await who.class.inTurn(async () => work(await this.rows(who)));
  }
}

const keyOf = (who: InClass, lessonId: string) => ({ classId_lessonId: { classId: who.class.id, lessonId } });
