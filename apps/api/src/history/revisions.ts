import { setImmediate as nextTurn } from 'node:timers/promises';
import { type Bench, replayChanges } from '@benchroom/circuit';
import type { Files } from '@benchroom/protocol';
import { Injectable } from '@nestjs/common';
import { refuse } from '../access/refused';
import { BenchLog, readStored } from '../benches/bench-log';
import { isRevision, REVISION_KINDS, type RevisionEntry } from '../benches/entry';
import type { LiveBench } from '../benches/live-bench';
import { WorkMoves } from '../people/work-moves';
import { Database } from '../storage/database';

const PAGE = 500;

export interface Content {
  bench: Bench;
  files: Files;
}

export interface Revision extends Content {
  point: number;
  revision: number;
  /** The entry that made it, and what there was before. A bench's start has none. */
  step?: { entry: RevisionEntry; before: Content };
}

export const filesAfter = (files: Files, entry: RevisionEntry) =>
  entry.kind === 'code' ? entry.files : (entry.code?.after ?? files);

/** Reads any revision in two queries: the keyframe before it, and the few entries in between. */
@Injectable()
export class Revisions {
  constructor(
    private readonly database: Database,
    private readonly log: BenchLog,
    moves: WorkMoves,
  ) {
    moves.follow({
      copied: ({ database, from, to }) => database.$executeRaw`
        INSERT INTO "Keyframe" ("benchId", "revision", "point", "content")
        SELECT ${to}, "revision", "point", "content" FROM "Keyframe" WHERE "benchId" = ${from}`,
    });
  }

  async atPoint(bench: LiveBench, point: number): Promise<Revision> {
    if (point > bench.record.tally.points) throw refuse('not_found');
    const start = await this.keyframe(bench, { point: { lt: Math.max(point, 1) } });
    return replay(start, await this.entries(bench, { gt: start.revision }, point - start.point));
  }

  /** Any number of the log stands for the revision that the bench was at by then. */
  async at(bench: LiveBench, revision: number): Promise<Revision> {
    if (revision > bench.record.seq) throw refuse('not_found');
    const start = await this.keyframe(bench, { revision: { lt: Math.max(revision, 1) } });
    return replay(start, await this.entries(bench, { gt: start.revision, lte: revision }));
  }

  /** The entries of all revisions in a stretch, oldest first. Others are served between the pages. */
  async *between(bench: LiveBench, after: number, until: number): AsyncGenerator<RevisionEntry> {
    for (let gt: number | undefined = after; gt !== undefined;) {
      const page = await this.entries(bench, { gt, lte: until }, PAGE);
      yield* page;
      gt = page[PAGE - 1]?.seq;
      await nextTurn();
    }
  }

  private async keyframe({ id }: LiveBench, where: Partial<Record<'point' | 'revision', { lt: number }>>) {
    const { point, revision, content } = await this.database.keyframe.findFirstOrThrow({
      where: { benchId: id, ...where },
      orderBy: { revision: 'desc' },
    });
    return { point, revision, ...(readStored(content) as Content) };
  }

  private async entries({ id }: LiveBench, seq: { gt: number; lte?: number }, most?: number) {
    return (await this.log.find(id, { seq, kind: { in: [...REVISION_KINDS] } }, 'asc', most)).filter(isRevision);
  }
}

function replay(start: Revision, entries: RevisionEntry[]): Revision {
  const entry = entries.at(-1);
  if (!entry) return start;
  const after = ({ bench, files }: Content, some: RevisionEntry[]): Content => ({
    bench: replayChanges(
      bench,
      some.flatMap((each) => (each.kind === 'code' ? [] : each.changes)),
    ),
    files: some.reduce(filesAfter, files),
  });
  const before = after(start, entries.slice(0, -1));
  return {
    ...after(before, [entry]),
    point: start.point + entries.length,
    revision: entry.seq,
    step: { entry, before },
  };
}
