import type { Marking, RestInput, RestOutput } from '@benchroom/protocol';
import { Injectable } from '@nestjs/common';
import type { InClass } from '../access/access.service';
import { refuse as refuseAny } from '../access/refused';
import type { LiveBench } from '../benches/live-bench';
import type { Member } from '../classes/live-class';
import { personFor } from '../classes/people';
import { Revisions } from '../history/revisions';
import { presentStudent } from '../people/members';
import { WorkMoves } from '../people/work-moves';
import { Database } from '../storage/database';
import { shownVerdict } from '../verification/shown';
import { Verdicts } from '../verification/verdicts';
import { AssignmentsService, dateOf } from './assignments.service';
import { GradebookService, studentsByName } from './gradebook.service';
import { HandInsService } from './hand-ins.service';
import { mergeMarks } from './merge';
import { handInOf, returnedOf } from './standing';
import { refuse } from './words';
import { draftOf, workOf } from './work';

const keyOf = (personId: string, lessonId: string) => ({ personId_lessonId: { personId, lessonId } });

/** A teacher's own say: marks and comments, extensions and excuses. */
@Injectable()
export class MarkingService {
  constructor(
    private readonly database: Database,
    private readonly assignments: AssignmentsService,
    private readonly gradebook: GradebookService,
    private readonly handIns: HandInsService,
    private readonly revisions: Revisions,
    private readonly verdicts: Verdicts,
    moves: WorkMoves,
  ) {
    moves.follow({ merged: mergeMarks });
  }

  async open(teacher: InClass, { lessonId, id, handIn }: RestInput<'getMarking'>): Promise<Marking> {
    const student = presentStudent(teacher.class, id);
    const assignment = await this.assignments.get(teacher, lessonId);
    const evidence = (await this.gradebook.gather(teacher, [student], [assignment]))(id, assignment);
    const { bench } = evidence;
    const shown = bench ? await this.show(teacher, bench, handIn) : null;
    const outranked = await this.database.mark.findMany({ where: { lessonId, person: { mergedIntoId: id } } });
    const students = studentsByName(teacher);
    const index = students.indexOf(student);
    const named = (member?: Member) => (member ? personFor(teacher, member.id) : null);
    return {
      assignment,
      student: personFor(teacher, id),
      work: workOf(teacher, id, evidence, Date.now()),
      outranked: outranked.map((mark) => ({ draft: draftOf(mark), returned: returnedOf(mark, assignment) })),
      handIns: bench?.record.tally.handIns.map((each) => handInOf(evidence, each)) ?? [],
      shown,
      place: index + 1,
      count: students.length,
      previous: named(students[index - 1]),
      next: named(students[index + 1]),
    };
  }

  allow(teacher: InClass, { lessonId, id, extendedTo, excused }: RestInput<'setAllowance'>): Promise<void> {
    return teacher.class.inTurn(async () => {
      const personId = presentStudent(teacher.class, id).id;
      const { dueAt } = await this.assignments.get(teacher, lessonId);
      if (extendedTo && extendedTo <= (dueAt ?? Infinity)) throw refuse('no_extension', { due: dueAt !== null });
      const update = { excused, extendedTo: extendedTo === undefined ? undefined : dateOf(extendedTo) };
      await this.database.mark.upsert({
        where: keyOf(id, lessonId),
        create: { personId, lessonId, ...update },
        update,
      });
    });
  }

  saveDraft(teacher: InClass, input: RestInput<'saveDraft'>): Promise<RestOutput<'saveDraft'>> {
    const { lessonId, id, score, comment, markedFor, version, writer } = input;
    return teacher.class.inTurn(async () => {
      // A draft that waited on a device may be for someone who has since been removed, merged or erased.
      const student = teacher.class.personOf(id);
      if (student?.kind !== 'student') throw refuse('student_gone');
      if (student.id !== id) throw refuse('student_merged', {}, [student.id]);
      const { outOf } = await this.assignments.get(teacher, lessonId);
      if ((score ?? 0) > outOf) throw refuse('above_full_marks', { outOf });
      const where = keyOf(id, lessonId);
      const old = await this.database.mark.findUnique({ where });
      // A page that missed the reply to its own last save is not in conflict with itself.
      if (old && old.version !== version && old.writer !== writer) return { saved: false, draft: draftOf(old) };
      const update = { score, comment, markedFor: dateOf(markedFor), writer, version: (old?.version ?? 0) + 1 };
      const mark = await this.database.mark.upsert({ where, create: { personId: id, lessonId, ...update }, update });
      return { saved: true, draft: draftOf(mark) };
    });
  }

  /** Passes over students for whom nothing was ever written. */
  giveBack(teacher: InClass, { lessonId, ids }: RestInput<'returnMarks'>): Promise<RestOutput<'returnMarks'>> {
    return teacher.class.inTurn(async () => {
      const students = ids.map((id) => presentStudent(teacher.class, id).id);
      const { outOf } = await this.assignments.get(teacher, lessonId);
      const marks = await this.database.mark.findMany({
        where: { lessonId, personId: { in: students }, version: { gt: 0 } },
      });
      const returnedAt = new Date();
      await this.database.$transaction(
        marks.map(({ personId, score, comment, markedFor }) =>
          this.database.mark.update({
            where: keyOf(personId, lessonId),
            data: {
              returnedAt,
              returnedScore: score,
              returnedOutOf: outOf,
              returnedComment: comment,
              returnedFor: markedFor,
            },
          }),
        ),
      );
      return { returned: marks.length };
    });
  }

  private async show(teacher: InClass, live: LiveBench, seq: number | undefined): Promise<Marking['shown']> {
    const handIn = live.record.tally.handIns.findLast((each) => seq === undefined || each.seq === seq);
    if (!handIn) {
      if (seq !== undefined) throw refuseAny('not_found');
      const verdict = await this.verdicts.shownTo(teacher, live);
      const { bench, revision } = live.record;
      return { bench: { parts: [...bench.parts] }, files: live.files, handIn: null, revision, verdict };
    }
    const { bench, files, revision } = await this.revisions.at(live, handIn.revision);
    const reports = await this.handIns.reportsOn(live, handIn);
    const verdict = reports ? shownVerdict(teacher, { revision, tier: 'firmware', reports }) : null;
    return { bench: { parts: [...bench.parts] }, files, handIn: handIn.seq, revision, verdict };
  }
}
