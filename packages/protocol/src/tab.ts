import * as z from 'zod';
import { jpegSchema } from './camera';
import { LIMITS } from './limits';

const label = z.string().max(40);
export const baudSchema = z.int().min(50).max(2_000_000);

/** A real board that is connected to a tab. */
export const boardSchema = z.object({
  /** New with each connection. */
  id: z.string().regex(/^[\w-]{1,40}$/),
  /** What its USB ids say. Empty when they are unknown. */
  usb: label,
  baud: baudSchema,
  uploading: z.boolean(),
  /** Known once a sketch has been uploaded over this connection. */
  sketch: z.object({ chip: label, bootloader: z.enum(['optiboot', 'old']), bytes: z.int() }).nullable(),
  /** On a Python bench. `version` and `machine` are empty until the board has answered. */
  python: z
    .object({ version: label, machine: z.string().max(100), folders: z.boolean(), running: z.boolean() })
    .optional(),
});
export type Board = z.infer<typeof boardSchema>;

const boardId = z.string();
const printed = z.string().max(LIMITS.tab.serialText);
const done = z.object({});

/** A file to write, as base64. It is written only if the board still holds `old`, or for null no such file. */
const fileWrite = z.object({ path: z.string(), old: z.string().nullable(), content: z.string() });

/** What the server may ask of a student's open tab. An answer is a client's word, so each is checked and bounded. */
export const TAB_REQUESTS = {
  board: { input: z.object({}), output: boardSchema },
  upload: {
    input: z.object({ boardId: z.string(), hex: z.string(), baud: z.number().nullable() }),
    output: boardSchema,
  },
  serial: {
    input: z.object({
      boardId: z.string(),
      listenMs: z.number(),
      send: z.string().optional(),
      baud: z.number().optional(),
    }),
    output: z.object({
      baud: baudSchema,
      earlier: z.string().max(LIMITS.tab.serialText),
      printed: z.string().max(LIMITS.tab.serialText),
      cut: z.boolean(),
    }),
  },
  history: { input: z.object({ boardId }), output: z.object({ text: printed }) },
  interrupt: { input: z.object({ boardId }), output: done },
  snippet: {
    input: z.object({ boardId, code: z.string(), ms: z.number() }),
    output: z.object({ stdout: printed, stderr: printed, timedOut: z.boolean(), cut: z.boolean() }),
  },
  listFiles: {
    input: z.object({ boardId, path: z.string(), skip: z.int() }),
    output: z.object({
      entries: z
        .array(z.object({ name: z.string().max(LIMITS.python.path), bytes: z.int().nullable() }))
        .max(LIMITS.python.entries),
      total: z.int(),
    }),
  },
  /** Gives base64, or null if there is no such file. */
  readFile: { input: z.object({ boardId, path: z.string() }), output: z.object({ content: z.base64().nullable() }) },
  writeFiles: { input: z.object({ boardId, files: z.array(fileWrite), restart: z.boolean() }), output: done },
  deleteFile: { input: z.object({ boardId, path: z.string() }), output: done },
  makeFolder: { input: z.object({ boardId, path: z.string() }), output: done },
  /** Gives null while the camera has no picture. */
  frame: { input: z.object({}), output: z.object({ jpeg: jpegSchema('live').nullable() }) },
} as const;

export type TabRequestName = keyof typeof TAB_REQUESTS;
export type TabInput<Name extends TabRequestName> = z.output<(typeof TAB_REQUESTS)[Name]['input']>;
export type TabOutput<Name extends TabRequestName> = z.output<(typeof TAB_REQUESTS)[Name]['output']>;

export interface TabRequest {
  id: string;
  name: TabRequestName;
  input: unknown;
}

/** Null means that nothing in the tab answers such requests now. */
export const tabReplySchema = z.union([
  z.null(),
  z.strictObject({ refused: z.string().regex(/^[a-z_]{1,40}$/), message: z.string().max(LIMITS.text.hint) }),
  z.strictObject({ answer: z.unknown() }),
]);
export type TabReply = z.infer<typeof tabReplySchema>;
