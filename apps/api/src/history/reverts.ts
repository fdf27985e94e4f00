import { benchOf, type Change, partLabel, WiringRevert } from '@benchroom/circuit';
import { type Files, filesSchema } from '@benchroom/protocol';
import { capital, type Values } from '@benchroom/words';
import { Injectable } from '@nestjs/common';
import type { AtBench } from '../access/access.service';
import { Rates } from '../access/rates';
import { refuse } from '../access/refused';
import type { Leftover } from '../benches/entry';
import { CodeRevert } from './code-revert';
import { filesAfter, Revisions } from './revisions';
import { say } from './words';

/** What a revert could not take back, a sentence each. */
export function accountOf({ bench, locale }: AtBench, left: readonly Leftover[]): string[] {
  const named = left.flatMap((leftover) => ('part' in leftover ? leftover.part : []));
  const stage = benchOf(new Map([...bench.record.bench.parts, ...named].map((part) => [part.id, part])).values());
  return left.map((leftover) => {
    const values: Values = 'part' in leftover ? { part: partLabel(stage, leftover.part.id, locale) } : { ...leftover };
    const sentence = say(locale, `left.${leftover.why}`, values);
    return 'part' in leftover ? capital(sentence, locale) : sentence;
  });
}

@Injectable()
export class Reverts {
  constructor(
    private readonly revisions: Revisions,
    private readonly rates: Rates,
  ) {}

  /** How to take back what one person did after the revision `since`. It is for the bench as it is at the call. */
  async plan(
    who: AtBench,
    personId: string,
    since: number,
  ): Promise<{ changes: Change[]; files: Files; left: Leftover[] }> {
    const { record, files: typed } = who.bench;
    const start = await this.revisions.at(who.bench, since);
    await this.rates.spend('replayedEntries', who.member.id, 0);
    const isTheirs = (id: string) => (who.class.personOf(id)?.id ?? id) === personId;

    const [wiring, code] = [new WiringRevert(), new CodeRevert()];
    let { files } = start;
    for await (const entry of this.revisions.between(who.bench, start.revision, record.revision)) {
      if (entry.kind === 'code') {
        const typists = entry.typists ?? [entry.by];
        code.add(files, entry.files, typists.every(isTheirs) ? 'theirs' : typists.some(isTheirs) ? 'both' : 'other');
      } else {
        wiring.add(entry.changes, isTheirs(entry.by));
        if (entry.code) code.add(entry.code.before, entry.code.after, isTheirs(entry.by) ? 'theirs' : 'other');
      }
      files = filesAfter(files, entry);
    }
    // Paid afterwards, so that the longest history can still be read once.
    await this.rates.spend('replayedEntries', who.member.id, record.tally.points - start.point).catch(() => undefined);

    const [parts, lines] = [wiring.plan(record.bench), code.plan(typed)];
    if (!filesSchema.safeParse(lines.files).success) throw refuse('too_large');
    return { changes: parts.changes, files: lines.files, left: [...parts.kept, ...lines.kept] };
  }
}
