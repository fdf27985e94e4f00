import * as z from 'zod';
import { lineSchema, localeSchema, timeSchema } from './basics';
import { personSchema } from './bench';
import { compilerStatusSchema } from './bench-state';
import { hintLevelSchema } from './findings';
import { LIMITS } from './limits';
import { tileSchema } from './live';

export const classSettingsSchema = z.object({
  name: lineSchema(LIMITS.text.title),
  /** The language in which agents are answered. */
  locale: localeSchema,
  hintLevel: hintLevelSchema,
  /** The lesson that a joining student is offered first. */
  lessonId: z.string().max(80),
  /** Whether share links also open for people outside the class. */
  guests: z.boolean(),
  /** Whether a new name gets in at once, waits for a teacher, or is refused. */
  joining: z.enum(['open', 'approve', 'closed']),
  /** Students can change nothing. */
  paused: z.boolean(),
  /** The index of the last step of today's lesson that students may reach. Null for no limit. */
  pace: z.int().min(0).max(1000).nullable(),
  /** Buzzers make no sound. */
  muted: z.boolean(),
  /** Whether share links work. */
  sharing: z.boolean(),
  /** Whether agents may visit at all. */
  agents: z.boolean(),
  /** Whether an agent also needs each student's consent. */
  agentConsent: z.boolean(),
  /** Whether agents see names instead of pseudonyms. */
  agentNames: z.boolean(),
  /** Whether students may show their desk by camera or photo. */
  camera: z.boolean(),
  archived: z.boolean(),
});
export type ClassSettings = z.infer<typeof classSettingsSchema>;

export const classSchema = classSettingsSchema.extend({
  id: z.string(),
  code: z.string(),
  demo: z.boolean(),
  students: z.number(),
  /** Started, and not yet stopped or run out. */
  started: z.boolean(),
});
export type ClassInfo = z.infer<typeof classSchema>;

export const roomSchema = z.object({
  /** Whether other devices can connect. */
  open: z.boolean(),
  /** Open day and night, whether or not a class is started. */
  always: z.boolean(),
  /** Such as `http://192.168.1.20:4280`, likeliest first, never loopback. Empty with no network. */
  addresses: z.array(z.string()),
  /** Whether another device has connected since the room opened. */
  reached: z.boolean(),
});
export type Room = z.infer<typeof roomSchema>;

/** `match` is on both screens, so the teacher sees that the right child is asking. */
export const readmissionSchema = z.object({
  id: z.string(),
  name: z.string(),
  /** Whether the name is new to the class, on its roster but never signed in, or a student's who has been here. */
  kind: z.enum(['new', 'roster', 'returning']),
  match: z.string(),
  at: timeSchema,
});
export type Readmission = z.infer<typeof readmissionSchema>;

export const dashboardSchema = z.object({
  class: classSchema,
  you: personSchema,
  room: roomSchema,
  compiler: compilerStatusSchema,
  readmissions: z.array(readmissionSchema),
  /** Requests beyond those shown. */
  moreWaiting: z.number(),
  /** All of them at first; in an update, only those that changed. */
  tiles: z.array(tileSchema),
  /** In an update, the students who are no longer in the class. */
  gone: z.array(z.string()).optional(),
});
export type Dashboard = z.infer<typeof dashboardSchema>;
