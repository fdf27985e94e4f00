import { EventEmitter, once } from 'node:events';
import { applyCommands, type Command } from '@benchroom/circuit';
import { LIMITS, textSchema } from '@benchroom/protocol';
import { inEveryLocale } from '@benchroom/words';
import { Injectable } from '@nestjs/common';
import * as z from 'zod';
import type { AtBench } from '../access/access.service';
import { Refused } from '../access/refused';
import { checked } from '../benches/checked';
import type { EntryOf } from '../benches/entry';
import { Visitors } from '../benches/visitors';
import { Signals } from '../signals';
import { isForTeacher, mayDecide } from './deciders';
import { type DeviceAction, DeviceActions } from './device-actions';
import { diffOf, isWithinLimits, type Offer, type TextOffer } from './offer';
import { ProposalsService, type ProposalStatus } from './proposals.service';
import { refuseProposal } from './words';

export const waitSchema = z.number().min(0).max(LIMITS.approvals.longestWaitSeconds);

/** The arguments that every tool which needs approval takes. */
export const ASKING = { reason: textSchema(LIMITS.text.note).optional(), wait_seconds: waitSchema.optional() };
export type Asking = z.output<z.ZodObject<typeof ASKING>>;

/** Two approvals in one call share one wait, or the caller would give up first. */
export function afterWaiting<Input extends Asking>(input: Input, since: number): Input {
  const left = (input.wait_seconds ?? LIMITS.approvals.waitSeconds) - (Date.now() - since) / 1000;
  return { ...input, wait_seconds: Math.max(0, left) };
}

/** A tool's answer. A device action that has run adds its own result. */
export interface Approval {
  approval_id: number;
  status: ProposalStatus | 'running';
  waits_for?: 'student' | 'teacher';
  nobody_there?: true;
  expires_in_seconds?: number;
}

type Proposal = EntryOf<'proposal'>;

/** The agent's side of a proposal: asking, waiting briefly, and hearing the answer. */
@Injectable()
export class Approvals {
  /** Emits the id of a bench on which something has happened. */
  private readonly news = new EventEmitter().setMaxListeners(0);

  constructor(
    private readonly proposals: ProposalsService,
    private readonly devices: DeviceActions,
    private readonly visitors: Visitors,
    signals: Signals,
  ) {
    signals.on('entry', (bench, { kind }) => kind !== 'typed' && this.news.emit(bench.id));
    signals.on('bench', (bench) => this.news.emit(bench.id));
  }

  /** All the commands are one proposal, and one undo. */
  wiring(agent: AtBench, commands: Command[], asking: Asking, signal: AbortSignal): Promise<Approval> {
    return this.ask(agent, asking, signal, () => {
      const { bench } = agent.bench.record;
      return { subject: 'wiring', commands, changes: checked(bench, applyCommands(bench, commands)) };
    });
  }

  text(agent: AtBench, makeOffer: () => TextOffer, asking: Asking, signal: AbortSignal): Promise<Approval> {
    return this.ask(agent, asking, signal, () => {
      const offer = makeOffer();
      const diff = diffOf(agent.bench, offer);
      if (!diff || offer.patch.old === offer.patch.text) throw refuseProposal('no_change');
      if (isWithinLimits(agent.bench, diff)) return offer;
      const { files, characters: code } = LIMITS.code;
      throw refuseProposal('text_too_long', { subject: offer.subject, files, code, notes: LIMITS.notes.characters });
    });
  }

  device(agent: AtBench, action: DeviceAction, asking: Asking, signal: AbortSignal): Promise<Approval> {
    return this.ask(agent, asking, signal, () => {
      // Held under the number that the proposal is about to get, so that it is there before anyone hears of it.
      this.devices.hold(agent.bench, agent.bench.record.seq + 1, action);
      return { subject: 'device', summary: inEveryLocale((locale) => action.summary(locale)) };
    });
  }

  async answer(agent: AtBench, seq: number, waitSeconds: number, signal: AbortSignal): Promise<Approval> {
    const proposal = await this.proposals.find(agent.bench, seq);
    if (proposal?.by === agent.member.id) return this.awaited(agent, proposal, waitSeconds, signal);
    const own = agent.bench.record.proposals.filter(({ by }) => by === agent.member.id);
    throw refuseProposal(
      'no_such_approval',
      {},
      own.map((open) => String(open.seq)),
    );
  }

  private async ask(agent: AtBench, asking: Asking, signal: AbortSignal, makeOffer: () => Offer): Promise<Approval> {
    const offered = () => {
      signal.throwIfAborted();
      return makeOffer();
    };
    const proposal = await this.proposals.open(agent, offered, asking.reason);
    const seconds = asking.wait_seconds ?? (this.isWatched(agent, proposal) ? LIMITS.approvals.waitSeconds : 0);
    try {
      return await this.awaited(agent, proposal, seconds, signal);
    } finally {
      if (signal.aborted) await this.proposals.withdraw(agent, proposal.seq);
    }
  }

  /** Whether anyone who could decide has the bench open. */
  private isWatched(agent: AtBench, proposal: Proposal): boolean {
    return this.visitors.at(agent.bench).some(({ memberId, pages }) => {
      const member = agent.class.members.get(memberId);
      const role = member && agent.class.roleAt(member, agent.bench.id);
      return pages > 0 && member && role && mayDecide({ ...agent, member, role }, proposal);
    });
  }

  private async awaited(agent: AtBench, proposal: Proposal, seconds: number, signal: AbortSignal): Promise<Approval> {
    const waiting = new AbortController();
    const stop = () => waiting.abort();
    const timer = setTimeout(stop, seconds * 1000).unref();
    signal.addEventListener('abort', stop, { signal: waiting.signal });
    try {
      for (;;) {
        // Listens before it looks, so that no answer falls between the two.
        const next = once(this.news, agent.bench.id, { signal: waiting.signal }).catch(() => undefined);
        const approval = await this.approvalOf(agent, proposal);
        signal.throwIfAborted();
        if (waiting.signal.aborted || (approval.status !== 'pending' && approval.status !== 'running')) return approval;
        await next;
      }
    } finally {
      clearTimeout(timer);
      stop();
    }
  }

  private async approvalOf(agent: AtBench, proposal: Proposal): Promise<Approval> {
    const approval = { approval_id: proposal.seq, status: await this.proposals.status(agent.bench, proposal) };
    if (approval.status === 'pending') {
      const expires_in_seconds = Math.round((proposal.expiresAt - Date.now()) / 1000);
      const waits_for = isForTeacher(agent, proposal) ? 'teacher' : 'student';
      // A teacher also decides from the class page.
      const isAway = waits_for === 'student' && !this.isWatched(agent, proposal);
      return { ...approval, waits_for, ...(isAway && { nobody_there: true }), expires_in_seconds };
    }
    const isDevice = approval.status === 'approved' && proposal.offer.subject === 'device';
    const held = isDevice ? this.devices.find(agent.bench, proposal.seq) : undefined;
    if (!held) return approval;
    if (held.outcome instanceof Refused) throw held.outcome;
    return held.outcome ? { ...held.outcome.result, ...approval } : { ...approval, status: 'running' };
  }
}
