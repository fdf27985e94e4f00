import { LIMITS } from '@benchroom/protocol';
import { Inject, Injectable, Optional } from '@nestjs/common';
import { APIError } from 'better-auth/api';
import type { Response } from 'express';
import type { Caller } from '../access/caller';
import { Connections } from '../access/connections';
import { Doorman } from '../access/doorman';
import { refuse } from '../access/refused';
import { isEncrypted } from '../access/request';
import { hashToken, newToken } from '../access/secrets';
import { logFault } from '../log';
import { type Errand, Errands } from '../servers/errands';
import { Membership } from '../servers/membership';
import { Database } from '../storage/database';
import { studentCookie } from './identities';
import { rememberBrowser } from './known-browsers';
import { TEACHER_AUTH, type TeacherAuth } from './teacher-auth';

/** A browser is one person at a time, so on a shared device nobody inherits the session of whoever sat there before. */
@Injectable()
export class Sessions {
  /** A session's sockets are on whichever servers hold its classes. */
  private readonly closeSockets: Errand<{ credential: string; memberIds?: string[] }>;

  constructor(
    private readonly database: Database,
    private readonly connections: Connections,
    private readonly doorman: Doorman,
    @Inject(TEACHER_AUTH) private readonly auth: TeacherAuth,
    errands: Errands,
    @Optional() membership?: Membership,
  ) {
    this.closeSockets = errands.define('end session', ({ credential, memberIds }) =>
      connections.revoke([credential], memberIds),
    );
    // It may have ended a session and died before it could say so. Teachers' sessions are checked every second anyway.
    membership?.on('left', () => void this.closeEnded('student').catch(logFault));
  }

  async startTeacher(caller: Caller, response: Response, body: { email: string; password: string }): Promise<void> {
    const { headers } = await this.auth.api.signInEmail({ body, returnHeaders: true }).catch((error: unknown) => {
      throw error instanceof APIError && error.statusCode < 500
        ? refuse('wrong_secret', { secret: 'password' })
        : error;
    });
    await this.end(caller, response);
    const secure = isEncrypted(response.req) ? '; Secure' : '';
    response.append(
      'Set-Cookie',
      headers.getSetCookie().map((cookie) => cookie + secure),
    );
    const account = await this.database.account.findFirst({ where: { user: { email: body.email } } });
    if (account?.password) rememberBrowser(response, account.password);
  }

  async startStudent(
    caller: Caller,
    response: Response,
    personId: string,
    lifetime: number = LIMITS.lifetime.studentSession,
  ): Promise<void> {
    await this.end(caller, response);
    const token = newToken();
    const expiresAt = new Date(Date.now() + lifetime);
    await this.database.studentSession.create({ data: { tokenHash: hashToken(token), personId, expiresAt } });
    this.doorman.expect(hashToken(token), personId);
    response.cookie(studentCookie(response.req), token, {
      httpOnly: true,
      sameSite: 'lax',
      secure: isEncrypted(response.req),
      expires: expiresAt,
    });
  }

  async end(caller: Caller, response: Response): Promise<void> {
    if (caller.kind === 'nobody') return;
    if (caller.kind === 'student') {
      await this.database.studentSession.deleteMany({ where: { tokenHash: caller.credential } });
      response.clearCookie(studentCookie(response.req), { secure: isEncrypted(response.req) });
    } else {
      const cookie = response.req.headers.cookie ?? '';
      const { headers } = await this.auth.api.signOut({ headers: new Headers({ cookie }), returnHeaders: true });
      response.append('Set-Cookie', headers.getSetCookie());
    }
    const memberIds = caller.kind === 'student' ? [caller.personId] : undefined;
    await this.closeSockets.everywhere({ credential: caller.credential, memberIds });
  }

  /** Closes the sockets of sessions that another process has deleted. */
  async closeEnded(kind: 'teacher' | 'student'): Promise<void> {
    const open = this.connections.sessionsOf(kind);
    if (open.length === 0) return;
    const stored = new Set(await (kind === 'teacher' ? this.teachersAmong(open) : this.studentsAmong(open)));
    const ended = open.filter((credential) => !stored.has(credential));
    if (ended.length > 0) await this.connections.revoke(ended);
  }

  async endAllOf(personId: string): Promise<void> {
    const sessions = await this.database.studentSession.findMany({ where: { personId } });
    await this.database.studentSession.deleteMany({ where: { personId } });
    await this.connections.revoke(sessions.map((session) => session.tokenHash));
  }

  private async teachersAmong(ids: string[]): Promise<string[]> {
    const rows = await this.database.session.findMany({ where: { id: { in: ids } }, select: { id: true } });
    return rows.map(({ id }) => id);
  }

  private async studentsAmong(hashes: string[]): Promise<string[]> {
    const where = { tokenHash: { in: hashes } };
    const rows = await this.database.studentSession.findMany({ where, select: { tokenHash: true } });
    return rows.map(({ tokenHash }) => tokenHash);
  }
}
