import type { RestInput, RestOutput } from '@benchroom/protocol';
import { Injectable } from '@nestjs/common';
import type { InClass } from '../access/access.service';
import { Connections } from '../access/connections';
import { ClassesService } from '../classes/classes.service';
import type { LiveClass } from '../classes/live-class';
import { personFor } from '../classes/people';
import { Signals } from '../signals';
import { Database } from '../storage/database';
import { BenchFeed } from '../sync/bench-feed';
import { Attendance } from './attendance';
import { refuse } from './words';

/** "End lesson": leaves the class, and the devices that it shares with others, ready for next time. */
@Injectable()
export class LessonEnd {
  constructor(
    private readonly database: Database,
    private readonly classes: ClassesService,
    private readonly connections: Connections,
    private readonly feed: BenchFeed,
    private readonly attendance: Attendance,
    private readonly signals: Signals,
  ) {}

  async end(teacher: InClass, { force, signOut }: RestInput<'endLesson'>): Promise<RestOutput<'endLesson'>> {
    const live = teacher.class;
    if (live.ending) throw refuse('already_ending');
    this.setEnding(live, true);
    try {
      const unsaved = (await this.feed.askToSave(live)).map((id) => personFor(teacher, id));
      if (unsaved.length > 0 && !force) return { ended: false, unsaved };
      if (signOut) await this.signOut(live);
      await this.clearBenches(teacher);
      await this.classes.update(teacher, { paused: false });
      await this.classes.stop(teacher);
      this.attendance.forgetLost(live);
      return { ended: true, unsaved };
    } finally {
      this.setEnding(live, false);
    }
  }

  private setEnding(live: LiveClass, ending: boolean): void {
    live.ending = ending;
    this.signals.emit('class', live.id);
  }

  /** Personal codes stay valid. */
  private async signOut(live: LiveClass): Promise<void> {
    const where = { person: { classId: live.id, kind: { in: ['student' as const, 'guest' as const] } } };
    const sessions = await this.database.studentSession.findMany({ where, select: { tokenHash: true } });
    const tokenHashes = sessions.map(({ tokenHash }) => tokenHash);
    await this.database.studentSession.deleteMany({ where: { tokenHash: { in: tokenHashes } } });
    await this.connections.revoke(tokenHashes);
  }

  private async clearBenches({ class: live, member }: InClass): Promise<void> {
    const benches = await live.benches([...new Set(live.students.flatMap((student) => student.currentBenchId ?? []))]);
    const clearing = benches.map((bench) => {
      this.attendance.dismiss(bench);
      return bench.inTurn(async (turn) => {
        await turn.checkpoint();
        if (bench.record.help) await turn.append(member.id, { kind: 'help_closed' });
      });
    });
    await Promise.all(clearing);
  }
}
