import type { Locale } from '@benchroom/words';
import { Injectable } from '@nestjs/common';
import { Access, type AtBench, type Target } from '../access/access.service';
import type { CallerOf } from '../access/caller';
import { Rates } from '../access/rates';
import { asRefused, refuse, Refused } from '../access/refused';
import { isBenchRule } from '../access/rules';
import { Visitors } from '../benches/visitors';
import { logFault } from '../log';
import { Elsewhere } from '../servers/peer';
import { Signals } from '../signals';
import { advised } from './advice';
import { argumentsOf } from './arguments';
import { Audit, type EndedCall } from './audit';
import { Cues } from './tools/cues';
import { type DescribedTool, mayUse, type Tool } from './tools/tool';
import { Tools } from './tools/tools';
import { Veil } from './tools/veil';
import { refuseCall } from './tools/words';

type Agent = CallerOf<'agent'>;

/** A call whose handler is running. */
interface Running {
  agent: Agent;
  tool: Tool;
  /** Where it has been let in. */
  targets: Target[];
  /** Aborts with the refusal when one of those admissions ends. */
  admission: AbortController;
}

/** What the pipeline learns of a call on its way. */
interface Progress extends EndedCall {
  /** Once it has been let in at a bench. */
  veil?: Veil;
}

/**
 * The one way to call any agent tool, whether over MCP, from a page or from inside the server:
 * rate, input, access, visit, handler, names, audit.
 */
@Injectable()
export class Toolbox {
  private readonly running = new Set<Running>();

  constructor(
    private readonly access: Access,
    private readonly tools: Tools,
    private readonly visitors: Visitors,
    private readonly cues: Cues,
    private readonly rates: Rates,
    private readonly audit: Audit,
    signals: Signals,
  ) {
    signals.on('class', () => this.readmitAll());
    signals.on('entry', (_, { kind }) => ['agents_paused', 'consent_answered'].includes(kind) && this.readmitAll());
  }

  usableBy(agent: Pick<Agent, 'scopes'>): DescribedTool[] {
    return this.tools.all.filter((tool) => mayUse(agent.scopes, tool));
  }

  has(name: string): boolean {
    return this.tools.find(name) !== undefined;
  }

  /** The result, or a refusal as data. It is in the audit log by then. */
  async call(agent: Agent, locale: Locale, name: string, args: unknown, signal: AbortSignal): Promise<object> {
    const { class_id, bench_id } = (args ?? {}) as Record<string, unknown>;
    const tool = this.tools.find(name);
    const ended: Progress = {
      tool: name,
      classId: class_id,
      benches: new Map(bench_id === undefined ? [] : [[bench_id, undefined]]),
      readOnly: tool?.annotations.readOnlyHint ?? true,
    };
    const told = (refused: Refused) => {
      const usable = this.usableBy(agent).map((each) => each.name);
      return advised(refused, agent, tool, usable).in(locale);
    };
    const homes = await this.audit.homesOf(agent);
    const result = await this.attempt(agent, tool, args ?? {}, signal, ended).catch((error: unknown) => {
      const refused = signal.aborted ? refuseCall('cancelled') : asRefused(error);
      ended.refused = refused.reason.code;
      return told(refused);
    });
    try {
      await this.audit.record(homes, ended);
    } catch (error) {
      logFault(error);
      // What was read can be held back. What was done is in the bench's own log, and must not be done twice.
      if (ended.readOnly) return told(refuse('not_saved'));
    }
    return ended.veil?.hideResult(result) ?? result;
  }

  /** Notes in `ended` what the audit log needs. */
  private async attempt(
    agent: Agent,
    tool: Tool | undefined,
    args: unknown,
    cancelled: AbortSignal,
    ended: Progress,
  ): Promise<object> {
    await this.rates.spend('toolCalls', agent.grantId);
    if (!tool) throw refuse('not_found');
    if (!mayUse(agent.scopes, tool)) throw refuse('forbidden');
    const input = argumentsOf(tool, args, agent.classIds);
    ended.input = input;
    ended.classId = input.class_id ?? ended.classId;
    if (!ended.readOnly) await this.rates.spend('toolActions', agent.grantId);

    const running: Running = { agent, tool, targets: [], admission: new AbortController() };
    const signal = AbortSignal.any([cancelled, running.admission.signal]);
    const enter = (benchId: unknown) => {
      ended.benches.set(benchId, undefined);
      return this.enter(running, benchId).catch((error: unknown) => {
        if (error instanceof Refused) ended.benches.set(benchId, error.reason.code);
        throw error;
      });
    };
    this.running.add(running);
    try {
      signal.throwIfAborted();
      const who = await (isBenchRule(tool.rule)
        ? enter(input.bench_id)
        : this.admit(running, { classId: input.class_id }));
      signal.throwIfAborted();
      ended.veil = 'bench' in who ? new Veil(who, who.bench) : undefined;
      const restored = ended.veil?.restoreInput(input, tool.veiled) ?? input;
      // A name may be longer than its stand-in, so the limits are checked again.
      const result = await tool.run(who, restored === input ? input : argumentsOf(tool, restored, agent.classIds), {
        signal,
        enter,
      });
      running.admission.signal.throwIfAborted();
      return result;
    } catch (error) {
      running.admission.signal.throwIfAborted();
      throw error;
    } finally {
      this.running.delete(running);
    }
  }

  private async admit({ agent, tool, targets }: Running, target: Target) {
    const who = await this.access.admit(agent, tool.rule, target);
    targets.push(target);
    return who;
  }

  private async enter(running: Running, benchId: unknown): Promise<AtBench> {
    const { tool } = running;
    if (!isBenchRule(tool.rule)) throw refuse('forbidden');
    const who = (await this.admit(running, { benchId }).catch((error: unknown) => {
      // The call is already under way at a bench of this server, so trying again would not help.
      throw error instanceof Elsewhere && running.targets.length > 0 ? refuseCall('one_class') : error;
    })) as AtBench;
    if (tool.needsPage && this.cues.audienceOf(who).length === 0) throw refuseCall('page_closed', {}, ['send_hint']);
    await this.visitors.show(who, tool.mood ?? 'reading');
    return who;
  }

  /** A call that waits, as for an approval or a test, stops as soon as its agent is revoked or paused. */
  private readmitAll(): void {
    for (const { agent, tool, targets, admission } of this.running) {
      for (const target of targets)
        this.access.admit(agent, tool.rule, target).catch((error: unknown) => admission.abort(error));
    }
  }
}
