import * as z from 'zod';
import { idSchema } from '../basics';
import { classSchema } from '../classes';
import { LIMITS } from '../limits';
import { bytes, classId, endpoint, nothing } from './endpoint';

export const RECORDS = {
  exportClass: endpoint('GET /classes/:classId/export', 'The whole class, as a class file', { classId }, bytes),
  importClass: {
    ...endpoint('POST /class-imports', 'Make a new class from the class file that is the body', {}, classSchema),
    takesBytes: true,
  },
  eraseClass: endpoint('DELETE /classes/:classId', 'Erase an archived class and all its data', { classId }, nothing),
  exportStudent: endpoint(
    'GET /classes/:classId/students/:id/data',
    'All that is stored about a student, as a zip',
    { classId, id: idSchema },
    bytes,
  ),
  clearOutStudents: endpoint(
    'POST /classes/:classId/clear-out',
    'Take many names out at once. Those with any work are only removed, and the rest are erased',
    { classId, ids: z.array(idSchema).min(1).max(LIMITS.count.peoplePerClass) },
    z.object({ removed: z.number(), erased: z.number() }),
  ),
  undoJoin: endpoint(
    'POST /classes/:classId/undo-join',
    'Take back the name that you have just joined with. One that a teacher added or let in, or that has a bench, stays',
    { classId },
    z.object({ erased: z.boolean() }),
  ),
  eraseStudent: endpoint(
    'DELETE /classes/:classId/students/:id/data',
    'Erase a student and their benches. Classmates keep shared work',
    { classId, id: idSchema },
    nothing,
  ),
} as const;
