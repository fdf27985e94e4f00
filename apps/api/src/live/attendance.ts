import { LIMITS } from '@benchroom/protocol';
import { Injectable } from '@nestjs/common';
import type { AtBench } from '../access/access.service';
import type { LiveBench } from '../benches/live-bench';
import type { LiveClass } from '../classes/live-class';
import { isBuilder } from './controls';

interface Sitting {
  since: number;
  pages: number;
  leftAt: number;
}

/** Since when students have been at each bench. */
@Injectable()
export class Attendance {
  private readonly sittings = new WeakMap<LiveBench, Sitting>();
  /** It keeps their benches in memory, as a page would. */
  private readonly madeUp = new Map<LiveBench, number>();

  /** When each student's page fell silent. What they did after that is on their device alone. */
  private readonly lostAt = new WeakMap<LiveClass, Map<string, number>>();

  /** Returns the function to call when the page leaves. A reload or a blink of the Wi-Fi starts no new sitting. */
  arrive(who: AtBench): () => void {
    if (!isBuilder(who)) return () => {};
    this.lostAt.get(who.class)?.delete(who.member.id);
    const now = Date.now();
    const last = this.sittings.get(who.bench);
    const goesOn = last && (last.pages > 0 || now - last.leftAt < LIMITS.stuck.absence);
    const sitting = goesOn ? last : { since: now, pages: 0, leftAt: now };
    this.sittings.set(who.bench, sitting);
    sitting.pages++;
    return () => {
      sitting.pages--;
      sitting.leftAt = Date.now();
    };
  }

  /** Their page did not close: its connection broke. */
  lose(who: AtBench): void {
    if (!isBuilder(who)) return;
    this.lostAt.set(
      who.class,
      (this.lostAt.get(who.class) ?? new Map<string, number>()).set(who.member.id, Date.now()),
    );
  }

  /** The students whose connection broke today, and who have opened no bench since. */
  lostIn(live: LiveClass): string[] {
    const since = Date.now() - LIMITS.lifetime.openRoom;
    return live.students.flatMap(({ id }) => ((this.lostAt.get(live)?.get(id) ?? 0) > since ? id : []));
  }

  forgetLost(live: LiveClass): void {
    this.lostAt.delete(live);
  }

  /** Undefined while nobody is. */
  since(bench: LiveBench): number | undefined {
    const sitting = this.sittings.get(bench);
    return sitting?.pages ? sitting.since : this.madeUp.get(bench);
  }

  /** Seats a student of the demo, who has no page. */
  pretend(bench: LiveBench, since: number): void {
    this.madeUp.set(bench, since);
  }

  isMadeUp(bench: LiveBench): boolean {
    return this.madeUp.has(bench);
  }

  /** The next page to open starts a new sitting. */
  dismiss(bench: LiveBench): void {
    this.sittings.delete(bench);
    this.madeUp.delete(bench);
  }
}
