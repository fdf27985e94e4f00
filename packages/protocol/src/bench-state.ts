import * as z from 'zod';
import { cueSchema } from './approvals';
import { timeSchema } from './basics';
import {
  benchRoleSchema,
  helpSchema,
  hintSchema,
  moodSchema,
  personSchema,
  pointerSchema,
  proposalSchema,
} from './bench';
import { viewKindSchema } from './camera';
import { hintLevelSchema, verdictSchema } from './findings';

export const compilerStatusSchema = z.object({
  state: z.enum(['installing', 'ready', 'missing']),
  /** Progress, the version, or what failed and how to mend it. */
  detail: z.string(),
});
export type CompilerStatus = z.infer<typeof compilerStatusSchema>;

/** The class's controls, as they bind one reader at one bench. */
export const controlsSchema = z.object({
  /** Edits and typing wait on the device. */
  paused: z.boolean(),
  /** The lesson is ending: save what is there, and begin nothing new. */
  ending: z.boolean(),
  muted: z.boolean(),
  /** The index of the last step that the reader may reach. */
  pace: z.number().nullable(),
  sharing: z.boolean(),
  /** The lesson that the class is on. */
  today: z.object({ id: z.string(), title: z.string() }).optional(),
});
export type Controls = z.infer<typeof controlsSchema>;

/** What a student shows of their desk. */
const deskViewSchema = z.object({
  id: z.string(),
  kind: viewKindSchema,
  by: personSchema,
  /** Until a photo is forgotten. */
  msLeft: z.number().nullable(),
  seenBy: z.array(z.object({ person: personSchema, looking: z.boolean() })),
});
export type DeskView = z.infer<typeof deskViewSchema>;

/** All that a page knows of a bench besides its two documents. It is sent whole whenever it changes. */
export const benchStateSchema = z.object({
  benchId: z.string(),
  classId: z.string(),
  className: z.string(),
  title: z.string(),
  lessonId: z.string().nullable(),
  /** Names the lesson's content. Fetch the bench's lesson again when it changes. */
  lessonVersion: z.string().nullable(),
  /** The lesson has changed since, and starting over moves the bench to the new version. */
  lessonChanged: z.boolean(),
  owner: personSchema,
  /** The second student of a pair's bench, whose role is `owner` too. */
  partner: personSchema.nullable(),
  /** For its students: the bench that this one's lesson now opens, if that is another. */
  continuedAt: z.string().nullable(),
  /** Given by `getBench`: the ids under which a device may hold unsent work for it, from before a split or a merge. */
  formerly: z.array(z.object({ personId: z.string(), benchId: z.string() })).optional(),
  /** Its class is archived, so nobody can change it. */
  archived: z.boolean(),
  you: personSchema,
  role: benchRoleSchema,
  /** y-websocket rooms. When a name changes, start a new document. */
  rooms: z.object({ wiring: z.string(), code: z.string() }),
  /** Names wiring and code together: the `seq` of the latest change to either. */
  revision: z.number(),
  /** The `seq` of the latest log entry. Fetch the activity again when it grows. */
  seq: z.number(),
  /** The index of the lesson step that the student is on. */
  step: z.number(),
  hintLevel: hintLevelSchema,
  controls: controlsSchema,
  verdict: verdictSchema,
  /** The latest "Run test". It may be of an earlier revision. */
  test: verdictSchema.extend({ at: timeSchema }).nullable(),
  testing: z.boolean(),
  /** The reader's place in the line for a build or a test, from 1. Null when they are not waiting. */
  queuePlace: z.number().nullable(),
  /** A test has passed at some time. */
  completed: z.boolean(),
  /** The `seq` of each edit that can be undone, oldest first. */
  undoable: z.array(z.number()),
  canUndo: z.boolean(),
  canRedo: z.boolean(),
  help: helpSchema.nullable(),
  /** Who has said that they will answer the raised hand. */
  helper: personSchema.nullable(),
  hints: z.array(hintSchema),
  /** Those that wait for this reader's decision. */
  proposals: z.array(proposalSchema),
  /** Agents that may move wires without asking. */
  allowances: z.array(z.object({ agent: personSchema, until: timeSchema })),
  /** Fetch the board notes again when it grows. Null for a reader who may not see them. */
  notesSeq: z.number().nullable(),
  /** What agents have just asked this page to do. A page follows each `id` once. */
  cues: z.array(z.object({ id: z.string(), by: personSchema, cue: cueSchema })),
  /** Everyone with the bench open, and agents that visited just now. */
  present: z.array(
    z.object({ person: personSchema, at: timeSchema, mood: moodSchema.optional(), pointer: pointerSchema.optional() }),
  ),
  agents: z.object({
    /** The class lets agents in. */
    enabled: z.boolean(),
    /** Null unless this reader can ask the class's tutor here. Fetch the chat again when it changes. */
    tutor: z.number().nullable(),
    /** A student has paused them on this bench. */
    paused: z.boolean(),
    /** Agents that wait for this reader's consent, each with its own words. */
    asking: z.array(z.object({ agent: personSchema, reason: z.string().optional() })),
    /** Agents to which this reader has given an answer. */
    answered: z.array(z.object({ agent: personSchema, allowed: z.boolean() })),
  }),
  /** Staff get every view, newest first. A student gets only their own. */
  camera: z.object({ allowed: z.boolean(), views: z.array(deskViewSchema) }),
  compiler: compilerStatusSchema,
});
export type BenchState = z.infer<typeof benchStateSchema>;
