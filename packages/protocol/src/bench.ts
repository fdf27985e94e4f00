import {
  benchSchema,
  changeSchema,
  commandSchema,
  commandsSchema,
  partIdSchema,
  terminalSchema,
} from '@benchroom/circuit';
import * as z from 'zod';
import { cueSchema } from './approvals';
import { filesSchema, idSchema, timeSchema } from './basics';
import { viewKindSchema } from './camera';
import { hintLevelSchema, verdictSchema } from './findings';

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
  role: z.enum(['owner', 'editor', 'viewer', 'teacher', 'assistant']),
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

export const benchSummarySchema = z.object({
  id: z.string(),
  title: z.string(),
  lessonId: z.string().nullable(),
  owner: personSchema,
  partner: personSchema.nullable(),
  /** Kept, though its lesson now opens another bench. */
  setAside: z.boolean(),
  role: benchStateSchema.shape.role,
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
