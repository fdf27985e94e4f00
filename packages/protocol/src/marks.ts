import * as z from 'zod';
import { timeSchema } from './basics';
import { personSchema } from './bench';
import { verdictSchema } from './findings';
import { stillSchema } from './history';
import { LIMITS } from './limits';

/** From 2000 to 2100, so that a slip in the year is caught. */
export const dueSchema = z.int().min(Date.UTC(2000, 0)).max(Date.UTC(2100, 0));

export const assignmentSchema = z.object({
  lessonId: z.string(),
  title: z.string(),
  /** The last moment that is on time. */
  dueAt: timeSchema.nullable(),
  /** Full marks. */
  outOf: z.number(),
  /** False once its lesson is unpublished: only those who have begun it can go on. */
  offered: z.boolean(),
});
export type Assignment = z.infer<typeof assignmentSchema>;

/** `unreadable` is a bench that failed to load, which must not pass for work that was never done. */
export const workStateSchema = z.enum([
  'not_started',
  'working',
  'missing',
  'handed_in',
  'returned',
  'excused',
  'unreadable',
]);
export type WorkState = z.infer<typeof workStateSchema>;

export const handInSchema = z.object({
  seq: z.number(),
  at: timeSchema,
  revision: z.number(),
  /** Null until the server has tested that revision. */
  passed: z.boolean().nullable(),
  late: z.boolean(),
});
export type HandInView = z.infer<typeof handInSchema>;

/** Where one student is with one assignment. The student may know all of it. */
export const standingSchema = z.object({
  state: workStateSchema,
  benchId: z.string().nullable(),
  /** With their extension. */
  dueAt: timeSchema.nullable(),
  extended: z.boolean(),
  /** The latest. */
  handIn: handInSchema.nullable(),
  changedSinceHandIn: z.boolean(),
  returned: z
    .object({ at: timeSchema, score: z.number().nullable(), outOf: z.number(), comment: z.string() })
    .nullable(),
});
export type Standing = z.infer<typeof standingSchema>;

export const ownAssignmentSchema = assignmentSchema.extend(standingSchema.shape);
export type OwnAssignment = z.infer<typeof ownAssignmentSchema>;

/** What a teacher writes. Students see it once it is returned. */
const draftSchema = z.object({
  score: z.number().min(0).max(LIMITS.marks.highest).nullable(),
  comment: z.string().max(LIMITS.marks.comment),
  /** The time of the hand-in that it is about. */
  markedFor: dueSchema.nullable(),
});

/** `version` counts its saves. */
export const savedDraftSchema = draftSchema.extend({ version: z.int32().min(0) });
export type SavedDraft = z.infer<typeof savedDraftSchema>;

/** One cell of the gradebook. */
export const workSchema = standingSchema.extend({
  draft: savedDraftSchema,
  /** The draft holds something that the student has not been given. */
  unreturned: z.boolean(),
  /** The first time that the server's test passed. */
  pass: z.object({ at: timeSchema, revision: z.number(), lessonVersion: z.string().nullable() }).nullable(),
  tests: z.number(),
  /** This student's own. Everything below is the bench's, and so the same for a pair. */
  workedMs: z.number(),
  hints: z.object({ why: z.number(), how: z.number(), picture: z.number(), staff: z.number(), agents: z.number() }),
  importedAt: timeSchema.nullable(),
  /** Per cent of the wiring edits and of the code written. A null person is an imported project. */
  shares: z.array(z.object({ person: personSchema.nullable(), wiring: z.number(), code: z.number() })),
  partner: personSchema.nullable(),
});
export type Work = z.infer<typeof workSchema>;

export const gradebookSchema = z.object({
  assignments: z.array(assignmentSchema),
  /** By name. `work` is in the order of `assignments`. */
  rows: z.array(z.object({ student: personSchema, work: z.array(workSchema) })),
});
export type Gradebook = z.infer<typeof gradebookSchema>;

export const markingSchema = z.object({
  assignment: assignmentSchema,
  student: personSchema,
  work: workSchema,
  /** Marks that gave way to this one when two students were merged. */
  outranked: z.array(z.object({ draft: draftSchema, returned: standingSchema.shape.returned })),
  /** Oldest first. */
  handIns: z.array(handInSchema),
  /** A hand-in, or else the bench as it is now. Null if there is no bench. */
  shown: stillSchema
    .omit({ changed: true })
    .extend({ handIn: z.number().nullable(), revision: z.number(), verdict: verdictSchema.nullable() })
    .nullable(),
  /** The student's place among `count`, from 1, and their neighbours. */
  place: z.number(),
  count: z.number(),
  previous: personSchema.nullable(),
  next: personSchema.nullable(),
});
export type Marking = z.infer<typeof markingSchema>;

/** Excel splits a file by the computer's region: at commas, or at semicolons where numbers have a decimal comma. */
export const dialectSchema = z.enum(['comma', 'semicolon']);
export type Dialect = z.infer<typeof dialectSchema>;
