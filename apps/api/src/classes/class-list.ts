import type { ClassInfo, RestOutput } from '@benchroom/protocol';
import { Injectable } from '@nestjs/common';
import type { CallerOf } from '../access/caller';
import { Database } from '../storage/database';
import type { Prisma } from '../storage/generated/client';
import { settingsOf } from './class-registry';
import type { Settings } from './live-class';

export function classInfo(id: string, { startedUntil, ...settings }: Settings, students: number): ClassInfo {
  return { ...settings, id, started: startedUntil !== null && startedUntil.getTime() > Date.now(), students };
}

export const taughtBy = (userId: string) =>
  ({ people: { some: { userId, kind: 'teacher', removedAt: null } } }) satisfies Prisma.ClassWhereInput;

/** Lists of classes, oldest first. They come from the database, so they load no class and any server can give them. */
@Injectable()
export class ClassList {
  constructor(private readonly database: Database) {}

  async ofAccount({ userId }: CallerOf<'teacher'>): Promise<RestOutput<'listClasses'>['classes']> {
    const places = await this.database.person.findMany({
      where: { userId, removedAt: null },
      select: { id: true, classId: true, kind: true },
    });
    const placeIn = new Map(places.map((place) => [place.classId, place]));
    return (await this.where({ id: { in: [...placeIn.keys()] } })).map((info) => {
      const { id = '', kind } = placeIn.get(info.id) ?? {};
      return { ...info, role: kind === 'teacher' ? 'teacher' : 'assistant', personId: id };
    });
  }

  /** Those that `classBarrier` lets it into. */
  ofAgent({ classIds, grantedBy }: CallerOf<'agent'>): Promise<ClassInfo[]> {
    return this.where({ id: { in: classIds }, agents: true, archived: false, ...(grantedBy && taughtBy(grantedBy)) });
  }

  async where(where: Prisma.ClassWhereInput): Promise<ClassInfo[]> {
    const rows = await this.database.class.findMany({ where, orderBy: { createdAt: 'asc' } });
    const counts = await this.database.person.groupBy({
      by: 'classId',
      where: { classId: { in: rows.map(({ id }) => id) }, kind: 'student', removedAt: null },
      _count: true,
    });
    const students = new Map(counts.map(({ classId, _count }) => [classId, _count]));
    return rows.map((row) => classInfo(row.id, settingsOf(row), students.get(row.id) ?? 0));
  }
}
