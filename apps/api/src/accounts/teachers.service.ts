import { setTimeout as sleep } from 'node:timers/promises';
import { LIMITS, type RestInput } from '@benchroom/protocol';
import { Inject, Injectable } from '@nestjs/common';
import type { Response } from 'express';
import type { Caller } from '../access/caller';
import { Rates } from '../access/rates';
import { refuse } from '../access/refused';
import { isPrivate } from '../access/request';
import { hashToken, newToken } from '../access/secrets';
import { Database } from '../storage/database';
import { FairQueue } from '../verification/fair-queue';
import { knownBrowser } from './known-browsers';
import { Sessions } from './sessions';
import { TEACHER_AUTH, type TeacherAuth } from './teacher-auth';

/** `.invalid` is reserved, so no real teacher has this address. */
export const DEMO_EMAIL = 'demo@benchroom.invalid';

/** A row for each set-up link, with its hash in the key and its expiry as the value, so that any server can take it. */
const SETUP = 'setup:';
const SETUP_ROWS = { key: { startsWith: SETUP } };

/** Between two sign-ins, so that a flood of them leaves the database to the class. */
const LOOK_UP_PAUSE_MS = 20;

@Injectable()
export class TeachersService {
  private readonly lookUps = new FairQueue(1, { waiting: 1000 });
  private isSetUp = false;
  /** How long the last check of a password took. */
  private checkMs = 100;

  constructor(
    private readonly database: Database,
    private readonly sessions: Sessions,
    private readonly rates: Rates,
    @Inject(TEACHER_AUTH) private readonly auth: TeacherAuth,
  ) {}

  async needsSetup(): Promise<boolean> {
    this.isSetUp ||= (await this.database.user.count({ where: { email: { not: DEMO_EMAIL } } })) > 0;
    return !this.isSetUp;
  }

  /** The token of the set-up link, while there is no teacher. Using one ends them all. */
  async offerSetup(): Promise<string | undefined> {
    if (!(await this.needsSetup())) return;
    const token = newToken();
    const data = { key: SETUP + hashToken(token), value: String(Date.now() + LIMITS.lifetime.setup) };
    await this.database.setting.create({ data });
    return token;
  }

  async setUp(caller: Caller, { token, ...account }: RestInput<'setUp'>, response: Response): Promise<void> {
    if (!isPrivate(response.req)) throw refuse('insecure_sign_in');
    const offered = await this.database.setting.findMany({ where: SETUP_ROWS });
    if (offered.length === 0 || !(await this.needsSetup())) throw refuse('setup_done');
    const link = offered.find(({ key }) => key === SETUP + hashToken(token));
    if (!link || Number(link.value) < Date.now()) throw refuse('setup_link_old');
    if (account.email === DEMO_EMAIL) throw refuse('forbidden');
    // Of two requests, only one deletes anything.
    const { count } = await this.database.setting.deleteMany({ where: SETUP_ROWS });
    if (count === 0) throw refuse('setup_done');
    await this.create(account).catch(async (error: unknown) => {
      await this.database.setting.createMany({ data: offered });
      throw error;
    });
    await this.sessions.startTeacher(caller, response, account);
  }

  /** Returns the new account's id. */
  async create(body: { name: string; email: string; password: string }): Promise<string> {
    return (await this.auth.api.signUpEmail({ body })).user.id;
  }

  async signIn(caller: Caller, account: RestInput<'signIn'>, response: Response): Promise<void> {
    if (!isPrivate(response.req)) throw refuse('insecure_sign_in');
    const stored = await this.lookUps.run(caller.address, 'asked', async () => {
      const found = await this.database.account.findFirst({ where: { user: { email: account.email } } });
      await sleep(LOOK_UP_PAUSE_MS);
      return found;
    });
    // Wrong guesses at a forgotten password do not count against the one that replaces it.
    const from = (stored?.password && knownBrowser(response.req, stored.password)) ?? caller.address;
    await this.rates.guess('wrongSecrets', `${from} ${account.email} ${stored?.updatedAt.getTime()}`, async () => {
      if (!stored) {
        // As slow as a real check, so that it tells nothing, but a flood of made-up accounts costs no hashing.
        await sleep(this.checkMs);
        throw refuse('wrong_secret', { secret: 'password' });
      }
      const started = performance.now();
      await this.sessions
        .startTeacher(caller, response, account)
        .finally(() => (this.checkMs = performance.now() - started));
    });
  }

  async signInToDemo(caller: Caller, token: string, response: Response): Promise<{ classId: string }> {
    await this.signIn(caller, { email: DEMO_EMAIL, password: token }, response);
    const demo = await this.database.class.findFirstOrThrow({ where: { demo: true } });
    return { classId: demo.id };
  }
}
