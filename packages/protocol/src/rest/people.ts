import * as z from 'zod';
import { idSchema as id, tokenSchema as token } from '../basics';
import { LIMITS } from '../limits';
import {
  invitationKindSchema,
  invitationSchema,
  joinCardSchema,
  newInvitationSchema,
  ROSTER_ENCODINGS,
  rosterPreviewSchema,
  staffMemberSchema,
  staffRoleSchema,
  studentSchema,
} from '../people';
import { classId, email, endpoint, name, newPassword, nothing } from './endpoint';

const MOST = LIMITS.count.peoplePerClass;

const STUDENTS = {
  listStudents: endpoint(
    'GET /classes/:classId/students',
    'The roster, with those who were removed',
    { classId },
    z.object({ students: z.array(studentSchema) }),
  ),
  previewRoster: endpoint(
    'POST /classes/:classId/roster/preview',
    'Find the names in pasted `text`, or in a CSV `file` in base64. Changes nothing',
    {
      classId,
      text: z.string().optional(),
      file: z.base64().optional(),
      encoding: z.enum(ROSTER_ENCODINGS).optional(),
      columns: z.array(z.int().min(0)).min(1).max(3).optional(),
    },
    rosterPreviewSchema,
  ),
  addStudents: endpoint(
    'POST /classes/:classId/students',
    'Put names on the roster. Those that are in use come back as `skipped`',
    { classId, names: z.array(name).min(1).max(MOST) },
    z.object({ added: z.number(), skipped: z.array(z.string()) }),
  ),
  makeJoinCards: endpoint(
    'POST /classes/:classId/cards',
    'Replace these students’ personal codes, and give the new ones',
    { classId, ids: z.array(id).min(1).max(MOST) },
    z.object({ cards: z.array(joinCardSchema) }),
  ),
  renameStudent: endpoint('PATCH /classes/:classId/students/:id', 'Rename a student', { classId, id, name }, nothing),
  removeStudent: endpoint(
    'POST /classes/:classId/students/:id/remove',
    'Take a student out of the class, and keep their work',
    { classId, id },
    nothing,
  ),
  restoreStudent: endpoint(
    'POST /classes/:classId/students/:id/restore',
    'Take a removed student back',
    { classId, id },
    nothing,
  ),
  mergeStudent: endpoint(
    'POST /classes/:classId/students/:id/merge',
    'Make two students one, named as `into`, with the work of both',
    { classId, id, into: id },
    nothing,
  ),
  pairStudents: endpoint(
    'POST /classes/:classId/pairs',
    'Make pairs of students who have no partner',
    {
      classId,
      pairs: z
        .array(z.tuple([id, id]))
        .min(1)
        .max(MOST / 2),
    },
    nothing,
  ),
  splitPair: endpoint(
    'DELETE /classes/:classId/pairs/:id',
    'Split this student’s pair. Both keep the work',
    { classId, id },
    nothing,
  ),
} as const;

const STAFF = {
  listStaff: endpoint(
    'GET /classes/:classId/staff',
    'The class’s teachers and human TAs, and its open invitations',
    { classId },
    z.object({ staff: z.array(staffMemberSchema), invitations: z.array(invitationSchema) }),
  ),
  addAssistant: endpoint(
    'POST /classes/:classId/staff',
    'Add a human TA who has no account, and comes in by a link for the day',
    { classId, name },
    z.object({ id }),
  ),
  removeStaff: endpoint(
    'DELETE /classes/:classId/staff/:id',
    'Remove a teacher or a human TA',
    { classId, id },
    nothing,
  ),
  inviteForDay: endpoint(
    'POST /classes/:classId/staff/:id/day',
    'Make a link that signs a human TA in for the day, without a password',
    { classId, id },
    newInvitationSchema,
  ),
  inviteStaff: endpoint(
    'POST /classes/:classId/invitations',
    'Make a link that adds a co-teacher or a human TA',
    { classId, kind: staffRoleSchema },
    newInvitationSchema,
  ),
  withdrawInvitation: endpoint(
    'DELETE /classes/:classId/invitations/:id',
    'End an unused link',
    { classId, id },
    nothing,
  ),
  inviteColleague: endpoint(
    'POST /invitations',
    'Make a link that gives a colleague an account for classes of their own',
    {},
    newInvitationSchema,
  ),
  listColleagueInvitations: endpoint(
    'GET /invitations',
    'Your unused links for colleagues',
    {},
    z.object({ invitations: z.array(invitationSchema) }),
  ),
  withdrawColleagueInvitation: endpoint(
    'DELETE /invitations/:id',
    'End your unused link for a colleague',
    { id },
    nothing,
  ),
  readInvitation: endpoint(
    'POST /invited',
    'Say what a link invites to, without using it',
    { token },
    z.object({ kind: invitationKindSchema, className: z.string(), invitedBy: z.string() }),
  ),
  acceptInvitation: endpoint(
    'POST /invited/accept',
    'Use a link: with a new `account`, as the account that is signed in, or for the day',
    { token, account: z.strictObject({ name, email, password: newPassword }).optional() },
    z.object({ classId: classId.nullable() }),
  ),
  changeName: endpoint('POST /me/name', 'Change your name, in all of your classes', { name }, nothing),
  changePassword: endpoint(
    'POST /me/password',
    'Change your password, and end your other sessions',
    { password: z.string().min(1).max(LIMITS.text.passwordMax), newPassword },
    nothing,
  ),
} as const;

export const PEOPLE = { ...STUDENTS, ...STAFF } as const;
