import * as z from 'zod';
import { scopeSchema } from './agents';
import { refusalSchema, textSchema, timeSchema } from './basics';
import { personSchema } from './bench';
import { LIMITS } from './limits';

const tutorScopeSchema = scopeSchema.exclude(['author']);
export const TUTOR_SCOPES = tutorScopeSchema.options;

/** What a teacher sets, but for the key, which is never sent back. */
export const tutorSettingsSchema = z.object({
  on: z.boolean(),
  /** The wire format that the provider speaks. */
  kind: z.enum(['openai', 'anthropic']),
  url: textSchema(LIMITS.text.url),
  model: textSchema(LIMITS.tutor.modelName),
  scopes: z.array(tutorScopeSchema).max(10),
  /** Whether students may speak to it and hear it. */
  speech: z.boolean(),
  monthlyTokens: z.int().min(0).max(LIMITS.tutor.mostMonthlyTokens),
});
export type TutorSettings = z.infer<typeof tutorSettingsSchema>;

/** A question and its answer. */
export const tutorTurnSchema = z.object({
  id: z.number(),
  at: timeSchema,
  question: z.string(),
  answer: z.string(),
  /** The tools that it called, in order. */
  tools: z.array(z.string()),
  running: z.boolean(),
  /** Why the answer is missing or unfinished. */
  problem: refusalSchema.nullable(),
});
export type TutorTurn = z.infer<typeof tutorTurnSchema>;

/** One line of a streamed answer. The first is the stored turn, and the last is that turn as it ended. */
export type TutorEvent =
  | { turn: TutorTurn }
  | { text: string }
  | { tool: string }
  /** The provider is asked again after this many seconds. */
  | { waiting: number };

export const tutorUseSchema = z.object({
  /** Tokens this month, with those set aside for answers under way. */
  spent: z.number(),
  /** What one student may spend in a month. */
  share: z.number(),
  renewsAt: timeSchema,
  /** What is wrong with the provider, if the latest question failed on it. */
  problem: refusalSchema.nullable(),
  askers: z.array(z.object({ person: personSchema, questions: z.number(), lastAt: timeSchema, spent: z.number() })),
});
export type TutorUse = z.infer<typeof tutorUseSchema>;
