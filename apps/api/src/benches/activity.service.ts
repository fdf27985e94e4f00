import { type Bench, describeChanges } from '@benchroom/circuit';
import { type Activity, LIMITS } from '@benchroom/protocol';
import { Injectable } from '@nestjs/common';
import type { AtBench } from '../access/access.service';
import { mayReadNotes } from '../access/notes';
import { personFor } from '../classes/people';
import { say } from '../words';
import { BenchLog } from './bench-log';
import { isAltering, isShown, SHOWN_KINDS, type ShownEntry } from './entry';

function textOf(who: AtBench, entry: ShownEntry, stage: Bench): string {
  const { locale } = who;
  if (entry.kind === 'test') return say(locale, 'activity.test', { passed: entry.reports.en.passed });
  if (entry.kind === 'proposal') return say(locale, 'activity.proposal', { subject: entry.offer.subject });
  if (entry.kind === 'revert')
    return say(locale, 'activity.revert', { name: personFor(who, entry.whose).name, left: entry.left.length });
  if (entry.kind !== 'edit' && entry.kind !== 'undo' && entry.kind !== 'redo')
    return say(locale, `activity.${entry.kind}`);
  const what = entry.code
    ? say(locale, entry.changes.length > 0 ? 'activity.everything' : 'activity.code')
    : describeChanges(entry.changes, stage, locale);
  if (entry.kind !== 'edit') return say(locale, `activity.${entry.kind}`, { what });
  return entry.approvedBy
    ? say(locale, 'activity.approved', { what, name: personFor(who, entry.approvedBy).name })
    : what;
}

/** Parts are named as they are on `stage`. */
export function activityOf(who: AtBench, entry: ShownEntry, stage = who.bench.record.bench): Activity {
  const quote = entry.kind === 'hint' ? entry.text : entry.kind === 'help' ? entry.note : '';
  return {
    seq: entry.seq,
    at: entry.at,
    by: personFor(who, entry.by),
    kind: entry.kind,
    text: textOf(who, entry, stage),
    ...(quote && mayReadNotes(who) && { quote }),
    ...(isAltering(entry) && { changes: entry.changes }),
  };
}

@Injectable()
export class ActivityService {
  constructor(private readonly log: BenchLog) {}

  async page(
    who: AtBench,
    before?: number,
    size: number = LIMITS.count.activityPage,
  ): Promise<{ activity: Activity[]; more: boolean }> {
    const where = { kind: { in: [...SHOWN_KINDS] }, seq: { lt: before } };
    const entries = (await this.log.find(who.bench.id, where, 'desc', size + 1)).filter(isShown);
    return { activity: entries.slice(0, size).map((entry) => activityOf(who, entry)), more: entries.length > size };
  }
}
