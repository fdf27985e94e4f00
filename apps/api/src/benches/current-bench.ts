import { Injectable } from '@nestjs/common';
import type { AtBench } from '../access/access.service';
import { Draining } from '../starting/draining';
import { Signals } from '../signals';
import { Database } from '../storage/database';

/** Which bench a student's tile shows. */
@Injectable()
export class CurrentBench {
  constructor(
    private readonly database: Database,
    private readonly signals: Signals,
    private readonly draining: Draining,
  ) {}

  /** Follows the student to the bench that they opened or edited, but a raised hand stays in view until it is lowered. */
  async follow(who: AtBench): Promise<void> {
    const { currentBenchId } = who.member;
    if (currentBenchId === who.bench.id) return;
    const following = who.class
      .benches(currentBenchId ? [currentBenchId] : [])
      .then(([current]) => (current?.record.help ? undefined : this.set(who)));
    this.draining.waitFor(following);
    await following;
  }

  async set({ member, bench, role, class: live }: AtBench): Promise<void> {
    if (member.kind !== 'student' || role === 'viewer' || member.currentBenchId === bench.id) return;
    await this.database.person.update({ where: { id: member.id }, data: { currentBenchId: bench.id } });
    member.currentBenchId = bench.id;
    this.signals.emit('person', live.id, member.id);
  }
}
