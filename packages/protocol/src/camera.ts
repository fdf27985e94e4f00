import * as z from 'zod';
import { timeSchema } from './basics';
import { LIMITS } from './limits';

/** A camera that is on, or one photo. */
const VIEW_KINDS = ['live', 'photo'] as const;
export const viewKindSchema = z.enum(VIEW_KINDS);
export type ViewKind = z.infer<typeof viewKindSchema>;

export const jpegSchema = (kind: ViewKind) => z.base64().max(Math.ceil(LIMITS.camera[kind].bytes / 3) * 4);

export const frameSchema = z.object({
  /** Base64. */
  jpeg: z.string(),
  width: z.number(),
  height: z.number(),
  /** When the server received it. */
  at: timeSchema,
});
export type Frame = z.infer<typeof frameSchema>;
