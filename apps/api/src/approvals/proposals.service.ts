import { isStaff, LIMITS, type TextDiff } from '@benchroom/protocol';
import { Injectable } from '@nestjs/common';
import type { AtBench } from '../access/access.service';
import { Rates } from '../access/rates';
import { refuse } from '../access/refused';
import { BenchLog } from '../benches/bench-log';
import { type EntryOf, isAltering } from '../benches/entry';
import type { LiveBench, Turn } from '../benches/live-bench';
import { openProposals } from '../benches/record';
import { rewrite } from '../benches/rewrite';
import { isPaused } from '../live/controls';
import { logFault } from '../log';
import { spliceBetween } from '../notes/splice';
import { Signals } from '../signals';
import { worksOn, isForTeacher, mayDecide } from './deciders';
import { DeviceActions } from './device-actions';
import { changesOf, diffOf, isStale, type Offer } from './offer';
import { refuseProposal } from './words';

export type ProposalStatus = 'pending' | 'approved' | 'expired' | EntryOf<'proposal_closed'>['outcome'];
type Proposal = EntryOf<'proposal'>;

/** An agent never changes anyone's work. It proposes, and the change is made in its name when a person approves. */
@Injectable()
export class ProposalsService {
  constructor(
    private readonly log: BenchLog,
    private readonly rates: Rates,
    private readonly devices: DeviceActions,
    private readonly signals: Signals,
  ) {
    signals.on('entry', (bench, entry) => {
      const touches = isAltering(entry) || entry.kind === 'typed' || entry.kind === 'notes';
      if (touches && openProposals(bench.record).length > 0)
        bench.inTurn((turn) => this.closeStale(bench, turn)).catch(logFault);
    });
  }

  /** `makeOffer` runs in the bench's turn, so the offer fits the bench as it is logged. */
  open(agent: AtBench, makeOffer: () => Offer, reason?: string): Promise<Proposal> {
    const { bench, member, class: live } = agent;
    return bench.inTurn(async (turn) => {
      const offer = makeOffer();
      const repeated = this.repeatOf(agent, offer, reason);
      if (repeated) return repeated;
      const most = LIMITS.count.proposalsPerBench;
      if (openProposals(bench.record).filter(({ by }) => !live.isRevoked(by)).length >= most)
        throw refuseProposal('too_many_proposals', { most });
      await this.rates.spend('loggedBytes', member.id, JSON.stringify(offer).length);
      const forTeacher = isForTeacher(agent, { by: member.id, offer, forTeacher: false });
      const expiresAt = Date.now() + LIMITS.lifetime.proposal;
      const proposal = (await turn.append(member.id, {
        kind: 'proposal',
        offer,
        reason,
        forTeacher,
        expiresAt,
      })) as Proposal;
      const allower = this.allowerOf(agent, proposal);
      if (allower) await this.apply(bench, turn, proposal, allower);
      else this.refreshAt(bench, expiresAt);
      return proposal;
    });
  }

  async decide(who: AtBench, seq: number, approve: boolean): Promise<void> {
    const { bench, member } = who;
    await bench.inCodeTurn(async (turn) => {
      await this.closeStale(bench, turn);
      const proposal = await this.waitingFor(who, seq);
      if (!approve)
        return void (await turn.append(member.id, { kind: 'proposal_closed', of: seq, outcome: 'declined' }));
      await this.apply(bench, turn, proposal, member.id);
      // A board may take a minute, and the bench must not wait for it.
      if (proposal.offer.subject === 'device')
        void this.devices.carryOut(who, seq).then(() => this.signals.emit('bench', bench));
    });
  }

  withdraw({ bench, member }: AtBench, seq: number): Promise<void> {
    return bench.inTurn(async (turn) => {
      if (openProposals(bench.record).some((open) => open.seq === seq))
        await turn.append(member.id, { kind: 'proposal_closed', of: seq, outcome: 'cancelled' });
    });
  }

  /** Lets one agent make wiring moves without asking for a while, or takes that back. */
  async allowMoves(who: AtBench, agent: string, allowed: boolean): Promise<void> {
    const { bench, member } = who;
    if (!worksOn(who) && (allowed || !isStaff(who.role))) throw refuse('forbidden');
    if (who.class.members.get(agent)?.kind !== 'agent') throw refuse('not_found');
    const until = allowed ? Date.now() + LIMITS.approvals.allowanceMs : 0;
    await bench.inTurn((turn) => turn.append(member.id, { kind: 'moves_allowed', agent, until }));
    if (allowed) this.refreshAt(bench, until);
  }

