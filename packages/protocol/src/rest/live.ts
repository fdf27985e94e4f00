import * as z from 'zod';
import { textSchema } from '../basics';
import { personSchema } from '../bench';
import { LIMITS } from '../limits';
import { benchId, classId, endpoint, nothing } from './endpoint';

export const LIVE = {
  claimHelp: endpoint(
    'POST /benches/:benchId/claim',
    'Say that you will help a bench in the queue. `takeOver` takes it from a colleague',
    { benchId, takeOver: z.boolean().default(false) },
    nothing,
  ),
  releaseHelp: endpoint('DELETE /benches/:benchId/claim', 'Give up your claim', { benchId }, nothing),
  resolveHelp: endpoint(
    'POST /benches/:benchId/helped',
    'Take a bench out of the queue until there is new evidence',
    { benchId },
    nothing,
  ),
  hintGroup: endpoint(
    'POST /classes/:classId/hints',
    'Write one hint to several benches',
    {
      classId,
      benchIds: z.array(benchId).min(1).max(LIMITS.count.peoplePerClass),
      text: textSchema(LIMITS.text.hint),
    },
    z.object({ sent: z.number() }),
  ),
  endLesson: endpoint(
    'POST /classes/:classId/end',
    'Wait for saves, sign students out if `signOut`, clear hands and pause, and stop the class. Unless `force` is set, nothing ends while someone is in `unsaved`',
    { classId, force: z.boolean().default(false), signOut: z.boolean().default(true) },
    z.object({ ended: z.boolean(), unsaved: z.array(personSchema) }),
  ),
} as const;
