import type { RestInput } from '@benchroom/protocol';
import { Injectable, type OnModuleDestroy } from '@nestjs/common';
import { hashPassword, verifyPassword } from 'better-auth/crypto';
import type { Response } from 'express';
import type { CallerOf } from '../../access/caller';
import { Rates } from '../../access/rates';
import { refuse } from '../../access/refused';
import { logFault } from '../../log';
import { Settings } from '../../settings';
import { Database } from '../../storage/database';
import { Sessions } from '../sessions';
import { passwordMail } from './password-mail';
import { replacePassword } from './replace-password';

const WATCH_MS = 1000;

/** Changes passwords, and follows up on `benchroom reset-password`. */
@Injectable()
export class PasswordsService implements OnModuleDestroy {
  private watching = Promise.resolve();
  private readonly timer = setInterval(() => {
    this.watching = this.watching.then(() => this.watch()).catch(logFault);
  }, WATCH_MS);

  constructor(
    private readonly settings: Settings,
    private readonly database: Database,
    private readonly sessions: Sessions,
    private readonly rates: Rates,
  ) {}

  async change(caller: CallerOf<'teacher'>, input: RestInput<'changePassword'>, response: Response): Promise<void> {
    const account = await this.database.account.findFirstOrThrow({
      where: { userId: caller.userId, providerId: 'credential' },
      include: { user: true },
    });
    await this.rates.guess('wrongSecrets', caller.userId, async () => {
      if (!(await verifyPassword({ hash: account.password ?? '', password: input.password })))
        throw refuse('wrong_secret', { secret: 'current' });
    });
    const { email } = account.user;
    const outcome = await replacePassword(this.database, { email, hash: await hashPassword(input.newPassword) });
    if (!('name' in outcome)) throw refuse('forbidden');
    await this.sessions.closeEnded('teacher');
    await this.sessions.startTeacher(caller, response, { email, password: input.newPassword });
  }

  onModuleDestroy(): Promise<void> {
    clearInterval(this.timer);
    return this.watching;
  }

  /** On PostgreSQL the command writes by itself, and only the open sockets are left to close. */
  private async watch(): Promise<void> {
    if (this.settings.databaseUrl) return this.sessions.closeEnded('teacher');
    const mailbox = passwordMail(this.settings.dataFolder);
    const request = mailbox.take('request');
    if (!request || request.expiresAt < Date.now()) return;
    const outcome = await replacePassword(this.database, request);
    await this.sessions.closeEnded('teacher');
    mailbox.put('answer', { id: request.id, outcome });
  }
}
