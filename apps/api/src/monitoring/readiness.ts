import { setTimeout as sleep } from 'node:timers/promises';
import { Injectable } from '@nestjs/common';
import { Draining } from '../starting/draining';
import { Leases } from '../servers/leases';
import { Database } from '../storage/database';

const PATIENCE_MS = 2000;

/** Whether a proxy should send this server new work. */
@Injectable()
export class Readiness {
  private asking?: Promise<boolean>;

  constructor(
    private readonly database: Database,
    private readonly draining: Draining,
    private readonly leases: Leases,
  ) {}

  /** Why it should not. */
  async hindrance(): Promise<'draining' | 'database' | 'fenced' | undefined> {
    if (this.draining.hasBegun) return 'draining';
    if (!(await this.databaseAnswers())) return 'database';
    if (!this.leases.areSure) return 'fenced';
  }

  /** One query at a time, so that probes do not pile up on a database that hangs. */
  private databaseAnswers(): Promise<boolean> {
    this.asking ??= this.database.$queryRaw`SELECT 1`
      .then(
        () => true,
        () => false,
      )
      .finally(() => (this.asking = undefined));
    return Promise.race([this.asking, sleep(PATIENCE_MS, false, { ref: false })]);
  }
}
