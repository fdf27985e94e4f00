import { BENCH_FORMAT } from '@benchroom/circuit';
import type { Envelope } from '@benchroom/protocol';
import { Injectable } from '@nestjs/common';
import { Batches } from '../batches';
import { measureCommit } from '../monitoring/instruments';
import { Database } from '../storage/database';
import type { Entry as Row, Prisma } from '../storage/generated/client';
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

type NewRow = Omit<Row, 'at'> & { at: number };

// Every edit passes these two. Prisma's own queries cost more than all else that an edit needs.
const APPEND = `
  INSERT INTO "Entry" ("benchId", seq, at, "actorId", kind, body, client, counter)
  SELECT "benchId", seq, timestamp 'epoch' + at * interval '1 ms', "actorId", kind, body, client, counter
  FROM json_to_recordset($1::text::json)
    AS sent("benchId" text, seq int, at bigint, "actorId" text, kind text, body text, client text, counter int)`;
const SNAPSHOT = `
  WITH keyframe AS (
    INSERT INTO "Keyframe" ("benchId", revision, point, content)
    SELECT $1, $5::int, $6::int, $7::text WHERE $7 IS NOT NULL ON CONFLICT DO NOTHING
  ), keystrokes AS (
    DELETE FROM "Entry" WHERE "benchId" = $1 AND kind = 'typed' AND seq > $4 AND seq <= $3
  )
  UPDATE "Bench" SET snapshot = $2, "snapshotSeq" = $3 WHERE id = $1 AND snapshot <> $2`;

/** The stored logs and snapshots of all benches. */
@Injectable()
export class BenchLog {
  private readonly commits = new Batches<NewRow>(async (rows) => {
    await measureCommit(rows.length, this.database.direct({ name: 'append', text: APPEND }, [JSON.stringify(rows)]));
  });

  constructor(private readonly database: Database) {}

  append(benchId: string, { seq, at, by, kind, envelope, ...body }: Entry): Promise<void> {
    const { client = null, counter = null } = envelope ?? {};
    return this.commits.add({ benchId, seq, at, actorId: by, kind, body: storedForm(body), client, counter });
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

  /** Keystrokes since the last snapshot are in this one, so their entries go. One that is unchanged costs no write. */
  async snapshot(benchId: string, record: BenchRecord, lastSnapshotSeq: number): Promise<void> {
    const { revision, point, content } = keyframeOf(record);
    const keyframe = [revision, point, record.keyframe === point ? content : null];
    await this.database.$executeRawUnsafe(
      SNAPSHOT,
      benchId,
      storedForm(record),
      record.seq,
      lastSnapshotSeq,
      ...keyframe,
    );
  }
}
