import * as z from 'zod';
import { timeSchema } from './basics';
import { personSchema } from './bench';

export const studentSchema = z.object({
  person: personSchema,
  /** What agents call this student. */
  alias: z.string(),
  /** False for a name on the roster that has never signed in. */
  joined: z.boolean(),
  /** Has a personal code that works. */
  hasCode: z.boolean(),
  removed: z.boolean(),
  partnerId: z.string().nullable(),
  benches: z.number(),
});
export type Student = z.infer<typeof studentSchema>;

export const rosterRowSchema = z.object({
  /** As a spreadsheet counts its rows. */
  row: z.number(),
  name: z.string(),
  /** Only `new` is meant to be added as it stands. `doubtful` looks like a title or a total, and not like a name. */
  status: z.enum(['new', 'known', 'removed', 'repeated', 'doubtful', 'unusable']),
});
export type RosterRow = z.infer<typeof rosterRowSchema>;

/** The code pages in which spreadsheets save plain CSV. */
export const ROSTER_ENCODINGS = [
  'windows-1254',
  'windows-1252',
  'windows-1250',
  'windows-1257',
  'macintosh',
  'windows-1251',
  'windows-1253',
  'windows-1256',
  'windows-1255',
] as const;
export type RosterEncoding = (typeof ROSTER_ENCODINGS)[number];

export const rosterPreviewSchema = z.object({
  rows: z.array(rosterRowSchema),
  /** Each column's heading or first value. Empty for an empty column. */
  columns: z.array(z.string()),
  /** The columns that make the name, in the order of its parts. */
  chosen: z.array(z.number()),
  /** How a file that is not Unicode may be read. It has no rows until one `encoding` is chosen. */
  spellings: z.array(z.object({ encoding: z.enum(ROSTER_ENCODINGS), sample: z.string() })),
});
export type RosterPreview = z.infer<typeof rosterPreviewSchema>;

export const joinCardSchema = z.object({ id: z.string(), name: z.string(), personalCode: z.string() });
export type JoinCard = z.infer<typeof joinCardSchema>;

export const staffRoleSchema = z.enum(['teacher', 'assistant']);

/** A colleague gets an account and no class. `day` signs a human TA in without a password, for one class and day. */
export const invitationKindSchema = z.enum([...staffRoleSchema.options, 'colleague', 'day']);
export type InvitationKind = z.infer<typeof invitationKindSchema>;

export const invitationSchema = z.object({ id: z.string(), kind: invitationKindSchema, expiresAt: timeSchema });
export type Invitation = z.infer<typeof invitationSchema>;

/** The link is given only this once. */
export const newInvitationSchema = invitationSchema.extend({ token: z.string(), url: z.string() });
export type NewInvitation = z.infer<typeof newInvitationSchema>;

export const staffMemberSchema = z.object({
  person: personSchema,
  /** Null for a TA who has no account. */
  email: z.string().nullable(),
  you: z.boolean(),
});
export type StaffMember = z.infer<typeof staffMemberSchema>;
