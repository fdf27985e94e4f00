import type { Readable } from 'node:stream';
import { setImmediate } from 'node:timers/promises';
import { type ClassInfo, isStaff, LIMITS } from '@benchroom/protocol';
import { Injectable } from '@nestjs/common';
import type { CallerOf } from '../access/caller';
import { Rates } from '../access/rates';
import { ClassesService } from '../classes/classes.service';
import { Database } from '../storage/database';
import { Prisma } from '../storage/generated/client';
import { type Row, ROWS, type Table } from './class-file';
import { NewIds } from './new-ids';
import { type Line, readClassFile } from './read-class-file';
import { refuse } from './words';

const BATCH_CHARACTERS = 2 ** 17;
/** Prisma's codes for a broken unique or foreign key. */
const CONTRADICTIONS = ['P2002', 'P2003'];

type Writers = { [T in Exclude<Table, 'class'>]: (rows: Row<T>[]) => Promise<unknown> };

function writersFor(database: Database, classId: string): Writers {
  const ids = new NewIds();
  const own = <Fields>(row: Fields) => ({ ...row, classId });
  return {
    person: (rows) =>
      database.person.createMany({
        data: rows.map((row) => ({
          ...own(row),
          id: ids.addPerson(row.id),
          mergedIntoId: ids.of(row.mergedIntoId),
          partnerId: ids.of(row.partnerId),
          currentBenchId: ids.of(row.currentBenchId),
          // Their accounts stayed behind, so the staff are only names in the logs.
          removedAt: row.removedAt ?? (isStaff(row.kind) ? new Date() : null),
        })),
      }),
    bench: (rows) =>
      database.bench.createMany({
        data: rows.map((row) => ({
          ...own(row),
          id: ids.of(row.id),
          ownerId: ids.of(row.ownerId),
          partnerId: ids.of(row.partnerId),
          snapshot: ids.inJson(row.snapshot),
        })),
      }),
    entry: (rows) =>
      database.entry.createMany({
        data: rows.map((row) => ({
          ...row,
          benchId: ids.of(row.benchId),
          actorId: ids.actor(row.actorId),
          body: ids.inJson(row.body),
        })),
      }),
    keyframe: (rows) =>
      database.keyframe.createMany({ data: rows.map((row) => ({ ...row, benchId: ids.of(row.benchId) })) }),
    mark: (rows) => database.mark.createMany({ data: rows.map((row) => ({ ...row, personId: ids.of(row.personId) })) }),
    agentCall: (rows) =>
      database.agentCall.createMany({
        data: rows.map((row) => ({ ...own(row), agentId: ids.of(row.agentId), benchId: ids.of(row.benchId) })),
      }),
    tutorTurn: (rows) =>
      database.tutorTurn.createMany({
        data: rows.map((row) => ({ ...row, personId: ids.of(row.personId), benchId: ids.of(row.benchId) })),
      }),
    lessonVersion: (rows) => database.lessonVersion.createMany({ data: rows.map(own) }),
    lesson: (rows) =>
      database.lesson.createMany({
        data: rows.map((row) => ({ ...own(row), benchId: ids.of(row.benchId), updatedBy: ids.actor(row.updatedBy) })),
      }),
    assignment: (rows) => database.assignment.createMany({ data: rows.map(own) }),
  };
}

/**
 * Gathers lines, and gives them table by table, since each write waits for the disk. People refer to each other, so
 * they are never split.
 */
async function* batchesOf(lines: AsyncIterable<Line>): AsyncGenerator<{ table: Table; rows: unknown[] }> {
  let [size, people] = [0, 0];
  const gathered = new Map(Object.keys(ROWS).map((table) => [table as Table, [] as unknown[]]));
  function* emptied() {
    for (const [table, rows] of gathered) if (rows.length > 0) yield { table, rows: rows.splice(0) };
    size = 0;
  }
  for await (const line of lines) {
    if (line.table === 'person' && ++people > LIMITS.classFile.people) throw refuse('class_file_too_large');
    if (line.table !== 'person' && size > BATCH_CHARACTERS) yield* emptied();
    gathered.get(line.table)?.push(line.row);
    size += line.size;
  }
  yield* emptied();
}

/**
 * Makes a new class from a class file. One transaction would hold up every other class on the embedded database,
 * so the rows go in batch by batch, into a class that has no teacher until it is whole.
 */
@Injectable()
export class ClassImport {
  constructor(
    private readonly database: Database,
    private readonly classes: ClassesService,
    private readonly rates: Rates,
  ) {}

  async from(teacher: CallerOf<'teacher'>, file: Readable): Promise<ClassInfo> {
    await this.rates.spend('classFiles', teacher.userId);
    const lines = readClassFile(file);
    try {
      const first = await lines.next();
      if (first.done || first.value.table !== 'class') throw refuse('not_a_class_file');
      return await this.classes.createFilled(teacher, first.value.row, (classId) => this.fill(classId, lines));
    } finally {
      await lines.return(undefined);
    }
  }

  private async fill(classId: string, lines: AsyncIterable<Line>): Promise<void> {
    const writers = writersFor(this.database, classId);
    for await (const { table, rows } of batchesOf(lines)) {
      if (table === 'class') throw refuse('class_file_damaged');
      await setImmediate();
      await writers[table](rows as never[]).catch((error: unknown) => {
        const contradicts =
          error instanceof Prisma.PrismaClientKnownRequestError && CONTRADICTIONS.includes(error.code);
        throw contradicts ? refuse('class_file_damaged') : error;
      });
    }
  }
}
