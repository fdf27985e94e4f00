import { pipeline, Readable } from 'node:stream';
import { createGzip } from 'node:zlib';
import { classSettingsSchema } from '@benchroom/protocol';
import { Injectable } from '@nestjs/common';
import type { InClass } from '../access/access.service';
import { Database, LONG_TRANSACTION } from '../storage/database';
import type { Prisma } from '../storage/generated/client';
import { CLASS_FILE_FORMAT, linesOf } from './class-file';
import { entryPages } from './entry-pages';

/** Writes a class as gzipped JSON lines, a little at a time, so that the class can go on working. */
@Injectable()
export class ClassExport {
  constructor(private readonly database: Database) {}

  /** If reading fails, the stream breaks off before gzip's closing checksum, and an import refuses the file. */
  of(teacher: InClass): Readable {
    return pipeline(Readable.from(this.lines(teacher)), createGzip(), () => {});
  }

  private async *lines({ class: live }: InClass): AsyncGenerator<string> {
    const where = { classId: live.id };
    const start = await this.atOnce(async (database) => ({
      people: await database.person.findMany({ where, orderBy: { number: 'asc' } }),
      benches: await database.bench.findMany({ where, orderBy: { createdAt: 'asc' }, omit: { snapshot: true } }),
      marks: await database.mark.findMany({ where: { person: where } }),
      calls: await database.agentCall.findMany({ where, orderBy: { id: 'asc' } }),
    }));
    yield `${JSON.stringify({ benchroom: 'class', format: CLASS_FILE_FORMAT })}\n`;
    yield linesOf('class', [classSettingsSchema.parse(live.settings)]);
    yield linesOf('person', start.people);
    for (const { id, ownerId, partnerId } of start.benches) yield* this.bench(id, { ownerId, partnerId });
    yield linesOf('mark', start.marks);
    yield linesOf('agentCall', start.calls);
    const benchId = { in: start.benches.map(({ id }) => id) };
    const personIds = start.people.map(({ id }) => id);
    const askers = await this.database.tutorTurn.groupBy({ by: 'personId', where: { personId: { in: personIds } } });
    // One conversation at a time, since a class's may be large.
    for (const { personId } of askers) {
      const turns = await this.database.tutorTurn.findMany({ where: { personId, benchId }, orderBy: { id: 'asc' } });
      yield linesOf('tutorTurn', turns);
    }
    // Last, since a bench may have moved to a newer version meanwhile.
    yield linesOf('lessonVersion', await this.database.lessonVersion.findMany({ where }));
    yield linesOf('lesson', await this.database.lesson.findMany({ where }));
    yield linesOf('assignment', await this.database.assignment.findMany({ where }));
  }

  /** `owners` are those from the start, who are sure to be in the file. */
  private async *bench(benchId: string, owners: { ownerId: string; partnerId: string | null }): AsyncGenerator<string> {
    // The next snapshot deletes typing from the log, so the snapshot and what follows it are read together.
    const { bench, tail, keyframes } = await this.atOnce(async (database) => {
      const bench = await database.bench.findUniqueOrThrow({ where: { id: benchId } });
      const after = { benchId, seq: { gt: bench.snapshotSeq } };
      const tail = await database.entry.findMany({ where: after, orderBy: { seq: 'asc' } });
      return { bench, tail, keyframes: await database.keyframe.findMany({ where: { benchId } }) };
    });
    yield linesOf('bench', [{ ...bench, ...owners }]);
    for await (const page of entryPages(this.database, benchId, bench.snapshotSeq)) yield linesOf('entry', page);
    yield linesOf('entry', tail) + linesOf('keyframe', keyframes);
  }

  private atOnce<Result>(read: (database: Prisma.TransactionClient) => Promise<Result>): Promise<Result> {
    return this.database.$transaction(read, { isolationLevel: 'RepeatableRead', ...LONG_TRANSACTION });
  }
}
