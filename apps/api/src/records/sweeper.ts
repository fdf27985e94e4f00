import { LIMITS } from '@benchroom/protocol';
import { Injectable, type OnApplicationBootstrap, type OnModuleDestroy } from '@nestjs/common';
import { logFault } from '../log';
import { Database } from '../storage/database';
import { RestoredNames } from './restored-names';

const EVERY_MS = 3_600_000;

/** Deletes what has expired, at the start and then every hour. */
@Injectable()
export class Sweeper implements OnApplicationBootstrap, OnModuleDestroy {
  private readonly timer = setInterval(
    () => void Promise.all([this.sweep(), this.names.beginErasing()]).catch(logFault),
    EVERY_MS,
  );

  constructor(
    private readonly database: Database,
    private readonly names: RestoredNames,
  ) {}

  async sweep(now = Date.now()): Promise<void> {
    const { database } = this;
    const before = (ms: number) => ({ lt: new Date(now - ms) });
    const expired = { where: { expiresAt: before(0) } };
    await database.session.deleteMany(expired);
    await database.studentSession.deleteMany(expired);
    await database.share.deleteMany(expired);
    await database.invitation.deleteMany(expired);
    await database.grantSecret.deleteMany(expired);
    await database.counter.deleteMany(expired);
    await database.agentCall.deleteMany({ where: { at: before(LIMITS.lifetime.audit) } });
    await database.class.deleteMany({ where: { importing: true, createdAt: before(LIMITS.classFile.unfinishedMs) } });
  }

  onApplicationBootstrap(): Promise<void> {
    return this.sweep();
  }

  onModuleDestroy(): void {
    clearInterval(this.timer);
  }
}
