import { benchSchema } from '@benchroom/circuit';
import * as z from 'zod';
import { filesSchema, idSchema, lineSchema } from '../basics';
import { activitySchema, benchSummarySchema } from '../bench';
import { benchStateSchema } from '../bench-state';
import { shownFindingSchema, verdictSchema } from '../findings';
import { LIMITS } from '../limits';
import { envelopeSchema, operationSchema } from '../operations';
import { benchId, classId, endpoint, nothing, seq } from './endpoint';

export const BENCHES = {
  listBenches: endpoint(
    'GET /classes/:classId/benches',
    'Your benches and those shared with you, latest first',
    { classId },
    z.object({ benches: z.array(benchSummarySchema) }),
  ),
  listStudentBenches: endpoint(
    'GET /classes/:classId/students/:id/benches',
    'One student’s benches, latest first',
    { classId, id: idSchema },
    z.object({ benches: z.array(benchSummarySchema) }),
  ),
  openLesson: endpoint(
    'POST /classes/:classId/lessons/:lessonId/bench',
    'Your bench for a chapter, made on first use',
    { classId, lessonId: idSchema },
    z.object({ benchId }),
  ),
  createBench: endpoint(
    'POST /classes/:classId/benches',
    'Make a free bench, empty or from an imported project',
    {
      classId,
      title: lineSchema(LIMITS.text.title),
      language: z
        .enum(['arduino', 'python', 'real-python'])
        .optional()
        .describe('For an empty bench: `python` gives a Pico in place of the Uno, and `real-python` only a main.py'),
      bench: benchSchema.optional(),
      files: filesSchema.optional(),
    },
    z.object({ benchId }),
  ),
  getBench: endpoint('GET /benches/:benchId', 'A bench’s state', { benchId }, benchStateSchema),
  getContent: endpoint(
    'GET /benches/:benchId/content',
    'A bench’s wiring and code',
    { benchId },
    z.object({ bench: benchSchema, files: filesSchema }),
  ),
  operate: endpoint(
    'POST /benches/:benchId/operations',
    'Edit, undo, redo, start over, restore, revert or import. `left` is what a revert could not take back',
    { benchId, ...envelopeSchema.shape, operation: operationSchema },
    z.object({ seq: z.number(), left: z.array(z.string()).optional() }),
  ),
  listActivity: endpoint(
    'GET /benches/:benchId/activity',
    'The log, newest first',
    { benchId, before: seq.optional() },
    z.object({ activity: z.array(activitySchema), more: z.boolean() }),
  ),
  goToStep: endpoint(
    'POST /benches/:benchId/step',
    'Move to a lesson step',
    { benchId, step: z.int().min(0).max(1000) },
    nothing,
  ),
  build: endpoint(
    'POST /benches/:benchId/build',
    'Compile the saved code. `hex` is null if it does not build',
    { benchId },
    z.object({ hex: z.string().nullable(), findings: z.array(shownFindingSchema) }),
  ),
  runTest: endpoint(
    'POST /benches/:benchId/test',
    'Run the firmware against the wiring and record the verdict',
    { benchId },
    verdictSchema,
  ),
} as const;
