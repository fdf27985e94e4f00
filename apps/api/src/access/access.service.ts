import { type BenchState, idSchema, isStaff } from '@benchroom/protocol';
import type { Locale } from '@benchroom/words';
import { Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import type { LiveBench } from '../benches/live-bench';
import { LogQuota } from '../benches/log-quota';
import { ClassRegistry } from '../classes/class-registry';
import type { LiveClass, Member } from '../classes/live-class';
import { checkPause } from '../live/controls';
import { checkUnarchived } from '../people/archive';
import { notAtBench, notInClass } from '../people/whereabouts';
import type { Caller, CallerOf } from './caller';
import { benchBarrier, classBarrier } from './reach';
import { refuse } from './refused';
import {
  agentRoles,
  allows,
  type BenchRule,
  type ClassRule,
  isBenchRule,
  isCallerRule,
  isClassRule,
  ownRuleFor,
  type Rule,
} from './rules';

/** Proof that a caller was let into a class. Only `Access` makes one, and services ask for it first. */
export interface InClass {
  caller: Caller;
  locale: Locale;
  class: LiveClass;
  member: Member;
  /** For a page's agent: the admission of the person whose page it is. */
  actsFor?: InClass;
}

export interface AtBench extends InClass {
  bench: LiveBench;
  role: BenchState['role'];
  actsFor?: AtBench;
}

export type Admitted<R extends Rule> = R extends BenchRule
  ? AtBench
  : R extends ClassRule
    ? InClass
    : R extends Caller['kind']
      ? CallerOf<R>
      : R extends 'account'
        ? CallerOf<'teacher'>
        : Caller;

/** Ids as they arrived, not yet checked. */
export interface Target {
  classId?: unknown;
  benchId?: unknown;
}

function rolesOf(caller: Caller): string[] {
  if (caller.kind === 'agent') return agentRoles(caller.scopes);
  return [caller.kind === 'teacher' && caller.assistantOnly ? 'assistant' : caller.kind];
}

/** Known without the class, which need not be loaded, or fetched from another server, to say no. */
function isForeign(caller: Caller, classId: string): boolean {
  if (caller.kind === 'agent') return !caller.classIds.includes(classId);
  return caller.kind === 'student' && caller.classId !== classId;
}

/** Answers "may this caller do this to that?" for REST, both sockets and MCP. What no rule allows is refused. */
@Injectable()
export class Access {
  /** Open sockets hold a caller that was identified earlier, so ended credentials are remembered until those have closed. */
  private readonly revoked = new LRUCache<string, true>({ max: 100_000, ttl: 3_600_000 });

  constructor(
    private readonly classes: ClassRegistry,
    private readonly quota: LogQuota,
  ) {}

  async admit<R extends Rule>(caller: Caller, rule: R, target: Target = {}): Promise<Admitted<R>> {
    const admitted = await this.decide(caller, rule, target);
    if (caller.kind !== 'agent' || !caller.actsFor) return admitted as Admitted<R>;
    if (!('member' in admitted)) await this.membership(caller, caller.classIds[0]);
    const actsFor = await this.decide(caller.actsFor, ownRuleFor(rule), target);
    return ('member' in admitted ? { ...admitted, actsFor, locale: caller.locale } : admitted) as Admitted<R>;
  }

  revoke(credentials: readonly string[]): void {
    for (const credential of credentials) this.revoked.set(credential, true);
  }

  private async decide(caller: Caller, rule: string, target: Target): Promise<Caller | InClass | AtBench> {
    if (rule === 'public') return caller;
    if (caller.kind === 'nobody' || caller.expiresAt <= Date.now() || this.revoked.has(caller.credential)) {
      throw refuse('signed_out');
    }
    if (isCallerRule(rule) && allows(rule, rolesOf(caller))) return caller;
    if (isClassRule(rule)) return this.enterClass(caller, rule, target);
    if (isBenchRule(rule)) return this.enterBench(caller, rule, target);
    throw refuse('forbidden');
  }

  /** Another class's things are "not found", so that nobody learns what exists. */
  private async membership(caller: Caller, classId: unknown): Promise<Omit<InClass, 'actsFor'>> {
    const id = idSchema.safeParse(classId).data;
    const live = id === undefined || isForeign(caller, id) ? undefined : await this.classes.find(id);
    const member = live?.memberOf(caller);
    if (!live || !member) throw notInClass(live, caller);
    const barrier = caller.kind === 'agent' && classBarrier(caller, live);
    if (barrier) throw refuse(barrier);
    return { caller, class: live, member, locale: caller.kind === 'agent' ? live.settings.locale : caller.locale };
  }

  private async enterClass(caller: Caller, rule: ClassRule, target: Target): Promise<InClass> {
    const inClass = await this.membership(caller, target.classId);
    if (!allows(rule, caller.kind === 'agent' ? agentRoles(caller.scopes) : [inClass.member.kind]))
      throw refuse('forbidden');
    return inClass;
  }

  private async enterBench(caller: Caller, rule: BenchRule, target: Target): Promise<AtBench> {
    const benchId = idSchema.safeParse(target.benchId).data ?? '';
    const inClass = await this.membership(caller, target.classId ?? (await this.classes.classOfBench(benchId)));
    const role = inClass.class.roleAt(inClass.member, benchId);
    if (!role) throw notAtBench(inClass.class, inClass.member, benchId);
    const roles = caller.kind === 'agent' ? agentRoles(caller.scopes) : [role, inClass.member.kind];
    if (!allows(rule, roles)) throw refuse('forbidden');
    if (rule === 'bench:edit') checkUnarchived(inClass.class);
    if ((rule === 'bench:edit' || rule === 'bench:study') && !isStaff(role)) this.quota.check(inClass);
    checkPause(inClass, rule);
    const bench = await inClass.class.bench(benchId);
    const barrier = benchBarrier(inClass, bench);
    if (barrier && !(barrier === 'consent_needed' && rule === 'bench:ask')) throw refuse(barrier);
    return { role, bench, ...inClass };
  }
}
