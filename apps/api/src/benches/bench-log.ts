import { BENCH_FORMAT } from '@benchroom/circuit';
import type { Envelope } from '@benchroom/protocol';
import { Injectable } from '@nestjs/common';
import { measureCommit } from '../monitoring/instruments';
import { Database } from '../storage/database';
import type { Entry as Row, Prisma } from '../storage/generated/client';
import { GroupCommit } from '../storage/group-commit';
import type { Entry } from './entry';
import type { BenchRecord } from './record';

export const storedForm = (value: object) => JSON.stringify({ format: BENCH_FORMAT, ...value });

export function readStored(json: string): object {
  const { format, ...value } = JSON.parse(json) as { format: number };
  if (format !== BENCH_FORMAT) throw new RangeError(`Unknown stored format ${format}`);
  return value;
}

export function entryOf({ seq, at, actorId, kind, body, client, counter }: Row): Entry {
  const envelope = client === null || counter === null ? undefined : { client, counter };
  return { ...readStored(body), kind, seq, at: at.getTime(), by: actorId, envelope } as Entry;
}

/** What a replay starts from, so that no revision lies far into the log. */
export const keyframeOf = ({ revision, tally, bench, files }: BenchRecord) => ({
  revision,
  point: tally.points,
  content: storedForm({ bench, files }),
});

/** The stored logs and snapshots of all benches. */
@Injectable()
export class BenchLog {
  private readonly commits = new GroupCommit<Prisma.EntryCreateManyInput>((data) =>
    measureCommit(data.length, this.database.entry.createMany({ data })),
  );

  constructor(private readonly database: Database) {}

  append(benchId: string, { seq, at, by, kind, envelope, ...body }: Entry): Promise<void> {
    return this.commits.add({ benchId, seq, at: new Date(at), actorId: by, kind, body: storedForm(body), ...envelope });
  }

  async find(benchId: string, where: Prisma.EntryWhereInput, order: 'asc' | 'desc', take?: number): Promise<Entry[]> {
    const rows = await this.database.entry.findMany({ where: { ...where, benchId }, orderBy: { seq: order }, take });
    return rows.map(entryOf);
  }

  async at(benchId: string, seq: number): Promise<Entry | undefined> {
    return (await this.find(benchId, { seq }, 'asc'))[0];
  }

  async answerTo(benchId: string, actorId: string, envelope: Envelope): Promise<Entry | undefined> {
    return (await this.find(benchId, { actorId, ...envelope }, 'asc'))[0];
  }

  async lastCounter(benchId: string, actorId: string, client: string): Promise<number> {
    const { _max } = await this.database.entry.aggregate({
      where: { benchId, actorId, client },
      _max: { counter: true },
    });
    return _max.counter ?? 0;
  }

  /** Keystrokes since the last snapshot are in this one, so their entries go. */
  async snapshot(benchId: string, record: BenchRecord, lastSnapshotSeq: number): Promise<void> {
    await this.database.$transaction([
      this.database.bench.update({
        where: { id: benchId },
        data: { snapshot: storedForm(record), snapshotSeq: record.seq },
        select: { id: true },
      }),
      this.database.keyframe.createMany({
        data: record.keyframe === record.tally.points ? [{ benchId, ...keyframeOf(record) }] : [],
        skipDuplicates: true,
      }),
      this.database.entry.deleteMany({
        where: { benchId, kind: 'typed', seq: { gt: lastSnapshotSeq, lte: record.seq } },
      }),
    ]);
  }
}
