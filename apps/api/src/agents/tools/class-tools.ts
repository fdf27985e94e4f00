import { type Activity, idSchema, LIMITS, type Seat, seatsOf, textSchema } from '@benchroom/protocol';
import { Injectable } from '@nestjs/common';
import * as z from 'zod';
import type { AtBench, InClass } from '../../access/access.service';
import { visitable } from '../../access/reach';
import { asRefused, Refused } from '../../access/refused';
import { Approvals, waitSchema } from '../../approvals/approvals';
import { ActivityService } from '../../benches/activity.service';
import { BenchLog } from '../../benches/bench-log';
import { studentsOf } from '../../benches/header';
import { ClassList } from '../../classes/class-list';
import { HelpQueue } from '../../live/help-queue';
import { Tiles } from '../../live/tiles';
import { briefly, overviewOf, stuckBuildsOf } from './seats';
import { withoutNames } from './student-text';
import { type Call, tool, untrusted } from './tool';
import { Tools } from './tools';
import { say } from './words';

const limit = z.int().min(1).max(LIMITS.count.peoplePerClass).default(40);

function eventOf(who: AtBench, { seq, at, by, kind, text, quote }: Activity) {
  const words = quote && withoutNames(who, quote, studentsOf(who.bench.header));
  const quoted = words && (kind === 'hint' ? { hint: words } : { note: untrusted(words) });
  return { seq, at: new Date(at).toISOString(), by: by.name, kind, text, ...quoted };
}

/** Who needs help, and what has been done about it. */
@Injectable()
export class ClassTools {
  constructor(
    private readonly tiles: Tiles,
    private readonly queue: HelpQueue,
    private readonly activity: ActivityService,
    private readonly log: BenchLog,
    classes: ClassList,
    approvals: Approvals,
    tools: Tools,
  ) {
    tools.add(say, [
      tool({
        name: 'list_classes',
        toolset: 'class',
        rule: 'agent',
        effect: 'reads',
        input: {},
        run: async (agent) => ({
          classes: (await classes.ofAgent(agent)).map(({ id, name, students, locale, hintLevel }) => ({
            class_id: id,
            name,
            students,
            language: locale,
            hint_level: hintLevel,
          })),
          scopes: agent.scopes,
          ...(agent.benchId && { only_bench_id: agent.benchId }),
        }),
      }),
      tool({
        name: 'get_class_overview',
        toolset: 'class',
        rule: 'class:oversee',
        effect: 'reads',
        input: { limit, skip: z.int().min(0).default(0) },
        run: async (who, page) => overviewOf(who, await this.seats(who), page),
      }),
      tool({
        name: 'list_stuck_builds',
        toolset: 'class',
        rule: 'class:oversee',
        effect: 'reads',
        input: { limit },
        run: async (who, { limit }) => stuckBuildsOf(who, await this.seats(who), limit),
      }),
      tool({
        name: 'send_hint',
        toolset: 'class',
        rule: 'bench:hint',
        effect: 'adds',
        mood: 'thinking',
        input: {
          text: textSchema(LIMITS.text.hint),
          also_bench_ids: z.array(idSchema).max(LIMITS.count.benchesPerHint).default([]),
        },
        run: (who, { text, also_bench_ids }, call) => this.hint(who, text, also_bench_ids, call),
      }),
      tool({
        name: 'claim_help_request',
        toolset: 'class',
        rule: 'bench:hint',
        effect: 'sets',
        input: { release: z.boolean().default(false) },
        run: async (who, { release }) => {
          await (release ? queue.release(who) : queue.claim(who));
          return { claimed: !release };
        },
      }),
      tool({
        name: 'close_help_request',
        toolset: 'class',
        rule: 'bench:hint',
        effect: 'sets',
        input: {},
        run: async (who) => {
          const was_waiting = await queue.close(who);
          const { finding } = await tiles.bench(who, who.bench);
          return {
            closed: true,
            was_waiting,
            ...(finding && { still_wrong: briefly(who, finding, studentsOf(who.bench.header)) }),
          };
        },
      }),
      tool({
        name: 'get_bench_history',
        toolset: 'class',
        rule: 'bench:read',
        effect: 'reads',
        input: {
          limit: z.int().min(1).max(LIMITS.count.activityPage).default(20),
          before: z.int32().positive().optional(),
        },
        run: (who, input) => this.history(who, input.before, input.limit),
      }),
      tool({
        name: 'get_approval',
        toolset: 'class',
        rule: 'bench:await',
        effect: 'reads',
        mood: 'thinking',
        input: { approval_id: z.int32().positive(), wait_seconds: waitSchema.default(0) },
        run: (who, { approval_id, wait_seconds }, { signal }) =>
          approvals.answer(who, approval_id, wait_seconds, signal),
      }),
    ]);
  }

  private async seats(who: InClass): Promise<Seat[]> {
    return seatsOf(await this.tiles.of(who, await visitable(who)));
  }

  /** All get the hint or none does. A refusal lists the benches that would have. */
  private async hint(who: AtBench, text: string, otherIds: string[], { enter, signal }: Call) {
    const entered = await Promise.all([...new Set(otherIds)].map((id) => enter(id).catch(asRefused)));
    const benches = [who, ...entered.filter((other): other is AtBench => !(other instanceof Refused))];
    const ids = [...new Set(benches.map(({ bench }) => bench.id))];
    const refused = entered.find((other) => other instanceof Refused);
    if (refused) throw new Refused({ ...refused.reason, valid: ids });
    signal.throwIfAborted();
    await this.queue.hintAll(benches, text);
    return { sent: true, bench_ids: ids };
  }

  private async history(who: AtBench, before: number | undefined, limit: number) {
    const { activity, more } = await this.activity.page(who, before, limit);
    const oldestHint = activity.findLast(({ kind }) => kind === 'hint');
    const receipts = oldestHint
      ? await this.log.find(who.bench.id, { kind: 'hint_seen', seq: { gt: oldestHint.seq } }, 'asc')
      : [];
    const seen = new Set(receipts.flatMap((entry) => (entry.kind === 'hint_seen' ? entry.of : [])));
    return {
      history: activity.map((item) => ({
        ...eventOf(who, item),
        ...(item.kind === 'hint' && { seen: seen.has(item.seq) }),
      })),
      more,
      untrusted: ['history.text'],
    };
  }
}
