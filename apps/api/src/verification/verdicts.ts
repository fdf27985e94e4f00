import type { Bench } from '@benchroom/circuit';
import type { Report, Verdict } from '@benchroom/protocol';
import type { Lesson } from '@benchroom/verify';
import { inEveryLocale } from '@benchroom/words';
import { Injectable, type OnModuleDestroy } from '@nestjs/common';
import type { AtBench, InClass } from '../access/access.service';
import { Rates } from '../access/rates';
import { Refused } from '../access/refused';
import { isAltering, type Reports } from '../benches/entry';
import type { LiveBench } from '../benches/live-bench';
import { lessonOf } from '../lessons/catalogue';
import { logFault } from '../log';
import { Signals } from '../signals';
import { Judges, type Subject } from './judges';
import { type Judged, shownVerdict } from './shown';
import { Trend } from './trend';
import { WiringChecks } from './wiring-checks';

const SETTLE_MS = 1200;
const NOTHING_KNOWN: Report = { findings: [], unsupported: [], doneSteps: [], checks: [], passed: false };

interface Judging {
  latest?: Judged;
  /** The wiring tier's run that is under way, and its last result. */
  running?: Promise<void>;
  wiring?: { bench: Bench; lesson?: Lesson; reports: Reports };
  trend: Trend;
  tests: number;
}

const subjectOf = ({ record, header }: LiveBench): Subject => ({
  bench: record.bench,
  files: record.files,
  lesson: lessonOf(header),
});

/** Keeps each bench's verdict up to date: the wiring tier whenever someone looks, the firmware tier when edits settle. */
@Injectable()
export class Verdicts implements OnModuleDestroy {
  private readonly byBench = new WeakMap<LiveBench, Judging>();
  private readonly settling = new Map<LiveBench, NodeJS.Timeout>();
  private stopped = false;

  constructor(
    private readonly wiring: WiringChecks,
    private readonly judges: Judges,
    private readonly rates: Rates,
    private readonly signals: Signals,
  ) {
    signals.on('entry', (bench, entry) => {
      if (entry.kind === 'start_over') this.trendOf(bench).startOver();
      if (entry.kind === 'typed' || isAltering(entry)) this.reviewSoon(bench);
    });
  }

  /** The verdict on the revision at the time of the call, or on a later one. */
  async shownTo(reader: InClass, bench: LiveBench): Promise<Verdict> {
    const judging = this.of(bench);
    const { revision } = bench.record;
    while (!judging.latest || judging.latest.revision < revision) {
      judging.running ??= this.judgeWiring(bench, judging).finally(() => (judging.running = undefined));
      await judging.running;
    }
    return shownVerdict(reader, judging.latest);
  }

  trendOf(bench: LiveBench): Trend {
    return this.of(bench).trend;
  }

  isTesting(bench: LiveBench): boolean {
    return this.of(bench).tests > 0;
  }

  async test(who: AtBench): Promise<Verdict> {
    const { bench, member } = who;
    await this.rates.spend('builds', member.id);
    const judging = this.of(bench);
    judging.tests++;
    this.signals.emit('bench', bench);
    try {
      const { revision, lessonVersion, subject } = await this.checkpoint(bench);
      const reports = await this.judges.test(member.id, subject);
      await bench.inTurn((turn) => turn.append(member.id, { kind: 'test', revision, lessonVersion, reports }));
      this.keep(bench, { revision, tier: 'firmware', reports }, true);
      return shownVerdict(who, { revision, tier: 'firmware', reports });
    } finally {
      judging.tests--;
      this.signals.emit('bench', bench);
    }
  }

  /** A test that is not recorded, so that an agent's tries neither pass a student nor mark them as stuck. */
  async trial(agent: AtBench): Promise<Verdict> {
    await this.rates.spend('agentRuns', agent.member.id);
    const { revision, subject } = await this.checkpoint(agent.bench);
    return shownVerdict(agent, {
      revision,
      tier: 'firmware',
      reports: await this.judges.test(agent.member.id, subject),
    });
  }

  reviewSoon(bench: LiveBench): void {
    if (this.settling.get(bench)?.refresh()) return;
    const timer = setTimeout(() => {
      this.settling.delete(bench);
      // A refusal here is a busy server or a missing compiler. The wiring verdict stands.
      this.review(bench).catch((error: unknown) => error instanceof Refused || this.fault(error));
    }, SETTLE_MS);
    this.settling.set(bench, timer);
  }

  onModuleDestroy(): void {
    this.stopped = true;
    for (const timer of this.settling.values()) clearTimeout(timer);
  }

  private of(bench: LiveBench): Judging {
    let judging = this.byBench.get(bench);
    if (!judging) {
      judging = { trend: new Trend(), tests: 0 };
      this.byBench.set(bench, judging);
      const { test, revision } = bench.record;
      if (test?.revision === revision) this.keep(bench, { revision, tier: 'firmware', reports: test.reports }, true);
    }
    return judging;
  }

  private checkpoint(bench: LiveBench): Promise<{ revision: number; lessonVersion: string | null; subject: Subject }> {
    return bench.inTurn(async (turn) => {
      await turn.checkpoint();
      return { revision: bench.record.revision, lessonVersion: bench.header.lessonVersion, subject: subjectOf(bench) };
    });
  }

  private async judgeWiring(live: LiveBench, judging: Judging): Promise<void> {
    const { revision, bench } = live.record;
    const lesson = lessonOf(live.header);
    if (judging.wiring?.bench !== bench || judging.wiring.lesson !== lesson) {
      const reports = await this.wiring.of(live.header.ownerId, bench, lesson).catch((error: unknown) => {
        // A bench that cannot be judged must still open.
        this.fault(error);
        return inEveryLocale(() => NOTHING_KNOWN);
      });
      judging.wiring = { bench, lesson, reports };
    }
    this.keep(live, { revision, tier: 'wiring', reports: judging.wiring.reports });
  }

  /** Brings the firmware tier up to date. */
  async review(bench: LiveBench): Promise<void> {
    const { revision, subject } = await this.checkpoint(bench);
    const judging = this.of(bench);
    const isWanted = () =>
      bench.record.revision === revision &&
      !(judging.latest?.revision === revision && judging.latest.tier === 'firmware');
    const reports = isWanted() ? await this.judges.review(bench.header.ownerId, subject, isWanted) : undefined;
    if (!reports || !isWanted()) return;
    this.keep(bench, { revision, tier: 'firmware', reports });
    this.signals.emit('bench', bench);
  }

  private keep(bench: LiveBench, judged: Judged, isTest = false): void {
    const judging = this.of(bench);
    const { latest } = judging;
    if (
      latest &&
      (judged.revision < latest.revision || (judged.revision === latest.revision && judged.tier === 'wiring'))
    )
      return;
    judging.trend.take(judged, bench.record.editedAt, isTest);
    judging.latest = judged;
  }

  private fault(error: unknown): void {
    if (!this.stopped) logFault(error);
  }
}
