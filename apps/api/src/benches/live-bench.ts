import { isDeepStrictEqual } from 'node:util';
import type { Envelope, Files } from '@benchroom/protocol';
import { refuse } from '../access/refused';
import { newId } from '../access/secrets';
import { logFault } from '../log';
import type { Signals } from '../signals';
import type { BenchLog } from './bench-log';
import { CodeDocument } from './code-document';
import type { Entry, Happening } from './entry';
import type { BenchHeader } from './header';
import { type BenchRecord, recordAfter } from './record';

const ENTRIES_PER_SNAPSHOT = 100;
const POINTS_PER_KEYFRAME = 50;
const POINTS_PER_WIRING_ROOM = 1000;
const MOST_WAITING = 2000;
const COUNTERS_REMEMBERED = 100;

/** What may be done to a bench while it is one's turn. */
export interface Turn {
  /** Resolves once the entry is committed. Only then does the bench change, and only then does anyone hear of it. */
  append(by: string, happening: Happening, envelope?: Envelope): Promise<Entry>;
  /** The code document. Change it only in a code turn, and append the update. */
  code(): CodeDocument;
  /** Puts the code into the log as plain text, if it has changed, so that the revision names it. */
  checkpoint(): Promise<void>;
  /** Replaces the stored snapshot now, with whatever the old one still held. */
  snapshot(): Promise<void>;
  /** The entry with which an envelope was answered before. */
  answerTo(by: string, envelope: Envelope): Promise<Entry | undefined>;
}

/** A bench in memory. Work on it takes turns, and `record` and `files` only ever hold what is committed. */
export class LiveBench {
  files: Files;
  /** Only once somebody has needed it. */
  private document?: CodeDocument;
  private wiringId = newId();
  /** The end of the last turn in the line. */
  private line: Promise<unknown> = Promise.resolve();
  private waiting = 0;
  /** By sender and client, so that a new operation needs no look into the log. */
  private readonly lastCounters = new Map<string, number>();
  private typist: string;
  /** The stored code document did not load, and this entry is yet to start it again. */
  private rebuilt?: Happening;
  /** A write failed, and yet it may have been committed. */
  private unsure = false;
  private closed = false;

  private readonly turn: Turn = {
    append: (by, happening, envelope) => this.append(by, happening, envelope),
    code: () => this.code,
    checkpoint: () => this.checkpoint(),
    snapshot: () => this.snapshot(),
    answerTo: (by, envelope) => this.answerTo(by, envelope),
  };

  constructor(
    readonly header: BenchHeader,
    public record: BenchRecord,
    private snapshotSeq: number,
    private readonly uses: { log: BenchLog; signals: Signals; era: string },
  ) {
    this.typist = record.typists.at(-1) ?? header.ownerId;
    header.lessonVersion = record.lessonVersion ?? header.lessonVersion;
    this.files = this.openCode().files;
  }

  get id(): string {
    return this.header.id;
  }

  /** After a restore it has a new name, or open pages would merge back in all that the restore took away. */
  get codeRoom(): string {
    return this.record.code.room + this.uses.era;
  }

  /** A client's copy grows with every edit, so now and then it starts afresh in a new room. */
  get wiringRoom(): string {
    return `wiring-${this.wiringId}-${Math.floor(this.record.tally.points / POINTS_PER_WIRING_ROOM)}`;
  }

  private get code(): CodeDocument {
    return (this.document ??= new CodeDocument(this.record.code.updates));
  }

  /** An erasure changes the past, for which there is no entry. Call it in the bench's turn, and take a snapshot. */
  writeOver(record: BenchRecord): void {
    if (!isDeepStrictEqual(record.bench, this.record.bench)) this.wiringId = newId();
    this.record = record;
    this.uses.signals.emit('bench', this);
  }

  /** Takes no more work, and resolves once what is waiting is done. */
  async close(): Promise<void> {
    this.closed = true;
    await this.line;
  }

  inTurn<Result>(work: (turn: Turn) => Result | Promise<Result>): Promise<Result> {
    if (this.closed || this.waiting >= MOST_WAITING) return Promise.reject(refuse('busy'));
    this.waiting++;
    const result = this.line.then(async () => {
      if (this.unsure || this.rebuilt) await this.recover();
      return work(this.turn);
    });
    const leave = () => this.waiting--;
    this.line = result.then(leave, leave);
    return result;
  }

