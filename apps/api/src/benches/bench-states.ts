import type { BenchState } from '@benchroom/protocol';
import { Injectable } from '@nestjs/common';
import type { AtBench } from '../access/access.service';
import { mayReadNotes } from '../access/notes';
import { Cues } from '../agents/tools/cues';
import { approvalsFor } from '../approvals/shown';
import { shownAgentAccess } from '../agents/shown-access';
import { Views } from '../camera/views';
import { personFor } from '../classes/people';
import { newerVersionOf, titleOf } from '../lessons/catalogue';
import { claimOn } from '../live/claims';
import { controlsFor, pacedStep } from '../live/controls';
import { Compiler } from '../verification/compiler';
import { Judges } from '../verification/judges';
import { shownVerdict } from '../verification/shown';
import { Verdicts } from '../verification/verdicts';
import { nextRedo, nextUndo } from './history';
import { Visitors } from './visitors';

function continuedAt({ bench: { header }, member, role, class: live }: AtBench): string | null {
  if (!header.setAside || !header.lessonId || role !== 'owner') return null;
  return live.benchFor(member.id, header.lessonId)?.id ?? null;
}

/** Puts together what one reader may know of a bench. */
@Injectable()
export class BenchStates {
  constructor(
    private readonly verdicts: Verdicts,
    private readonly visitors: Visitors,
    private readonly compiler: Compiler,
    private readonly judges: Judges,
    private readonly cues: Cues,
    private readonly views: Views,
  ) {}

  async of(who: AtBench): Promise<BenchState> {
    const { bench, locale } = who;
    const verdict = await this.verdicts.shownTo(who, bench);
    const { record, header } = bench;
    const { test } = record;
    const person = (id: string) => personFor(who, id);
    const claim = record.help && claimOn(who.class, bench, record.help.at);
    const editing = who.role !== 'viewer';
    return {
      benchId: bench.id,
      classId: who.class.id,
      className: who.class.settings.name,
      title: titleOf(header, locale),
      lessonId: header.lessonId,
      lessonVersion: header.lessonVersion,
      lessonChanged: newerVersionOf(header) !== undefined,
      owner: person(header.ownerId),
      partner: header.partnerId ? person(header.partnerId) : null,
      continuedAt: continuedAt(who),
      archived: who.class.settings.archived,
      you: person(who.member.id),
      role: who.role,
      rooms: { wiring: bench.wiringRoom, code: bench.codeRoom },
      revision: record.revision,
      seq: record.shownSeq,
      step: pacedStep(who),
      hintLevel: who.class.settings.hintLevel,
      controls: controlsFor(who),
      verdict,
      test: test && { at: test.at, ...shownVerdict(who, { tier: 'firmware', ...test }) },
      testing: this.verdicts.isTesting(bench),
      queuePlace: this.judges.queue.placeOf(who.member.id),
      completed: record.completed,
      undoable: editing ? record.undoable.map(({ seq }) => seq) : [],
      canUndo: editing && nextUndo(who, record) !== undefined,
      canRedo: editing && nextRedo(who, record) !== undefined,
      help: mayReadNotes(who) ? record.help : null,
      helper: claim && mayReadNotes(who) ? person(claim.by) : null,
      hints: mayReadNotes(who)
        ? record.hints.map(({ seq, at, by, text, seen }) => ({ seq, at, by: person(by), text, seen }))
        : [],
      ...approvalsFor(who),
      notesSeq: mayReadNotes(who) ? record.notes.seq : null,
      cues: this.cues.for(who),
      present: this.visitors
        .at(bench)
        .filter(({ memberId }) => !who.class.isRevoked(memberId))
        .map(({ memberId, at, mood, pointer }) => ({ person: person(memberId), at, mood, pointer })),
      agents: shownAgentAccess(who),
      camera: this.views.shownTo(who),
      compiler: this.compiler.status(locale),
    };
  }
}
