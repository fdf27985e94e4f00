import type { Bench } from '@benchroom/circuit';
import type { Lesson } from '@benchroom/verify';
import { Injectable } from '@nestjs/common';
import { Batches } from '../batches';
import type { Reports } from '../benches/entry';
import { FairQueue } from './fair-queue';
import { type LessonText, textOf } from './lesson-text';
import { Pools } from './pools';

/** The jobs of a batch share a lesson's object, so it crosses to the thread once. */
export interface WiringJob {
  bench: Bench;
  lesson?: LessonText;
}

const BATCH = { people: 100, ms: 10_000 };

/** The wiring tier. A batch has at most one bench of each person, so nobody's many benches hold up the others. */
@Injectable()
export class WiringChecks {
  private readonly people = new FairQueue(BATCH.people, { atOnce: 1 });
  /** The jobs of a failed batch come again one by one, and the time limit of each starts with its turn. */
  private readonly thread = new FairQueue(1);
  private readonly batches = new Batches<WiringJob, Reports>((jobs) =>
    this.thread.run('', 'asked', () => {
      const options = { name: 'wiring', signal: AbortSignal.timeout(BATCH.ms) };
      return this.pools.wiring.run(jobs, options) as Promise<Reports[]>;
    }),
  );

  constructor(private readonly pools: Pools) {}

  of(owner: string, bench: Bench, lesson?: Lesson): Promise<Reports> {
    return this.people.run(owner, 'asked', () => this.batches.add({ bench, lesson: lesson && textOf(lesson) }));
  }
}
