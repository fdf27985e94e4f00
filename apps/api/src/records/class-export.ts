import { pipeline, Readable } from 'node:stream';
import { createGzip } from 'node:zlib';
import { classSettingsSchema } from '@benchroom/protocol';
import { Injectable } from '@nestjs/common';
import type { InClass } from '../access/access.service';
import { Database, LONG_TRANSACTION } from '../storage/database';
import type { Bench, Prisma } from '../storage/generated/client';
import { CLASS_FILE_FORMAT, linesOf } from './class-file';
import { entryPages } from './entry-pages';

type Listed = Pick<Bench, 'id' | 'ownerId' | 'partnerId' | 'snapshotSeq'>;

const GROUP = { benches: 8, entries: 1000 };

/** Benches that are read together. A long log has many keyframes, so its bench is read alone. */
function* groupsOf(benches: Listed[]): Generator<Listed[]> {
  let [group, entries] = [[] as Listed[], 0];
  for (const bench of benches) {
    if (group.length === GROUP.benches || (group.length > 0 && entries + bench.snapshotSeq > GROUP.entries)) {
      yield group;
      [group, entries] = [[], 0];
    }
    group.push(bench);
    entries += bench.snapshotSeq;
  }
  if (group.length > 0) yield group;
}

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
    for (const group of groupsOf(start.benches)) yield* this.benches(group);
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

  private async *benches(group: Listed[]): AsyncGenerator<string> {
    const ids = group.map(({ id }) => id);
    // The next snapshot deletes typing from the log, so the snapshot and what follows it are read together.
    const { rows, tails, keyframes } = await this.atOnce(async (database) => {
      const rows = await database.bench.findMany({ where: { id: { in: ids } } });
      const OR = rows.map(({ id, snapshotSeq }) => ({ benchId: id, seq: { gt: snapshotSeq } }));
      const tails = await database.entry.findMany({ where: { OR }, orderBy: { seq: 'asc' } });
      return { rows, tails, keyframes: await database.keyframe.findMany({ where: { benchId: { in: ids } } }) };
    });
    // The owners are those from the start, who are sure to be in the file.
    const benches = group.map(({ id, ownerId, partnerId }) => {
      const row = rows.find((each) => each.id === id);
      if (!row) throw new Error('A bench was erased during the export');
      return { ...row, ownerId, partnerId };
    });
    yield linesOf('bench', benches);
    for (const { id, snapshotSeq } of benches)
      for await (const page of entryPages(this.database, id, snapshotSeq)) yield linesOf('entry', page);
    yield linesOf('entry', tails) + linesOf('keyframe', keyframes);
  }

  private atOnce<Result>(read: (database: Prisma.TransactionClient) => Promise<Result>): Promise<Result> {
    return this.database.$transaction(read, { isolationLevel: 'RepeatableRead', ...LONG_TRANSACTION });
  }
}
