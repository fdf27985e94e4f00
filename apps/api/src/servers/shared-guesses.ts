import type { Rate } from '@benchroom/protocol';
import { Injectable, Optional } from '@nestjs/common';
import { refuse } from '../access/refused';
import { hashToken } from '../access/secrets';
import { Settings } from '../settings';
import { Database } from '../storage/database';
import { Membership } from './membership';

/** Counts wrong guesses in the database while there are several servers, so that more servers allow no more guesses. */
@Injectable()
export class SharedGuesses {
  constructor(
    private readonly database: Database,
    private readonly settings: Settings,
    @Optional() private readonly membership?: Membership,
  ) {}

  async guess<Found>({ points, seconds }: Rate, name: string, attempt: () => Promise<Found>): Promise<Found> {
    if (!this.membership?.hasPeers) return attempt();
    // A name holds an address, and there are few enough of those to try them all against a plain hash.
    const key = hashToken((this.settings.secret ?? '') + name);
    const [spent] = await this.database.$queryRaw<{ count: number; left: number }[]>`
      INSERT INTO "Counter" AS old VALUES (${key}, 1, now() + make_interval(secs => ${seconds}))
      ON CONFLICT (key) DO UPDATE SET
        count = CASE WHEN old."expiresAt" > now() THEN old.count + 1 ELSE 1 END,
        "expiresAt" = CASE WHEN old."expiresAt" > now() THEN old."expiresAt" ELSE excluded."expiresAt" END
      RETURNING count, ceil(extract(epoch FROM "expiresAt" - now()))::int AS left`;
    if (spent && spent.count > points) throw refuse('too_fast', { seconds: spent.left });
    const found = await attempt();
    await this.database.counter.updateMany({ where: { key, count: { gt: 0 } }, data: { count: { decrement: 1 } } });
    return found;
  }
}
