import * as z from 'zod';
import { idSchema } from '../basics';
import { classSchema, classSettingsSchema, readmissionSchema } from '../classes';
import { staffRoleSchema } from '../people';
import { classId, endpoint, nothing } from './endpoint';

export const CLASSES = {
  listClasses: endpoint(
    'GET /classes',
    'Your classes',
    {},
    z.object({ classes: z.array(classSchema.extend({ role: staffRoleSchema, personId: z.string() })) }),
  ),
  createClass: endpoint(
    'POST /classes',
    'Make a class',
    classSettingsSchema.partial().required({ name: true }).shape,
    classSchema,
  ),
  updateClass: endpoint(
    'PATCH /classes/:classId',
    'Change a class’s settings',
    { classId, ...classSettingsSchema.partial().shape },
    classSchema,
  ),
  startClass: endpoint('POST /classes/:classId/start', 'Open the room to the local network', { classId }, nothing),
  stopClass: endpoint(
    'POST /classes/:classId/stop',
    'Close the room, unless another class is started',
    { classId },
    nothing,
  ),
  renewClassCode: endpoint('POST /classes/:classId/code', 'Replace the class code', { classId }, classSchema),
  answerReadmission: endpoint(
    'POST /classes/:classId/readmissions/:id',
    'Let a student back in, or not',
    { classId, id: idSchema, admit: z.boolean() },
    nothing,
  ),
  findReadmission: endpoint(
    'GET /classes/:classId/readmissions',
    'The request that waits with this number on its screen',
    { classId, match: z.string().max(20) },
    z.object({ readmission: readmissionSchema.nullable() }),
  ),
  declineReadmissions: endpoint(
    'DELETE /classes/:classId/readmissions',
    'Say no to all who wait',
    { classId },
    nothing,
  ),
  revokeStudent: endpoint(
    'POST /classes/:classId/students/:id/sign-out',
    'Sign a student out everywhere and void their personal code',
    { classId, id: idSchema },
    nothing,
  ),
} as const;
