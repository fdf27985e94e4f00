import * as z from 'zod';
import { textSchema, tokenSchema } from '../basics';
import { personSchema } from '../bench';
import { LIMITS } from '../limits';
import { classCode, classId, email, endpoint, name, newPassword, nothing } from './endpoint';

export const meSchema = z.object({
  /** Someone with an account. One that was made for a human TA has no classes of its own. */
  teacher: z.object({ name: z.string(), assistantOnly: z.boolean() }).nullable(),
  student: z
    .object({
      person: personSchema,
      classId: z.string(),
      className: z.string(),
      classCode: z.string(),
      lessonId: z.string(),
    })
    .nullable(),
  /** No teacher has an account yet. */
  needsSetup: z.boolean(),
  /** False where a password would cross the network unencrypted. */
  canSignIn: z.boolean(),
});
export type Me = z.infer<typeof meSchema>;

const personalCode = z.object({ personalCode: z.string() });

export const ACCOUNTS = {
  me: endpoint('GET /me', 'Who is signed in on this browser', {}, meSchema),

  setUp: endpoint(
    'POST /setup',
    'Make the first teacher account with the one-time token',
    { token: tokenSchema, name, email, password: newPassword },
    nothing,
  ),
  signIn: endpoint(
    'POST /sign-in',
    'Sign in as a teacher',
    { email, password: z.string().min(1).max(LIMITS.text.passwordMax) },
    nothing,
  ),
  signInToDemo: endpoint(
    'POST /sign-in/demo',
    'Sign in as the teacher of the demo class',
    { token: tokenSchema },
    z.object({ classId }),
  ),
  signOut: endpoint('POST /sign-out', 'End this browser’s session', {}, nothing),

  findClass: endpoint(
    'POST /join/class',
    'Name the class behind a class code',
    { classCode },
    z.object({ className: z.string() }),
  ),
  join: endpoint(
    'POST /join',
    'Join under a new name. Refused with name_taken, needs_approval or joining_closed',
    { classCode, name },
    personalCode,
  ),
  rejoin: endpoint(
    'POST /join/return',
    'Come back with a personal code',
    { classCode, name, personalCode: textSchema(20) },
    nothing,
  ),
  askReadmission: endpoint(
    'POST /join/ask',
    'Ask the teacher to be let in, or back in',
    { classCode, name },
    z.object({ ticket: z.string(), match: z.string() }),
  ),
  claimReadmission: endpoint(
    'POST /join/claim',
    'Poll for the teacher’s answer. A yes signs in, with a new personal code',
    { classCode, ticket: tokenSchema },
    z.object({ state: z.enum(['waiting', 'admitted', 'declined']), personalCode: z.string().optional() }),
  ),
  withdrawReadmission: endpoint(
    'POST /join/withdraw',
    'Stop waiting for the teacher’s answer',
    { classCode, ticket: tokenSchema },
    nothing,
  ),
  renewPersonalCode: endpoint('POST /me/personal-code', 'Replace your personal code', {}, personalCode),
} as const;
