import { Injectable } from '@nestjs/common';
import pLimit from 'p-limit';
import { Refused } from '../access/refused';
import { type Mentioned, MENTIONED } from '../backups/tombstones';
import { ClassRegistry } from '../classes/class-registry';
import { logFault } from '../log';
import { type Errand, Errands } from '../servers/errands';
import { Database } from '../storage/database';
import { Mentions } from './mentions';

/** A backup from before an erasure has the name in classmates' work. A restore notes it, and it is written over here. */
@Injectable()
export class RestoredNames {
  private readonly errand: Errand<Mentioned & { key: string }>;
  private readonly inLine = pLimit(1);

  constructor(
    private readonly database: Database,
    classes: ClassRegistry,
    mentions: Mentions,
    errands: Errands,
  ) {
    // Every server that starts asks for it, and the second finds it done.
    this.errand = errands.define('write over name', async ({ key, classId, names }) => {
      const live = await classes.find(classId);
      await this.inLine(async () => {
        if (!(await database.setting.findUnique({ where: { key } }))) return;
        const teacher = live && [...live.members.values()].find(({ kind }) => kind === 'teacher');
        if (live && teacher) await mentions.erase(live, teacher.id, { names, ids: [], benchIds: [] });
        await database.setting.deleteMany({ where: { key } });
      });
    });
  }

  /** It reads every bench of their classes, so nobody waits for it. What is cut short is found again. */
  async beginErasing(): Promise<void> {
    for (const { key, value } of await this.database.setting.findMany({ where: { key: { startsWith: MENTIONED } } }))
      this.errand
        .atHolder({ ...(JSON.parse(value) as Mentioned), key })
        .catch((error: unknown) => error instanceof Refused || logFault(error));
  }
}
