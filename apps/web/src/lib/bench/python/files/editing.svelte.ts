import { DeviceError } from '@benchroom/device';
import { CODE_DOC } from '@benchroom/protocol';
import { Awareness } from 'y-protocols/awareness';
import * as Y from 'yjs';
import type { SharedCode } from '$lib/bench/sync';
import type { Repl } from '../repl.svelte';

/** One of the board's files in the editor, in a document that is shared with nobody. */
export class Draft {
  readonly code: SharedCode;
  readonly text: Y.Text;
  /** Whether the board's file turned out to have changed, so that saving would replace more than was seen. */
  overtaken = $state(false);
  readonly #opened: string;

  constructor(
    readonly path: string,
    readonly stored: Uint8Array,
    private readonly original: string,
  ) {
    const doc = new Y.Doc();
    this.#opened = original.replaceAll('\r\n', '\n');
    this.text = new Y.Text(this.#opened);
    this.code = { texts: doc.getMap(CODE_DOC.files), awareness: new Awareness(doc) };
    this.code.texts.set(path, this.text);
  }

  get changed(): boolean {
    return this.text.toString() !== this.#opened;
  }

  /** With the line breaks that the file had. */
  get bytes(): Uint8Array<ArrayBuffer> {
    const text = this.text.toString();
    return new TextEncoder().encode(this.original.includes('\r\n') ? text.replaceAll('\n', '\r\n') : text);
  }
}

/** The board's file that is being edited. Typing that is not saved yet outlasts its dialog and a pulled cable. */
class Editing {
  draft = $state.raw<Draft>();
  #unsaved: Draft[] = [];

  constructor(private readonly repl: Repl) {}

  open(path: string, stored: Uint8Array, text: string): void {
    this.draft = this.#unsaved.find((draft) => draft.path === path) ?? new Draft(path, stored, text);
  }

  close({ keep }: { keep: boolean }): void {
    const { draft } = this;
    this.draft = undefined;
    this.#unsaved = this.#unsaved.filter((other) => other !== draft);
    if (keep && draft?.changed) this.#unsaved.push(draft);
    else draft?.text.doc?.destroy();
  }

  get hasUnsaved(): boolean {
    return this.#unsaved.length > 0 || this.draft?.changed === true;
  }

  async save(draft: Draft): Promise<void> {
    await this.repl.change(async (files, progress) => {
      if (!draft.overtaken && !(await files.holds(draft.path, draft.stored))) {
        draft.overtaken = true;
        throw new DeviceError('file_changed');
      }
      await files.write(draft.path, draft.bytes, progress(draft.path));
    });
    if (this.draft === draft) this.close({ keep: false });
  }
}

const editings = new WeakMap<Repl, Editing>();

export function editingOf(repl: Repl): Editing {
  const editing = editings.get(repl) ?? new Editing(repl);
  editings.set(repl, editing);
  return editing;
}
