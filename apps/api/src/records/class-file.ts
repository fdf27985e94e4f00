import { benchSchema, changeSchema } from '@benchroom/circuit';
import { classSettingsSchema, filesSchema, idSchema, isStorable, LIMITS, lineSchema } from '@benchroom/protocol';
import { draftSchema } from '@benchroom/protocol/lesson-format';
import { lessonSchema } from '@benchroom/verify';
import * as z from 'zod';
import { readStored } from '../benches/bench-log';
import { readStoredLesson } from '../lessons/versions';
import { PersonKind } from '../storage/generated/enums';

export const CLASS_FILE_FORMAT = 1;

const text = z.string().refine(isStorable);
const time = z.union([z.date(), z.iso.datetime().transform((iso) => new Date(iso))]);
const count = z.int32().nonnegative();
const id = idSchema;

/** JSON as the database holds it, which `read` must be able to open. */
const stored = (read: (json: string) => unknown) =>
  text.refine((json) => {
    try {
      read(json);
      return true;
    } catch {
      return false;
    }
  });

const content = z.object({ bench: benchSchema, files: filesSchema });
const happening = z.object({ changes: z.array(changeSchema).optional(), files: filesSchema.optional() });
const storedContent = stored((json) => content.parse(readStored(json)));
const storedLesson = stored((json) => lessonSchema.parse(readStoredLesson(json)));

/** The first line of a class file. It is read before the rest, which a later format may change. */
export const openingSchema = z.object({ benchroom: z.literal('class'), format: z.int() });

/**
 * The columns that travel, table by table, each table after those that it refers to. Secrets, accounts and what holds
 * only for today stay behind.
 */
export const ROWS = {
  class: classSettingsSchema.omit({ paused: true, pace: true }),
  person: z.object({
    id,
    kind: z.enum(PersonKind),
    name: text.pipe(lineSchema(LIMITS.text.title)),
    nameKey: text.nullable(),
    number: count,
    joinedAt: time.nullable(),
    removedAt: time.nullable(),
    mergedIntoId: id.nullable(),
    partnerId: id.nullable(),
    currentBenchId: id.nullable(),
  }),
  bench: z.object({
    id,
    title: text,
    lessonId: id.nullable(),
    lessonVersion: id.nullable(),
    snapshot: storedContent,
    snapshotSeq: count,
    createdAt: time,
    ownerId: id,
    partnerId: id.nullable(),
    setAside: z.boolean(),
  }),
  entry: z.object({
    benchId: id,
    seq: count,
    at: time,
    actorId: id,
    kind: id,
    body: stored((json) => happening.parse(readStored(json))),
  }),
  keyframe: z.object({ benchId: id, revision: count, point: count, content: storedContent }),
  lesson: z.object({
    id,
    draft: stored((json) => draftSchema.parse(readStoredLesson(json))),
    revision: count,
    published: storedLesson.nullable(),
    publishedRevision: count.nullable(),
    benchId: id.nullable(),
    benchRevision: count,
    updatedBy: id,
    createdAt: time,
    updatedAt: time,
  }),
  lessonVersion: z.object({ id, body: storedLesson, createdAt: time }),
  assignment: z.object({ lessonId: id, position: count, dueAt: time.nullable(), outOf: count }),
  mark: z.object({
    personId: id,
    lessonId: id,
    extendedTo: time.nullable(),
    excused: z.boolean(),
    score: z.number().nullable(),
    comment: text,
    markedFor: time.nullable(),
    returnedAt: time.nullable(),
    returnedScore: z.number().nullable(),
    returnedOutOf: count.nullable(),
    returnedComment: text,
    returnedFor: time.nullable(),
  }),
  agentCall: z.object({
    at: time,
    tool: text,
    input: text,
    refused: text.nullable(),
    acted: z.boolean(),
    agentId: id,
    benchId: id.nullable(),
  }),
  tutorTurn: z.object({
    at: time,
    question: text,
    answer: text,
    tools: z.array(id),
    problem: id.nullable(),
    personId: id,
    benchId: id,
  }),
};

export type Table = keyof typeof ROWS;
export type Row<T extends Table> = z.output<(typeof ROWS)[T]>;

/** Every line after the first. A row comes after those that it refers to. */
export const lineOfFileSchema = z.object({ table: z.enum(Object.keys(ROWS) as Table[]), row: z.unknown() });

export function linesOf<T extends Table>(table: T, rows: readonly Row<T>[]): string {
  const columns = Object.keys(ROWS[table].shape);
  return rows.map((row) => `{"table":"${table}","row":${JSON.stringify(row, columns)}}\n`).join('');
}
