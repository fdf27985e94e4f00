import type { ListedTool, Scope } from '@benchroom/protocol';
import type { Locale } from '@benchroom/words';
import type { AtBench } from '../access/access.service';
import type { CallerOf } from '../access/caller';
import { allows, isBenchRule, ownRuleFor } from '../access/rules';
import { listed } from '../agents/listed';
import type { Toolbox } from '../agents/toolbox';
import { type Picture, picturesOf } from '../agents/tools/tool';

export const toolsOffered = (toolbox: Toolbox, scopes: readonly Scope[], locale: Locale): ListedTool[] =>
  toolbox
    .usableBy({ scopes })
    .filter(({ rule }) => isBenchRule(rule) && allows(ownRuleFor(rule), ['owner']))
    .map((tool) => listed(tool, locale, ['bench_id']));

/** The agents' tools as a model gets them: bound to the asking student's bench. */
export class TutorTools {
  constructor(
    private readonly toolbox: Toolbox,
    private readonly agent: CallerOf<'agent'>,
    private readonly student: AtBench,
  ) {}

  list(): ListedTool[] {
    return toolsOffered(this.toolbox, this.agent.scopes, this.student.locale);
  }

  /** Whatever the model names goes to the pipeline, which refuses and logs what it may not do. */
  async call(name: string, input: unknown, signal: AbortSignal): Promise<{ text: string; pictures: Picture[] }> {
    const given = input ?? {};
    // Arguments that were no JSON arrive as text, and must not pass for none.
    const args = { ...(typeof given === 'object' ? given : { not_json: given }), bench_id: this.student.bench.id };
    const result = await this.toolbox.call(this.agent, this.student.locale, name, args, signal);
    return { text: JSON.stringify(result), pictures: picturesOf(result) };
  }
}
