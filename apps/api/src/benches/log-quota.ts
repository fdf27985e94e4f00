import { LIMITS } from '@benchroom/protocol';
import { Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import type { InClass } from '../access/access.service';
import { refuse } from '../access/refused';
import { logFault } from '../log';
import { Signals } from '../signals';
import { Database } from '../storage/database';

/** The stored log is added up only after this much more was written, so real use hardly ever pays for the query. */
const RECOUNT_BYTES = 2 ** 22;
/** What a row and its indexes take beside its body. */
const ROW_BYTES = 200;
const FULL_FOR_MS = 86_400_000;

/** Keeps one student from filling the disk. It counts by author, so nobody can fill up a classmate's bench. */
@Injectable()
export class LogQuota {
  private readonly uncounted = new LRUCache<string, number>({ max: 20_000 });
  private readonly full = new LRUCache<string, true>({ max: 1000, ttl: FULL_FOR_MS });

  constructor(
    private readonly database: Database,
    signals: Signals,
  ) {
    signals.on('entry', ({ header }, entry) => {
      // A snapshot deletes these.
      if (entry.kind === 'typed') return;
      const bytes = (this.uncounted.get(entry.by) ?? 0) + JSON.stringify(entry).length + ROW_BYTES;
      this.uncounted.set(entry.by, bytes < RECOUNT_BYTES ? bytes : 0);
      if (bytes >= RECOUNT_BYTES) this.recount(header.classId, entry.by).catch(logFault);
    });
  }

  check({ member }: InClass): void {
    if (this.full.has(member.id)) throw refuse('log_full');
  }

  private async recount(classId: string, personId: string): Promise<void> {
    const { bytes, withinMs } = LIMITS.logQuota;
    const [stored] = await this.database.$queryRaw<{ bytes: number | null }[]>`
      SELECT sum(octet_length(e.body) + ${ROW_BYTES})::float8 AS bytes
      FROM "Bench" b JOIN "Entry" e ON e."benchId" = b.id
      WHERE b."classId" = ${classId} AND e."actorId" = ${personId} AND e.at > ${new Date(Date.now() - withinMs)}`;
    if ((stored?.bytes ?? 0) > bytes) this.full.set(personId, true);
  }
}