  /** For work that changes the code document before it appends. If the work fails, that change is rolled back. */
  inCodeTurn<Result>(work: (turn: Turn) => Promise<Result>): Promise<Result> {
    return this.inTurn((turn) =>
      work(turn).catch((error: unknown) => {
        this.document &&= this.openCode();
        throw error;
      }),
    );
  }

  private openCode(): CodeDocument {
    try {
      return new CodeDocument(this.record.code.updates);
    } catch (error) {
      logFault(error);
      const seed = CodeDocument.seed(this.record.files);
      this.rebuilt = { kind: 'code_rebuilt', ...seed };
      return new CodeDocument([seed.update]);
    }
  }

  private async recover(): Promise<void> {
    if (this.unsure) {
      const missed = await this.uses.log.find(this.id, { seq: { gt: this.record.seq } }, 'asc').catch(notSaved);
      this.unsure = false;
      for (const entry of missed) this.take(entry);
    }
    if (this.rebuilt) await this.append(this.typist, this.rebuilt);
    this.rebuilt = undefined;
  }

  private async append(by: string, happening: Happening, envelope?: Envelope): Promise<Entry> {
    const entry = { seq: this.record.seq + 1, at: Date.now(), by, envelope, ...happening };
    await this.uses.log.append(this.id, entry).catch((error: unknown) => {
      this.unsure = true;
      notSaved(error);
    });
    this.take(entry);
    // Work that was handed in mostly rests, and the gradebook then loads it from its snapshot alone.
    if ((entry.seq - this.snapshotSeq) % ENTRIES_PER_SNAPSHOT === 0 || entry.kind === 'hand_in_judged')
      this.inTurn(() => this.snapshot()).catch(logFault);
    return entry;
  }

  private take(entry: Entry): void {
    const before = this.record.code;
    this.record = recordAfter(this.record, entry);
    const { code, lessonVersion } = this.record;
    if (lessonVersion) this.header.lessonVersion = lessonVersion;
    if (code !== before) {
      if (code.room !== before.room) this.document = undefined;
      for (const update of code.updates.slice(-1)) this.document?.apply(update);
      this.files = this.code.files;
    }
    if (entry.kind === 'typed' || entry.kind === 'code_rebuilt') this.typist = entry.by;
    if (entry.envelope) {
      const key = `${entry.by} ${entry.envelope.client}`;
      const last = this.lastCounters.get(key);
      if (last !== undefined) this.lastCounters.set(key, Math.max(last, entry.envelope.counter));
    }
    this.uses.signals.emit('entry', this, entry);
  }

  private async answerTo(by: string, envelope: Envelope): Promise<Entry | undefined> {
    const key = `${by} ${envelope.client}`;
    let last = this.lastCounters.get(key);
    if (last === undefined) {
      last = await this.uses.log.lastCounter(this.id, by, envelope.client).catch(notSaved);
      if (this.lastCounters.size >= COUNTERS_REMEMBERED) this.lastCounters.clear();
      this.lastCounters.set(key, last);
    }
    return envelope.counter > last ? undefined : this.uses.log.answerTo(this.id, by, envelope).catch(notSaved);
  }

  private async checkpoint(): Promise<void> {
    if (isDeepStrictEqual(this.files, this.record.files)) return;
    const { typists } = this.record;
    await this.append(this.typist, { kind: 'code', files: this.files, ...(typists.length > 1 && { typists }) });
    await this.mendCode();
  }

  private async mendCode(): Promise<void> {
    if (!this.code.isSound())
      await this.append(this.typist, { kind: 'code_rebuilt', ...CodeDocument.seed(this.files) });
  }

  private async snapshot(): Promise<void> {
    const wasTyped = this.record.code.updates.length > 1;
    if (wasTyped) await this.mendCode();
    const record = { ...this.record };
    if (wasTyped) record.code = { room: record.code.room, updates: [this.code.whole] };
    if (record.tally.points >= record.keyframe + POINTS_PER_KEYFRAME) record.keyframe = record.tally.points;
    await this.uses.log.snapshot(this.id, record, this.snapshotSeq);
    this.record = record;
    this.snapshotSeq = record.seq;
  }
}

function notSaved(error: unknown): never {
  logFault(error);
  throw refuse('not_saved');
}
