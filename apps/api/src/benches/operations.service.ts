import {
  applyChanges,
  applyCommands,
  benchOf,
  changesBetween,
  invertChanges,
  replayChanges,
  samePart,
  codeLanguageOf,
  languageOf,
} from '@benchroom/circuit';
import { type Envelope, type Operation, type RestOutput, TRANSIENT_REFUSALS } from '@benchroom/protocol';
import { Injectable } from '@nestjs/common';
import type { AtBench } from '../access/access.service';
import { Rates } from '../access/rates';
import { refuse, Refused } from '../access/refused';
import { insider } from '../history/insider';
import { accountOf, Reverts } from '../history/reverts';
import { type Content, Revisions } from '../history/revisions';
import { refuse as refuseHistory } from '../history/words';
import { lessonOf, newerVersionOf, startFor } from '../lessons/catalogue';
import { logFault } from '../log';
import { checkStillAt } from '../people/whereabouts';
import { BenchLog } from './bench-log';
import { checked } from './checked';
import { CurrentBench } from './current-bench';
import { type Alteration, type Happening, isAltering } from './entry';
import { nextRedo, nextUndo } from './history';
import { withPlainBreaks } from './line-breaks';
import type { Turn } from './live-bench';
import type { HistoryItem } from './record';
import { rewrite } from './rewrite';

/** The one path of every edit, undo, redo, restore and revert, whoever sends it. */
@Injectable()
export class OperationsService {
  constructor(
    private readonly log: BenchLog,
    private readonly current: CurrentBench,
    private readonly rates: Rates,
    private readonly revisions: Revisions,
    private readonly reverts: Reverts,
  ) {}

  async operate(
    who: AtBench,
    { client, counter, operation }: Envelope & { operation: Operation },
  ): Promise<RestOutput<'operate'>> {
    const envelope = { client, counter };
    const entry = await who.bench.inCodeTurn(async (turn) => {
      checkStillAt(who);
      const first = await turn.answerTo(who.member.id, envelope);
      if (first) return first;
      const happening = await this.decide(who, turn, operation);
      this.rates.take('loggedBytes', who.member.id, JSON.stringify(happening).length);
      return turn.append(who.member.id, happening, envelope);
    });
    await this.current.follow(who).catch(logFault);
    if (entry.kind === 'refused') throw new Refused(entry.reason);
    return { seq: entry.seq, ...(entry.kind === 'revert' && { left: accountOf(who, entry.left) }) };
  }

  /** A refusal is logged too, so that a resend cannot succeed where the first try failed. */
  private async decide(who: AtBench, turn: Turn, operation: Operation): Promise<Happening> {
    try {
      return await this.outcomeOf(who, turn, operation);
    } catch (error) {
      if (error instanceof Refused && !TRANSIENT_REFUSALS.includes(error.reason.code))
        return { kind: 'refused', reason: error.reason };
      throw error;
    }
  }

  private async outcomeOf(who: AtBench, turn: Turn, operation: Operation): Promise<Happening> {
    const { record, header } = who.bench;
    switch (operation.op) {
      case 'edit':
        return { kind: 'edit', changes: checked(record.bench, applyCommands(record.bench, operation.commands)) };
      case 'undo': {
        const { seq } = operation;
        const item = seq === undefined ? nextUndo(who, record) : record.undoable.find((other) => other.seq === seq);
        if (!item) throw refuse('nothing_to_undo');
        return { kind: 'undo', of: item.seq, ...(await this.inverseOf(who, turn, item)) };
      }
      case 'redo': {
        const item = nextRedo(who, record);
        if (!item) throw refuse('nothing_to_redo');
        return { kind: 'redo', of: item.seq, ...(await this.inverseOf(who, turn, item)) };
      }
      case 'start_over': {
        const newer = newerVersionOf(header);
        if (newer) await header.lessons.keep(newer);
        const isReal = codeLanguageOf(record.bench, who.bench.files) === 'python';
        const language = languageOf(record.bench) ?? (isReal ? 'real-python' : undefined);
        const start = startFor(newer?.lesson ?? lessonOf(header), who.locale, language);
        return {
          kind: 'start_over',
          changes: changesBetween(record.bench, start.bench),
          code: rewrite(who, turn, start.files),
          lesson: moveTo(who, newer?.id),
        };
      }
      case 'restore': {
        const earlier = await this.revisions.at(insider(who).bench, operation.revision);
        return { kind: 'restore', to: earlier.revision, ...(await replacement(who, turn, earlier)) };
      }
      case 'revert': {
        const { personId, since } = operation;
        await turn.checkpoint();
        const { changes, files, left } = await this.reverts.plan(insider(who), personId, since);
        const reverted = { bench: replayChanges(record.bench, changes), files };
        const alteration = await replacement(who, turn, reverted, 'nothing_to_revert');
        return { kind: 'revert', whose: personId, since, left, ...alteration };
      }
      case 'import': {
        // A diagram on its own leaves the code as it is.
        const files = Object.keys(operation.files).length > 0 ? withPlainBreaks(operation.files) : who.bench.files;
        const project = { bench: benchOf(operation.bench.parts), files };
        return { kind: 'import', ...(await replacement(who, turn, project)) };
      }
    }
  }

  private async inverseOf(who: AtBench, turn: Turn, { seq }: HistoryItem): Promise<Alteration> {
    const entry = await this.log.at(who.bench.id, seq);
    if (!entry || !isAltering(entry)) throw refuse('nothing_to_undo');
    const { bench } = who.bench.record;
    // Two spellings of an erased name are written over alike, so the change from one to the other is gone.
    const made = entry.changes.filter(({ before, after }) => !samePart(before, after));
    const changes = made.length === 0 ? [] : checked(bench, applyChanges(bench, invertChanges(made)));
    return {
      changes,
      code: entry.code && rewrite(who, turn, entry.code.before),
      lesson: moveTo(who, entry.lesson?.before),
    };
  }
}

/** Puts other wiring and code in place of the bench's. What was just typed gets a revision of its own first. */
async function replacement(
  who: AtBench,
  turn: Turn,
  { bench, files }: Content,
  ifSame: 'already_so' | 'nothing_to_revert' = 'already_so',
): Promise<Alteration> {
  await turn.checkpoint();
  const now = who.bench.record.bench;
  const changes = checked(now, { bench, changes: changesBetween(now, bench) });
  const code = rewrite(who, turn, files);
  if (changes.length === 0 && !code) throw refuseHistory(ifSame);
  return { changes, code };
}

function moveTo({ bench }: AtBench, after: string | undefined): Alteration['lesson'] {
  const before = bench.header.lessonVersion;
  return before && after && before !== after ? { before, after } : undefined;
}
