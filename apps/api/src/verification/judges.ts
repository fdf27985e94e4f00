import type { Bench } from '@benchroom/circuit';
import type { Files } from '@benchroom/protocol';
import type { Build } from '@benchroom/toolchain';
import { type Finding, type FirmwareJob, type Lesson, needsBuild } from '@benchroom/verify';
import { Injectable } from '@nestjs/common';
import { refuse } from '../access/refused';
import type { Reports } from '../benches/entry';
import { Signals } from '../signals';
import { Compiler } from './compiler';
import { FairQueue } from './fair-queue';
import { textOf } from './lesson-text';
import { Pools, THREADS } from './pools';
import { contentKey, resultCache } from './result-cache';

export interface Subject {
  bench: Bench;
  files: Files;
  lesson?: Lesson;
}

export type Compiled = Build & { findings: Finding[] };

const FIRMWARE_MS = 30_000;
const JOBS_PER_PERSON = 8;
/** A compile bomb or an endless program runs on beside the usual jobs, and no longer in their way. */
const SLOW_MS = 2000;

/** Runs the firmware tier, and all else that builds or simulates, off the main thread. */
@Injectable()
export class Judges {
  readonly queue = new FairQueue(THREADS, {
    waiting: JOBS_PER_PERSON,
    atOnce: 1,
    slowMs: SLOW_MS,
    moved: (people) => this.signals.emit('queue', people),
  });
  private readonly cache = resultCache<Reports>();

  constructor(
    private readonly compiler: Compiler,
    private readonly pools: Pools,
    private readonly signals: Signals,
  ) {}

  build(person: string, files: Files): Promise<Build> {
    return this.queue.run(person, 'asked', () => this.compiler.build(files));
  }

  /** With what the compiler alone shows. */
  compile(person: string, files: Files): Promise<Compiled> {
    return this.queue.run(person, 'asked', async () => {
      const build = await this.compiler.build(files);
      return { ...build, findings: await this.pools.run<Finding[]>('findings', { build, files }, FIRMWARE_MS) };
    });
  }

  baud(person: string, { hex, symbols }: Build): Promise<number | null> {
    return this.queue.run(person, 'asked', () =>
      this.pools.run<number | null>('serialBaud', { hex, symbols }, FIRMWARE_MS),
    );
  }

  /** Runs the function of that name in `judge.worker.ts`. A job that is cancelled before its turn is skipped. */
  work<Result>(person: string, name: string, job: object, cancelled?: AbortSignal): Promise<Result> {
    return this.queue.run(person, 'asked', () => {
      cancelled?.throwIfAborted();
      return this.pools.run<Result>(name, job, 2 * FIRMWARE_MS);
    });
  }

  async test(person: string, subject: Subject): Promise<Reports> {
    return (
      this.cache.get(this.keyOf(subject, true)) ?? this.queue.run(person, 'asked', () => this.firmware(subject, true))
    );
  }

  /** The run that nobody asked for. It is skipped if the bench has moved on by its turn. */
  async review(person: string, subject: Subject, isStillWanted: () => boolean): Promise<Reports | undefined> {
    const job = async () => (isStillWanted() ? this.firmware(subject, false) : undefined);
    return this.cache.get(this.keyOf(subject, false)) ?? this.queue.run(person, 'background', job);
  }

  private keyOf({ bench, files, lesson }: Subject, test: boolean): string {
    const content = [bench, files, lesson && textOf(lesson).digest, test, this.compiler.toolchain.fingerprint];
    return contentKey(content);
  }

  private async firmware(subject: Subject, test: boolean): Promise<Reports> {
    const key = this.keyOf(subject, test);
    const known = this.cache.get(key);
    if (known) return known;
    const build = needsBuild(subject) ? await this.compiler.build(subject.files) : undefined;
    const job: FirmwareJob = { build, test, realMs: FIRMWARE_MS, ...subject };
    const reports = await this.pools.run<Reports | null>('firmware', job, 2 * FIRMWARE_MS);
    if (!reports) throw refuse('busy');
    this.cache.set(key, reports);
    return reports;
  }
}