  async diff(who: AtBench, seq: number): Promise<TextDiff | null> {
    const { offer } = await this.waitingFor(who, seq);
    if (offer.subject === 'wiring') return null;
    return (
      (offer.subject === 'device' ? this.devices.find(who.bench, seq)?.action.diff : diffOf(who.bench, offer)) ?? null
    );
  }

  async status(bench: LiveBench, proposal: Proposal): Promise<ProposalStatus> {
    const { seq, by } = proposal;
    if (openProposals(bench.record).some((open) => open.seq === seq))
      return this.hasGoneStale(bench, proposal) ? 'stale' : 'pending';
    const answers = { OR: [{ kind: { in: ['edit', 'notes'] }, actorId: by }, { kind: 'proposal_closed' }] };
    for (const entry of await this.log.find(bench.id, { seq: { gt: seq }, ...answers }, 'asc')) {
      if ('proposal' in entry && entry.proposal === seq) return 'approved';
      if (entry.kind === 'proposal_closed' && entry.of === seq) return entry.outcome;
    }
    return 'expired';
  }

  async find(bench: LiveBench, seq: number): Promise<Proposal | undefined> {
    const entry = bench.record.proposals.find((open) => open.seq === seq) ?? (await this.log.at(bench.id, seq));
    return entry?.kind === 'proposal' ? entry : undefined;
  }

  private async waitingFor(who: AtBench, seq: number): Promise<Proposal> {
    const proposal = await this.find(who.bench, seq);
    const status = proposal && mayDecide(who, proposal) && (await this.status(who.bench, proposal));
    if (proposal && status === 'pending') return proposal;
    throw refuseProposal(status === 'stale' ? 'proposal_stale' : 'proposal_gone');
  }

  /** An agent that asks again, as after a timeout, must not lay a second card on the first. */
  private repeatOf(agent: AtBench, offer: Offer, reason?: string): Proposal | undefined {
    if (offer.subject === 'device') return;
    const asked = JSON.stringify([agent.member.id, offer, reason]);
    return openProposals(agent.bench.record).find(
      (open) => JSON.stringify([open.by, open.offer, open.reason]) === asked && !this.allowerOf(agent, open),
    );
  }

  /** The student who has allowed this agent's moves, if they could approve this one now. */
  private allowerOf({ bench, class: live }: AtBench, { by, offer, forTeacher }: Proposal): string | undefined {
    if (offer.subject !== 'wiring' || forTeacher || isPaused(live)) return;
    const allowance = bench.record.allowances.find(({ agent, until }) => agent === by && until > Date.now());
    const member = allowance && live.members.get(allowance.by);
    return member && worksOn({ member, role: live.roleAt(member, bench.id) }) ? member.id : undefined;
  }

  private async apply(
    bench: LiveBench,
    turn: Turn,
    { seq, by, offer }: Proposal,
    approvedBy: string,
  ): Promise<unknown> {
    const approval = { proposal: seq, approvedBy };
    if (offer.subject === 'device')
      return turn.append(approvedBy, { kind: 'proposal_closed', of: seq, outcome: 'approved' });
    if (offer.subject === 'wiring') {
      const changes = changesOf(bench, offer);
      if (!changes) throw refuseProposal('proposal_stale');
      return turn.append(by, { kind: 'edit', changes, ...approval });
    }
    const diff = diffOf(bench, offer);
    if (!diff) throw refuseProposal('proposal_stale');
    if (diff.file === null)
      return turn.append(by, { kind: 'notes', ...spliceBetween(diff.before, diff.after), ...approval });
    // What the student has typed so far stays theirs in the log.
    await turn.checkpoint();
    const code = rewrite({ bench }, turn, { ...bench.files, [diff.file]: diff.after });
    return turn.append(by, { kind: 'edit', changes: [], code, ...approval });
  }

  private hasGoneStale(bench: LiveBench, { seq, offer }: Proposal): boolean {
    if (offer.subject !== 'device') return isStale(bench, offer);
    const action = this.devices.find(bench, seq)?.action;
    return !action || action.stillHolds?.() === false;
  }

  private async closeStale(bench: LiveBench, turn: Turn): Promise<void> {
    for (const { seq, by } of openProposals(bench.record).filter((open) => this.hasGoneStale(bench, open)))
      await turn.append(by, { kind: 'proposal_closed', of: seq, outcome: 'stale' });
  }

  /** Takes a card away when its time is up. */
  private refreshAt(bench: LiveBench, time: number): void {
    setTimeout(() => this.signals.emit('bench', bench), time - Date.now() + 1).unref();
  }
}
