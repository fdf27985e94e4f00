import { asText, baseName, boardPath, DeviceError, type Entry } from '@benchroom/device';
import { LIMITS } from '@benchroom/protocol';
import { RefusedError } from '$lib/app';
import { pick, saveAs } from '$lib/bench/local/disk';
import { Replacing } from '$lib/bench/local/replacing.svelte';
import { Copier } from '../copy';
import { t } from '../messages';
import type { Repl } from '../repl.svelte';
import { editingOf } from './editing.svelte';

const MOST_BYTES = 2 ** 24;

/** The folder of a board that is in view, and what can be done in it. */
export class Folder {
  path = $state('');
  entries = $state.raw<Entry[]>();
  hasFolders = $state(false);
  readonly replacing = new Replacing();

  constructor(private readonly repl: Repl) {}

  pathOf = (name: string) => boardPath(`${this.path}/${name}`);

  async list(path = this.path, { onlyIfIdle = false } = {}): Promise<void> {
    await this.repl.files(
      async (files) => {
        const there = path !== '' && (await files.find(path))?.bytes === null ? path : '';
        [this.entries, this.path, this.hasFolders] = [await files.list(there), there, files.hasFolders];
      },
      { onlyIfIdle },
    );
  }

  read(name: string, most?: number) {
    return this.repl.files((files, progress) => files.read(this.pathOf(name), { most, onProgress: progress(name) }));
  }

  async open({ name, bytes }: Entry): Promise<void> {
    if (bytes === null) return this.list(this.pathOf(name));
    const content = await this.read(name, LIMITS.code.characters);
    const text = asText(content);
    if (text === undefined) throw new RefusedError({ refused: 'not_text', message: t('notText', { name }) });
    editingOf(this.repl).open(this.pathOf(name), content, text);
  }

  create(name: string, kind: 'file' | 'folder'): Promise<void> {
    return this.repl.change(async (files) => {
      const path = this.pathOf(name);
      if (await files.find(path)) throw new DeviceError('file_exists');
      await (kind === 'folder' ? files.makeFolder(path) : files.write(path, new Uint8Array()));
    });
  }

  async rename(from: string, to: string): Promise<void> {
    if (from !== to) await this.repl.change((files) => files.rename(this.pathOf(from), this.pathOf(to)));
  }

  remove(name: string): Promise<void> {
    return this.repl.change((files) => files.remove(this.pathOf(name), { withContents: true }));
  }

  download(name: string): Promise<void> {
    return saveAs(baseName(name), () => this.read(name));
  }

  async upload(what: 'files' | 'folder'): Promise<void> {
    const chosen = await pick(what);
    const bytes = chosen.reduce((sum, { file }) => sum + file.size, 0);
    if (bytes > MOST_BYTES) throw new DeviceError('file_too_large', { bytes, most: MOST_BYTES });
    const read = chosen.map(
      async ({ path, file }) => [this.pathOf(path), new Uint8Array(await file.arrayBuffer())] as const,
    );
    await new Copier(this.repl, this.replacing).copy(await Promise.all(read));
  }
}
