import { changeSchema, commandSchema, partIdSchema, terminalSchema } from '@benchroom/circuit';
import * as z from 'zod';
import { timeSchema } from './basics';

/** Someone in a class, named as the reader may know them. */
export const personSchema = z
  .object({
    id: z.string(),
    kind: z.enum(['student', 'guest', 'teacher', 'assistant', 'agent', 'erased']),
    name: z.string(),
    /** A hue from 0 to 359, the same on every screen. */
    hue: z.number(),
  })
  .meta({ id: 'Person' });
export type Person = z.infer<typeof personSchema>;

export const pointerSchema = z.object({
  parts: z.array(partIdSchema).max(20),
  terminals: z.array(terminalSchema).max(20),
});
export type Pointer = z.infer<typeof pointerSchema>;

export const moodSchema = z.enum(['reading', 'thinking', 'pointing', 'testing']);
export type Mood = z.infer<typeof moodSchema>;

const logged = z.object({ seq: z.number(), at: timeSchema, by: personSchema });

export const hintSchema = logged.extend({ text: z.string(), seen: z.boolean() });
export type Hint = z.infer<typeof hintSchema>;

export const proposalSchema = logged.extend({
  subject: z.enum(['wiring', 'code', 'notes', 'device']),
  /** The moves of a change to the wiring. `getProposalDiff` gives the text of any other. */
  commands: z.array(commandSchema),
  /** The change in words. */
  text: z.string(),
  /** The agent's own words. */
  reason: z.string().optional(),
  expiresAt: timeSchema,
});
export type Proposal = z.infer<typeof proposalSchema>;

export const activitySchema = logged.extend({
  kind: z.enum([
    'edit',
    'undo',
    'redo',
    'start_over',
    'restore',
    'revert',
    'import',
    'code',
    'hand_in',
    'test',
    'hint',
    'help',
    'visit',
    'proposal',
  ]),
  /** What happened, as a sentence without its subject. */
  text: z.string(),
  /** The words of a hint or of a request for help. */
  quote: z.string().optional(),
  changes: z.array(changeSchema).optional(),
});
export type Activity = z.infer<typeof activitySchema>;

export const helpSchema = z.object({ at: timeSchema, note: z.string() });

export const benchRoleSchema = z.enum(['owner', 'editor', 'viewer', 'teacher', 'assistant']);

export const benchSummarySchema = z.object({
  id: z.string(),
  title: z.string(),
  lessonId: z.string().nullable(),
  owner: personSchema,
  partner: personSchema.nullable(),
  /** Kept, though its lesson now opens another bench. */
  setAside: z.boolean(),
  role: benchRoleSchema,
  stepsDone: z.number(),
  steps: z.number(),
  completed: z.boolean(),
  updatedAt: timeSchema,
});
export type BenchSummary = z.infer<typeof benchSummarySchema>;

export const shareSchema = z.object({
  id: z.string(),
  role: z.enum(['viewer', 'editor']),
  createdAt: timeSchema,
  expiresAt: timeSchema,
  usedBy: z.array(personSchema),
});
export type Share = z.infer<typeof shareSchema>;
