import { type Bench, benchOf } from '@benchroom/circuit';
import { type BenchSummary, type Files, isStaff, LIMITS, type RestInput } from '@benchroom/protocol';
import { Injectable } from '@nestjs/common';
import type { AtBench, InClass } from '../access/access.service';
import { refuse } from '../access/refused';
import { personFor } from '../classes/people';
import { lessonOf, progressOf, startFor } from '../lessons/catalogue';
import { checkPace } from '../live/controls';
import { checkUnarchived } from '../people/archive';
import { PairBenches } from '../people/pair-benches';
import { Verdicts } from '../verification/verdicts';
import { BenchStore } from './bench-store';
import type { BenchHeader } from './header';
import { withPlainBreaks } from './line-breaks';
import type { LiveBench } from './live-bench';

const ownHeaders = (who: InClass) => who.class.headersOf(who.member.id);

@Injectable()
export class BenchesService {
  constructor(
    private readonly store: BenchStore,
    private readonly verdicts: Verdicts,
    private readonly pairs: PairBenches,
  ) {}

  list(who: InClass): Promise<BenchSummary[]> {
    // A teacher can open every bench, and finds the students' on the dashboard and the roster.
    return this.summaries(who, isStaff(who.member.kind) ? ownHeaders(who) : [...who.class.headers.values()]);
  }

  /** Of those that the reader may open, latest first. */
  async summaries(who: InClass, headers: BenchHeader[]): Promise<BenchSummary[]> {
    const ids = headers.map(({ id }) => id).filter((id) => who.class.roleAt(who.member, id));
    const summaries = await Promise.all((await who.class.benches(ids)).map((bench) => this.summaryOf(who, bench)));
    return summaries.sort((a, b) => b.updatedAt - a.updatedAt);
  }

  openLesson(who: InClass, lessonId: string): Promise<string> {
    return who.class.inTurn(async () => {
      const existing = who.class.benchFor(who.member.id, lessonId);
      if (existing && who.class.settings.archived) return existing.id;
      checkUnarchived(who.class);
      const found = (await this.pairs.open(who.class, who.member, lessonId, who.locale)) ?? existing;
      if (found) return found.id;
      const version = who.class.lessons.get(lessonId);
      await who.class.lessons.keep(version);
      return this.add(who, { lessonId, lessonVersion: version.id, title: '' }, startFor(version.lesson, who.locale));
    });
  }

  createFree(
    who: InClass,
    { title, language, bench, files }: Omit<RestInput<'createBench'>, 'classId'>,
  ): Promise<string> {
    const blank = startFor(undefined, who.locale, language);
    const start = {
      bench: bench ? benchOf(bench.parts) : blank.bench,
      files: bench || files ? withPlainBreaks(files ?? {}) : blank.files,
    };
    return who.class.inTurn(() => {
      const most = LIMITS.count.benchesPerPerson;
      if (ownHeaders(who).length >= most) throw refuse('too_many', { most });
      return this.add(who, { lessonId: null, lessonVersion: null, title }, start);
    });
  }

  async goToStep(who: AtBench, step: number): Promise<void> {
    const { bench, member } = who;
    if (!lessonOf(bench.header)?.steps[step]) throw refuse('not_found');
    checkPace(who, step);
    await bench.inTurn(async (turn) => {
      if (step !== bench.record.step) await turn.append(member.id, { kind: 'step', step });
    });
  }

  /** Call it in the class's turn. */
  async add(
    who: InClass,
    fields: Pick<BenchHeader, 'lessonId' | 'lessonVersion' | 'title'>,
    start: { bench: Bench; files: Files },
  ): Promise<string> {
    const { id: classId, lessons } = who.class;
    const header = await this.store.create({ ...fields, classId, lessons, ownerId: who.member.id }, start);
    who.class.headers.set(header.id, header);
    return header.id;
  }

  private async summaryOf(who: InClass, bench: LiveBench): Promise<BenchSummary> {
    const progress = progressOf(bench, await this.verdicts.shownTo(who, bench), who.locale);
    return {
      ...progress,
      id: bench.id,
      lessonId: bench.header.lessonId,
      owner: personFor(who, bench.header.ownerId),
      partner: bench.header.partnerId ? personFor(who, bench.header.partnerId) : null,
      setAside: bench.header.setAside,
      role: who.class.roleAt(who.member, bench.id) ?? 'viewer',
      completed: bench.record.completed,
      updatedAt: bench.record.editedAt,
    };
  }
}
