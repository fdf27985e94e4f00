import { benchSchema, commandsSchema } from '@benchroom/circuit';
import * as z from 'zod';
import { filesSchema, idSchema } from './basics';

export const operationSchema = z.discriminatedUnion('op', [
  z.strictObject({ op: z.literal('edit'), commands: commandsSchema }),
  /** Without `seq`: the latest edit that is not a classmate's. */
  z.strictObject({ op: z.literal('undo'), seq: z.int32().positive().optional() }),
  z.strictObject({ op: z.literal('redo') }),
  /** Back to the lesson's starting wiring and code, as one undoable edit. */
  z.strictObject({ op: z.literal('start_over') }),
  /** Back to the wiring and code of an earlier revision, as one undoable edit. So are the next two. */
  z.strictObject({ op: z.literal('restore'), revision: z.int32().min(0) }),
  /** Takes back what one person did after the revision `since`, and keeps what others did. */
  z.strictObject({ op: z.literal('revert'), personId: idSchema, since: z.int32().min(0) }),
  /** Replaces the wiring and code with a project's. The gradebook says so. */
  z.strictObject({ op: z.literal('import'), bench: benchSchema, files: filesSchema }),
]);
export type Operation = z.infer<typeof operationSchema>;

/** A resend of the same `client` and `counter` gets the first result, a refusal too. */
export const envelopeSchema = z.object({ client: idSchema, counter: z.int32().positive() });
export type Envelope = z.infer<typeof envelopeSchema>;
