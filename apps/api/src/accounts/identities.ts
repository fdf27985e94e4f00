import type { IncomingMessage } from 'node:http';
import { scopeSchema } from '@benchroom/protocol';
import { Inject, Injectable } from '@nestjs/common';
import { parse } from 'cookie';
import type { Caller, Identity } from '../access/caller';
import { addressOf, bearerOf, isEncrypted, isPrivate, localeOf } from '../access/request';
import { hashToken } from '../access/secrets';
import { Database } from '../storage/database';
import type { Grant } from '../storage/generated/client';
import { TEACHER_AUTH, TEACHER_COOKIE, type TeacherAuth } from './teacher-auth';

/** Plain HTTP may not overwrite a secure cookie, so under one name nobody could join once `--https` was dropped. */
export const studentCookie = (request: IncomingMessage) => `${isEncrypted(request) ? '__Host-' : ''}benchroom.student`;
const NOBODY = { kind: 'nobody' } as const;

export type Credential = 'cookie' | 'token';

const cookieIn = (request: IncomingMessage, name: string) => parse(request.headers.cookie ?? '')[name] || undefined;
const studentTokenIn = (request: IncomingMessage) => cookieIn(request, studentCookie(request));
const teacherTokenIn = (request: IncomingMessage) =>
  isPrivate(request) ? cookieIn(request, TEACHER_COOKIE) : undefined;

type TokenGrant = Pick<Grant, 'id' | 'scopes' | 'userId' | 'benchId' | 'expiresAt'> & {
  tokenExpiresAt: Date;
  classIds: string[];
};

/** Finds out who is calling. People have cookies; agents have bearer tokens, and only at /mcp. */
@Injectable()
export class Identities {
  constructor(
    private readonly database: Database,
    @Inject(TEACHER_AUTH) private readonly auth: TeacherAuth,
  ) {}

  /** A name for what the request bears, which costs no look-up. */
  hashIn(request: IncomingMessage, credential: Credential): string | undefined {
    const token = credential === 'token' ? bearerOf(request) : (studentTokenIn(request) ?? teacherTokenIn(request));
    return token && hashToken(token);
  }

  async by(request: IncomingMessage, credential: Credential): Promise<Caller> {
    const identity =
      credential === 'token'
        ? await this.agent(request)
        : ((await this.student(request)) ?? (await this.teacher(request)));
    return { locale: localeOf(request), address: addressOf(request), ...(identity ?? NOBODY) };
  }

  private async student(request: IncomingMessage): Promise<Identity | undefined> {
    const token = studentTokenIn(request);
    if (!token) return;
    const session = await this.database.studentSession.findUnique({
      where: { tokenHash: hashToken(token), expiresAt: { gt: new Date() } },
      include: { person: { select: { classId: true } } },
    });
    if (!session) return;
    const { personId, person, tokenHash, expiresAt } = session;
    return {
      kind: 'student',
      personId,
      classId: person.classId,
      credential: tokenHash,
      expiresAt: expiresAt.getTime(),
    };
  }

  private async teacher(request: IncomingMessage): Promise<Identity | undefined> {
    if (!teacherTokenIn(request)) return;
    const found = await this.auth.api.getSession({ headers: new Headers({ cookie: request.headers.cookie ?? '' }) });
    if (!found) return;
    const { user, session } = found;
    return {
      kind: 'teacher',
      userId: user.id,
      name: user.name,
      assistantOnly: user.assistantOnly === true,
      credential: session.id,
      expiresAt: session.expiresAt.getTime(),
    };
  }

  private async agent(request: IncomingMessage): Promise<Identity | undefined> {
    const token = bearerOf(request);
    if (!token) return;
    // Every tool call pays for this, and Prisma would make two queries of it.
    const [grant] = await this.database.$queryRaw<TokenGrant[]>`
      SELECT g.id, g.scopes, g."userId", g."benchId", g."expiresAt", s."expiresAt" AS "tokenExpiresAt",
        ARRAY(SELECT "classId" FROM "Person" WHERE "grantId" = g.id ORDER BY "joinedAt") AS "classIds"
      FROM "GrantSecret" s JOIN "Grant" g ON g.id = s."grantId"
      WHERE s.hash = ${hashToken(token)} AND s.kind = 'bearer'`;
    if (!grant || grant.tokenExpiresAt.getTime() <= Date.now()) return;
    return {
      kind: 'agent',
      grantId: grant.id,
      scopes: scopeSchema.array().parse(grant.scopes),
      classIds: grant.classIds,
      grantedBy: grant.userId ?? undefined,
      benchId: grant.benchId ?? undefined,
      credential: grant.id,
      expiresAt: grant.expiresAt.getTime(),
    };
  }
}
