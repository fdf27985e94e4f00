import { Injectable, type OnModuleInit } from '@nestjs/common';
import { refuse } from '../access/refused';
import { newId } from '../access/secrets';
import { ERA } from '../backups/era';
import type { ClassLessons } from '../lessons/class-lessons';
import { Signals } from '../signals';
import { Database } from '../storage/database';
import type { Entry as EntryRow } from '../storage/generated/client';
import { BenchLog, entryOf, keyframeOf, readStored, storedForm } from './bench-log';
import { CodeDocument } from './code-document';
import type { BenchHeader } from './header';
import { LiveBench } from './live-bench';
import { type Beginning, type BenchRecord, firstRecord, recordAfter, withSharedIds } from './record';

type Pairing = Pick<BenchHeader, 'partnerId' | 'setAside'>;

interface StoredBench {
  snapshot: string;
  snapshotSeq: number;
  tail: EntryRow[];
}

/** Makes benches, and loads them from their snapshots and the entries after those. */
@Injectable()
export class BenchStore implements OnModuleInit {
  /** Empty until the first restore. */
  era = '';

  constructor(
    private readonly database: Database,
    private readonly log: BenchLog,
    private readonly signals: Signals,
  ) {}

  async onModuleInit(): Promise<void> {
    this.era = (await this.database.setting.findUnique({ where: { key: ERA } }))?.value ?? '';
  }

  async create(
    { lessons, ...fields }: Omit<BenchHeader, 'id' | 'shares' | keyof Pairing> & Partial<Pairing>,
    start: Beginning,
  ): Promise<BenchHeader> {
    // Seeded once, here: a second seeding would merge with the first and double the text.
    const { room, update } = CodeDocument.seed(start.files);
    const record = firstRecord({ ...start, code: { room, updates: [update] } });
    const { id } = await this.database.bench.create({
      data: {
        ...fields,
        id: newId(),
        snapshot: storedForm(record),
        snapshotSeq: 0,
        keyframes: { create: keyframeOf(record) },
      },
      select: { id: true },
    });
    return { partnerId: null, setAside: false, ...fields, lessons, id, shares: [] };
  }

  async headersOf(classId: string, lessons: ClassLessons): Promise<BenchHeader[]> {
    const rows = await this.database.bench.findMany({
      where: { classId },
      omit: { snapshot: true, snapshotSeq: true, createdAt: true },
      include: {
        shares: { where: { expiresAt: { gt: new Date() } }, include: { uses: true }, orderBy: { createdAt: 'asc' } },
      },
    });
    return rows.map((row) => ({
      ...row,
      lessons,
      shares: row.shares.map(({ id, role, createdAt, expiresAt, uses }) => ({
        id,
        role,
        createdAt: createdAt.getTime(),
        expiresAt: expiresAt.getTime(),
        usedBy: new Set(uses.map((use) => use.personId)),
      })),
    }));
  }

  /** One promise for each bench, so that a bench that fails to load fails no other. */
  load(headers: readonly BenchHeader[]): Map<string, Promise<LiveBench>> {
    if (headers.length === 0) return new Map();
    const reading = this.read(headers.map((header) => header.id));
    return new Map(
      headers.map((header) => [header.id, reading.then((stored) => this.revive(header, stored.get(header.id)))]),
    );
  }

  private async read(ids: string[]): Promise<Map<string, StoredBench>> {
    const rows = await this.database.bench.findMany({
      where: { id: { in: ids } },
      select: { id: true, snapshot: true, snapshotSeq: true },
    });
    const stored = new Map<string, StoredBench>(rows.map((row) => [row.id, { ...row, tail: [] }]));
    const tails = await this.database.entry.findMany({
      where: { OR: rows.map((row) => ({ benchId: row.id, seq: { gt: row.snapshotSeq } })) },
      orderBy: { seq: 'asc' },
    });
    for (const row of tails) stored.get(row.benchId)?.tail.push(row);
    return stored;
  }

  private revive(header: BenchHeader, stored: StoredBench | undefined): Promise<LiveBench> {
    if (!stored) throw refuse('not_found');
    const record = stored.tail.map(entryOf).reduce(recordAfter, readStored(stored.snapshot) as BenchRecord);
    const { log, signals, era } = this;
    const bench = new LiveBench(header, withSharedIds(record), stored.snapshotSeq, { log, signals, era });
    // Its first turn mends a broken code document, before anyone is told the room's name.
    return bench.inTurn(() => bench);
  }
}
