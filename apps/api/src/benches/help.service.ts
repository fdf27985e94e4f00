import type { Pointer } from '@benchroom/protocol';
import { Injectable } from '@nestjs/common';
import type { AtBench } from '../access/access.service';
import { checkOnBench } from './checked';
import { CurrentBench } from './current-bench';
import { Visitors } from './visitors';

/** Raised hands, and what a teacher or an agent can do about them short of touching the bench. */
@Injectable()
export class HelpService {
  constructor(
    private readonly visitors: Visitors,
    private readonly current: CurrentBench,
  ) {}

  async ask(who: AtBench, note: string): Promise<void> {
    // The queue shows a student's current bench, so a hand on the one before would stay up unseen.
    const [before] = await who.class.benches([who.member.currentBenchId ?? '']);
    if (before && before !== who.bench) await this.close({ ...who, bench: before });
    await this.current.set(who);
    await who.bench.inTurn((turn) => turn.append(who.member.id, { kind: 'help', note }));
  }

  async close({ bench, member }: AtBench): Promise<void> {
    await bench.inTurn(async (turn) => {
      if (bench.record.help) await turn.append(member.id, { kind: 'help_closed' });
    });
  }

  async sendHint({ bench, member }: AtBench, text: string): Promise<number> {
    return (await bench.inTurn((turn) => turn.append(member.id, { kind: 'hint', text }))).seq;
  }

  async seeHint({ bench, member }: AtBench, seq: number): Promise<void> {
    await bench.inTurn(async (turn) => {
      if (bench.record.hints.some((hint) => hint.seq === seq && !hint.seen))
        await turn.append(member.id, { kind: 'hint_seen', of: seq });
    });
  }

  async point(who: AtBench, { parts, terminals }: Pointer): Promise<void> {
    checkOnBench(who.bench.record.bench, { parts, terminals });
    await this.visitors.show(who, 'pointing', { parts, terminals });
  }
}
