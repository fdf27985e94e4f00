import { createContext, Script } from 'node:vm';
import {
  CODE_DOC,
  fileNameSchema,
  type Files,
  filesOf,
  filesSchema,
  fingerprint,
  isStorable,
  LIMITS,
} from '@benchroom/protocol';
import { simpleDiffString } from 'lib0/diff';
import * as Y from 'yjs';
import { newId } from '../access/secrets';

export class BadUpdate extends Error {}
/** The update builds on something that has not arrived. */
export class EarlyUpdate extends BadUpdate {}

const base64 = (bytes: Uint8Array) => Buffer.from(bytes).toString('base64');

/** Too small to hold many runs of text, and too frequent to start a watchdog thread for each. */
const KEYSTROKE_BYTES = 256;
const [call, context] = [new Script('work()'), createContext()];

/** Yjs orders runs of text that claim one place in quadratic time, and only `vm` can stop it midway. */
function inTime<Result>(work: () => Result): Result {
  return call.runInContext(Object.assign(context, { work }), { timeout: LIMITS.mergeMs }) as Result;
}

function isPlainText(struct: Y.Item | Y.GC | Y.Skip): boolean {
  if (!(struct instanceof Y.Item)) return struct instanceof Y.GC;
  const { content } = struct;
  if (content instanceof Y.ContentType) return content.type.constructor === Y.Text;
  return content instanceof Y.ContentString || content instanceof Y.ContentDeleted;
}

/** Typing that met no other lands exactly between the two characters that it names. */
function landedPlainly(struct: Y.Item | Y.GC): boolean {
  if (!(struct instanceof Y.Item)) return true;
  const { left, origin, right, rightOrigin } = struct;
  return Y.compareIDs(left?.lastId ?? null, origin) && Y.compareIDs(right?.id ?? null, rightOrigin);
}

/** Whether a struct lies where it belongs: a text in the map of files, or characters in a text. */
function isInPlace(struct: Y.Item | Y.GC, files: Y.Map<Y.Text>): boolean {
  if (!(struct instanceof Y.Item)) return true;
  const isFile = struct.parent === files && struct.parentSub !== null;
  const isText = struct.parent instanceof Y.Text && struct.parentSub === null;
  if (struct.content instanceof Y.ContentDeleted) return isFile || isText;
  return struct.content instanceof Y.ContentType ? isFile : isText;
}

/** A bench's co-edited code. Updates travel as base64, as the log holds them. */
export class CodeDocument {
  private readonly doc = new Y.Doc();
  private readonly texts = this.doc.getMap<Y.Text>(CODE_DOC.files);

  constructor(updates: readonly string[]) {
    for (const update of updates) this.apply(update);
    if (this.isWaiting) throw new BadUpdate();
  }

  /** A new document that holds these files. */
  static seed(files: Files): { room: string; update: string } {
    const code = new CodeDocument([]);
    code.write(files);
    return { room: `code-${newId()}`, update: code.whole };
  }

  get files(): Files {
    return filesOf(this.texts);
  }

  /** With those of files that were deleted or renamed. */
  get everyName(): string[] {
    return [...this.texts._map.keys()];
  }

  get whole(): string {
    return base64(Y.encodeStateAsUpdate(this.doc));
  }

  get stateVector(): Uint8Array {
    return Y.encodeStateVector(this.doc);
  }

  private get isWaiting(): boolean {
    return this.doc.store.pendingStructs !== null || this.doc.store.pendingDs !== null;
  }

  since(stateVector: Uint8Array): Uint8Array {
    return Y.encodeStateAsUpdate(this.doc, stateVector);
  }

  apply(update: string): void {
    Y.applyUpdate(this.doc, Buffer.from(update, 'base64'));
  }

  /** Applies a client's update and returns what was new in it. After a throw, this document must be thrown away. */
  accept(update: Uint8Array): string | undefined {
    try {
      return update.length <= KEYSTROKE_BYTES ? this.merge(update) : inTime(() => this.merge(update));
    } catch (error) {
      throw error instanceof BadUpdate ? error : new BadUpdate();
    }
  }

  /** Changes only what differs, so partners' cursors stay where they are. */
  write(files: Files): string | undefined {
    return this.capture(() =>
      this.doc.transact(() => {
        for (const name of [...this.texts.keys()]) if (!Object.hasOwn(files, name)) this.texts.delete(name);
        for (const [name, content] of Object.entries(files)) {
          const text = this.texts.get(name) ?? this.texts.set(name, new Y.Text());
          const { index, remove, insert } = simpleDiffString(text.toJSON(), content);
          text.delete(index, remove);
          text.insert(index, insert);
        }
      }),
    );
  }

  /** For texts of the same lengths. Every other character stays where it is, and so does unsent typing beside it. */
  writeOver(files: Files): string | undefined {
    return this.capture(() =>
      this.doc.transact(() => {
        for (const [name, text] of this.texts) {
          const before = text.toJSON();
          const after = files[name] ?? before;
          const differing = Array.from({ length: before.length }, (_, at) => Number(before[at] !== after[at])).join('');
          for (const { index, 0: run } of differing.matchAll(/1+/g)) {
            // Inside the old run, since what was typed at either end could land on the wrong side of it.
            const last = index + run.length - 1;
            text.insert(last, after.slice(index, last + 1));
            text.delete(last + run.length, 1);
            text.delete(index, run.length - 1);
          }
        }
      }),
    );
  }

  /** False once the document has grown too large to send, or would not load the same again. */
  isSound(): boolean {
    return this.whole.length < LIMITS.bytes.syncMessage && this.reloadsAlike();
  }

  private merge(update: Uint8Array): string | undefined {
    const before = Y.decodeStateVector(this.stateVector);
    if (!Y.decodeUpdate(update).structs.every(isPlainText)) throw new BadUpdate();
    const news = this.capture(() => Y.applyUpdate(this.doc, update));
    if (this.isWaiting) throw new EarlyUpdate();
    const added = this.structsSince(before);
    if (!added.every((struct) => isInPlace(struct, this.texts)) || this.doc.share.size > 1) throw new BadUpdate();
    // A forged position can land differently on each replay. A reload tells it from an honest conflict.
    if (!added.every(landedPlainly) && !this.reloadsAlike()) throw new BadUpdate();
    const { files } = this;
    // The schema passes over a key named __proto__, so names are checked by themselves too.
    const isValid = ([name, text]: [string, string]) => fileNameSchema.safeParse(name).success && isStorable(text);
    if (!Object.entries(files).every(isValid) || !filesSchema.safeParse(files).success) throw new BadUpdate();
    return news;
  }

  private reloadsAlike(): boolean {
    try {
      return fingerprint(new CodeDocument([this.whole]).files) === fingerprint(this.files);
    } catch {
      return false;
    }
  }

  private structsSince(clocks: Map<number, number>): (Y.Item | Y.GC)[] {
    return [...this.doc.store.clients].flatMap(([client, structs]) => {
      const clock = clocks.get(client) ?? 0;
      return clock < Y.getState(this.doc.store, client) ? structs.slice(Y.findIndexSS(structs, clock)) : [];
    });
  }

  private capture(change: () => void): string | undefined {
    let news: string | undefined;
    const listener = (update: Uint8Array) => (news = base64(update));
    this.doc.on('update', listener);
    change();
    this.doc.off('update', listener);
    return news;
  }
}
