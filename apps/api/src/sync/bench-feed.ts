import { type BenchState, LIMITS, type Presence } from '@benchroom/protocol';
import { Injectable } from '@nestjs/common';
import { Access, type AtBench } from '../access/access.service';
import { BenchStates } from '../benches/bench-states';
import { CurrentBench } from '../benches/current-bench';
import type { LiveBench } from '../benches/live-bench';
import { Visitors } from '../benches/visitors';
import type { LiveClass } from '../classes/live-class';
import { personFor } from '../classes/people';
import { Attendance } from '../live/attendance';
import { isBuilder } from '../live/controls';
import { logFault } from '../log';
import { Signals } from '../signals';
import { Verdicts } from '../verification/verdicts';
import type { Client } from './client';
import { coalesced } from './coalesced';

const STATE_EVERY_MS = 30;
/** socket.io's reasons for a connection that broke. A closed tab gives "transport close". */
const BROKEN = ['ping timeout', 'transport error'];

interface Follower {
  client: Client;
  who: AtBench;
  refresh: () => void;
  leave: (() => void)[];
}

/** Sends each open page its bench's state as it changes, and its partners' hands. */
@Injectable()
export class BenchFeed {
  private readonly byClient = new Map<Client, Follower>();
  private readonly byBench = new WeakMap<LiveBench, Set<Follower>>();

  constructor(
    private readonly access: Access,
    private readonly states: BenchStates,
    private readonly current: CurrentBench,
    private readonly visitors: Visitors,
    private readonly attendance: Attendance,
    private readonly verdicts: Verdicts,
    signals: Signals,
  ) {
    const refresh = (followers: Iterable<Follower> = []) => [...followers].forEach((follower) => follower.refresh());
    signals.on('entry', (bench, { kind }) => kind !== 'typed' && refresh(this.byBench.get(bench)));
    signals.on('bench', (bench) => refresh(this.byBench.get(bench)));
    signals.on('class', (id) => refresh([...this.byClient.values()].filter(({ who }) => who.class.id === id)));
    signals.on('queue', (ids) => refresh([...this.byClient.values()].filter(({ who }) => ids.includes(who.member.id))));
    signals.on('server', () => refresh(this.byClient.values()));
  }

  async open(client: Client, who: AtBench): Promise<BenchState> {
    await this.current.follow(who).catch(logFault);
    this.close(client);
    if (client.socket.connected) {
      const refresh = coalesced(STATE_EVERY_MS, () => this.send(client));
      const follower = { client, who, refresh, leave: [this.attendance.arrive(who), this.visitors.arrive(who)] };
      const noteLoss = (reason: string) => BROKEN.includes(reason) && this.attendance.lose(who);
      client.socket.once('disconnecting', noteLoss);
      follower.leave.push(() => client.socket.off('disconnecting', noteLoss));
      this.byClient.set(client, follower);
      this.byBench.set(who.bench, (this.byBench.get(who.bench) ?? new Set<Follower>()).add(follower));
      this.verdicts.reviewSoon(who.bench);
    }
    return this.states.of(who);
  }

  close(client: Client): void {
    const follower = this.byClient.get(client);
    if (!follower) return;
    this.share(client, follower.who, null);
    this.byClient.delete(client);
    this.byBench.get(follower.who.bench)?.delete(follower);
    for (const leave of follower.leave) leave();
  }

  /** The pages of those whose own work a bench is. */
  buildersAt(bench: LiveBench): Client[] {
    const followers = [...(this.byBench.get(bench) ?? [])];
    return followers.filter(({ who }) => isBuilder(who)).map(({ client }) => client);
  }

  share(sender: Client, { bench, member }: AtBench, presence: Presence | null): void {
    if (this.byClient.get(sender)?.who.bench !== bench) return;
    for (const { client, who } of this.byBench.get(bench) ?? []) {
      if (client === sender) continue;
      client.socket.emit('bench:presence', { from: sender.socket.id, person: personFor(who, member.id), presence });
    }
  }

  /** Asks every student's page to save. Gives the ids of those with a page that did not say that it had, or is out of reach. */
  async askToSave(live: LiveClass): Promise<string[]> {
    const pages = [...this.byClient.values()].filter(({ who }) => who.class === live && isBuilder(who));
    const answers = pages.map(async ({ client, who }) => {
      const asking = client.socket.timeout(LIMITS.lifetime.lastSave).emitWithAck('lesson:ending');
      return (await asking.catch(() => false)) ? [] : who.member.id;
    });
    const silent = (await Promise.all(answers)).flat();
    return [...new Set([...silent, ...this.attendance.lostIn(live)])];
  }

  /** Asks again whether the client may read the bench that it has open, and in which role. */
  async readmit(client: Client): Promise<AtBench | undefined> {
    const follower = this.byClient.get(client);
    if (!follower) return;
    const { caller, class: live, bench, role } = follower.who;
    follower.who = await this.access.admit(caller, 'bench:read', { classId: live.id, benchId: bench.id });
    if (follower.who.role !== role) follower.refresh();
    return follower.who;
  }

  private async send(client: Client): Promise<void> {
    const who = this.byClient.get(client)?.who;
    const state = who && (await this.states.of(who));
    if (state && this.byClient.get(client)?.who.bench === who.bench) client.socket.emit('bench:state', state);
  }
}
