import { LIMITS } from '@benchroom/protocol';
import { betterAuth } from 'better-auth';
import { prismaAdapter } from 'better-auth/adapters/prisma';
import { hashToken, newToken } from '../access/secrets';
import type { Database } from '../storage/database';

const COOKIE_PREFIX = 'benchroom';
export const TEACHER_COOKIE = `${COOKIE_PREFIX}.session_token`;

/** Better Auth stores session tokens as they are. Through this client it sees tokens and the database sees hashes. */
function withHashedSessions(database: Database) {
  return database.$extends({
    query: {
      session: {
        async $allOperations({ args, query }) {
          const { data, where } = args as { data?: { token?: unknown }; where?: { token?: unknown } };
          const holder = data?.token === undefined ? where : data;
          const given = holder?.token as string | { equals?: string } | undefined;
          const token = typeof given === 'object' ? given.equals : given;
          if (!holder || token === undefined) return query(args);
          holder.token = hashToken(token);
          const row = await query(args);
          return typeof row === 'object' && row !== null && 'token' in row ? { ...row, token } : row;
        },
      },
    },
  });
}

/** Its routes are not mounted: our own call it, so that each has an access rule. */
export async function createTeacherAuth(database: Database) {
  const key = 'cookie-secret';
  const secret = await database.setting.upsert({ where: { key }, create: { key, value: newToken() }, update: { key } });
  return betterAuth({
    secret: secret.value,
    baseURL: 'http://localhost',
    database: prismaAdapter(withHashedSessions(database), { provider: 'postgresql' }),
    emailAndPassword: {
      enabled: true,
      autoSignIn: false,
      minPasswordLength: LIMITS.text.passwordMin,
      maxPasswordLength: LIMITS.text.passwordMax,
    },
    user: { additionalFields: { assistantOnly: { type: 'boolean', required: false, input: false } } },
    session: { expiresIn: LIMITS.lifetime.teacherSession / 1000, disableSessionRefresh: true },
    advanced: { cookiePrefix: COOKIE_PREFIX, useSecureCookies: false },
    telemetry: { enabled: false },
    logger: { disabled: true },
  });
}

export const TEACHER_AUTH = Symbol('teacher auth');
export type TeacherAuth = Awaited<ReturnType<typeof createTeacherAuth>>;
