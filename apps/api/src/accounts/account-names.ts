import { Injectable } from '@nestjs/common';
import type { CallerOf } from '../access/caller';
import { ClassRegistry } from '../classes/class-registry';
import { type Errand, Errands } from '../servers/errands';
import { Signals } from '../signals';
import { Database } from '../storage/database';

/** An account's name, of which each of its classes holds a copy. */
@Injectable()
export class AccountNames {
  private readonly refresh: Errand<{ userId: string }>;

  constructor(
    private readonly database: Database,
    classes: ClassRegistry,
    errands: Errands,
    signals: Signals,
  ) {
    // It reads the name afresh, since an errand may arrive after a later one.
    this.refresh = errands.define('rename account', async ({ userId }) => {
      const people = await database.person.findMany({ where: { userId }, select: { classId: true, name: true } });
      for (const { classId, name } of people) {
        const [live] = await classes.inMemory([classId]);
        const member = live?.byAccount(userId);
        if (!live || !member) continue;
        live.amend(member, { name });
        signals.emit('class', live.id);
      }
    });
  }

  async change({ userId }: CallerOf<'teacher'>, name: string): Promise<void> {
    await this.database.$transaction([
      this.database.user.update({ where: { id: userId }, data: { name } }),
      this.database.person.updateMany({ where: { userId }, data: { name } }),
    ]);
    await this.refresh.everywhere({ userId });
  }
}
