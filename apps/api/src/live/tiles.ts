import { findPart, partName } from '@benchroom/circuit';
import type { Mistake, ShownFinding, Stuck, Tile, TileBench, Verdict } from '@benchroom/protocol';
import { Injectable } from '@nestjs/common';
import type { InClass } from '../access/access.service';
import { Connections } from '../access/connections';
import { isForTeacher } from '../approvals/deciders';
import type { LiveBench } from '../benches/live-bench';
import { openProposals } from '../benches/record';
import { Views } from '../camera/views';
import type { Member } from '../classes/live-class';
import { aliasOf, personFor } from '../classes/people';
import { stuckOf } from '../classes/stuck';
import { lessonOf, stepAt, stepsOf, titleOf } from '../lessons/catalogue';
import { shownVerdict } from '../verification/shown';
import { Verdicts } from '../verification/verdicts';
import { Attendance } from './attendance';
import { claimOn } from './claims';
import { paceOf } from './controls';

const MISTAKES_PER_BENCH = 4;

function stateOf(student: Member, bench: TileBench | null, online: boolean, done: boolean): Tile['state'] {
  if (bench?.stuck) return bench.stuck.reason === 'help' ? 'help' : 'stuck';
  if (!student.joinedAt) return 'not_joined';
  if (done) return 'done';
  return online ? 'working' : 'away';
}

/** A finding's key depends on the part's id, which differs from bench to bench. */
function mistakesOf({ locale }: InClass, { record }: LiveBench, findings: ShownFinding[]): Mistake[] {
  const mistakes = findings.flatMap(({ title, parts: [id], source }) => {
    const type = source || id === undefined ? undefined : findPart(record.bench, id)?.type;
    const part = type === undefined || type === 'jumper' ? null : partName(type, locale);
    return title ? { key: JSON.stringify([title, part]), title, part } : [];
  });
  return [...new Map(mistakes.map((mistake) => [mistake.key, mistake])).values()].slice(0, MISTAKES_PER_BENCH);
}

/** Where a bench is in its lesson. A student who was ahead of the pace has been brought back to it. */
function placeOf(reader: InClass, live: LiveBench, verdict: Verdict) {
  const { record, header } = live;
  const steps = lessonOf(header)?.steps ?? [];
  const pace = paceOf(reader.class, header);
  const done = steps.map(
    ({ id, kind }, index) =>
      record.completed || verdict.doneSteps.includes(id) || (kind === 'read' && index < record.step),
  );
  const step = stepsOf(header, reader.locale)[stepAt(live, verdict, Math.min(record.step, pace ?? Infinity))];
  const doneSteps = steps.filter((_, index) => done[index]).map(({ id }) => id);
  const open = pace === null || pace >= steps.length - 1 ? undefined : steps.slice(0, pace + 1);
  return {
    stepId: step?.id ?? null,
    stepTitle: step?.title ?? '',
    doneSteps,
    stepsDone: doneSteps.length,
    steps: steps.length,
    held: open?.every(({ kind }, index) => done[index] || kind === 'read') ?? false,
  };
}

/** Says how each student is getting on, for dashboards and agents alike. */
@Injectable()
export class Tiles {
  constructor(
    private readonly verdicts: Verdicts,
    private readonly connections: Connections,
    private readonly attendance: Attendance,
    private readonly views: Views,
  ) {}

  async of(reader: InClass, students: readonly Member[]): Promise<Tile[]> {
    // A student may have been on a classmate's bench when its link ended.
    const benchIdOf = (student: Member) => {
      const id = student.currentBenchId;
      return id !== null && reader.class.roleAt(student, id) ? id : '';
    };
    const loaded = await reader.class.benches([...new Set(students.map(benchIdOf))]);
    const described = await Promise.all(loaded.map(async (live) => ({ live, bench: await this.bench(reader, live) })));
    const byId = new Map(described.map((found) => [found.live.id, found]));
    return students.map((student) => {
      const { live, bench = null } = byId.get(benchIdOf(student)) ?? {};
      const online = this.connections.isOnline(student.id) || (live !== undefined && this.attendance.isMadeUp(live));
      // Last week's pass says nothing of a student who has not come today.
      const counts = online || bench?.lessonId === reader.class.settings.lessonId;
      return {
        student: personFor(reader, student.id),
        alias: aliasOf(student, reader.class.settings.locale),
        online,
        state: stateOf(student, bench, online, counts && (live?.record.completed ?? false)),
        bench,
      };
    });
  }

  async bench(reader: InClass, live: LiveBench): Promise<TileBench> {
    const verdict = await this.verdicts.shownTo(reader, live);
    const { record, header } = live;
    const place = placeOf(reader, live, verdict);
    const stuck = this.stuck(reader, live, place.held);
    const findings = this.findings(reader, live, verdict, stuck);
    const hint = record.hints.at(-1);
    return {
      id: live.id,
      lessonId: header.lessonId,
      title: titleOf(header, reader.locale),
      parts: [...record.bench.parts],
      ...place,
      finding: findings[0] ?? null,
      mistakes: mistakesOf(reader, live, findings),
      stuck,
      help: record.help,
      lastHint: hint
        ? { seq: hint.seq, at: hint.at, by: personFor(reader, hint.by), text: hint.text, seen: hint.seen }
        : null,
      proposals: openProposals(record).filter((open) => isForTeacher(reader, open) && !reader.class.isRevoked(open.by))
        .length,
      camera: this.views.openTo(reader, live)[0]?.kind ?? null,
    };
  }

  private stuck(reader: InClass, live: LiveBench, held: boolean): Stuck | null {
    const { record, header } = live;
    const { faults, progressAt, mendedAt } = this.verdicts.trendOf(live);
    const stuck = stuckOf(
      {
        record,
        faults,
        held,
        presentSince: this.attendance.since(live),
        progressAt,
        mendedAt,
        free: header.lessonId === null,
        clock: reader.class.clock,
      },
      Date.now(),
    );
    const claim = stuck && claimOn(reader.class, live, stuck.since);
    return stuck && { claim: claim && { by: personFor(reader, claim.by), at: claim.at }, ...stuck };
  }

  /** Errors and warnings, worst first. They do not blink out between an edit and its firmware verdict. */
  private findings(reader: InClass, live: LiveBench, verdict: Verdict, stuck: Stuck | null): ShownFinding[] {
    const trend = this.verdicts.trendOf(live);
    const { lingering } = trend;
    const earlier =
      lingering && verdict.tier === 'wiring'
        ? shownVerdict(reader, lingering.judged).findings.filter(({ key }) => lingering.keys.includes(key))
        : [];
    const of = (severity: ShownFinding['severity']) => verdict.findings.filter((found) => found.severity === severity);
    const standing = [...of('error'), ...earlier, ...of('warning')];
    const { test } = live.record;
    // Some faults show only in a test that the student asked for.
    if (standing.length > 0 || stuck?.reason !== 'tests' || !test) return standing;
    const { findings } = shownVerdict(reader, { ...test, tier: 'firmware' });
    return findings.filter(({ key, severity }) => severity === 'error' && trend.needsTest(key));
  }
}
