import { DeviceError, type Problem } from '../error';
import { MARK, PIECES, UNFINISHED, WAITING } from './board-side';
import { bytesOf, python } from './literals';
import { baseName, boardPath, folderOf } from './paths';
import type { RawRepl } from './raw-repl';
import { Reply } from './reply';
import { areSame, decode, encode, joined } from './text';

export interface Entry {
  name: string;
  /** Null for a folder. */
  bytes: number | null;
}

export type Transfer = (done: number, total: number) => void;

const [FOLDER, NOTHING] = [-1, -2];
/** Flash may stop for seconds to erase. */
const QUIET_MS = 15_000;
const MOST = { fileBytes: 2 ** 24, lines: 2 ** 18, lineLength: 2 ** 15, errorLength: 2000 };
/** A chunk is held several times over while it is compiled, in memory that may be in pieces. */
const CHUNK = { least: 96, most: 6144, shareOfMemory: 24 };
const ERRNO: Record<string, Problem> = { 2: 'no_such_file', 28: 'board_full', 84: 'garbled' };

const sumOf = (bytes: Uint8Array) => bytes.reduce((sum, byte) => sum + byte, 0);

function errorOf(traceback: string): DeviceError {
  const error = traceback.trim().split('\n').at(-1)?.slice(0, 200) ?? '';
  const problem = /ENOSPC|No more storage space/.test(error)
    ? 'board_full'
    : ERRNO[/^OSError: \D{0,7}(\d+)/.exec(error)?.[1] ?? ''];
  return new DeviceError(problem ?? 'python_error', { error });
}

function garbled(): never {
  throw new DeviceError('garbled');
}

/** A MicroPython board's files, for the length of one job. Paths start at its root. */
export class BoardFiles {
  hasFolders = false;
  private renames = false;
  private chunk = CHUNK.least;
  private readonly loaded = new Set<keyof typeof PIECES>();

  private constructor(private readonly repl: RawRepl) {}

  static async open(repl: RawRepl): Promise<BoardFiles> {
    const files = new BoardFiles(repl);
    await files.close();
    const [facts = ''] = await files.exec(python`_br={};exec(${PIECES.base},_br)`);
    const [free = 0, folders, renames] = facts.split(' ').map(Number);
    if (!Number.isInteger(free)) garbled();
    files.chunk = Math.min(CHUNK.most, Math.max(CHUNK.least, Math.floor(free / CHUNK.shareOfMemory)));
    files.hasFolders = folders === 1;
    files.renames = renames === 1;
    return files;
  }

  /** Takes away our names and half-written file, also those of a job that was cut off. */
  async close(): Promise<void> {
    await this.exec(python`try:_br['end']()\nexcept Exception:pass\n_br=0;del _br`);
  }

  async about(): Promise<{ version: string; machine: string }> {
    await this.load('about');
    const [version = '', machine = ''] = await this.exec(python`_br['about']()`);
    return { version, machine };
  }

  /** Folders first, then by name. */
  async list(folder = ''): Promise<Entry[]> {
    await this.load('list');
    const entries = (await this.exec(python`_br['ls'](${boardPath(folder)})`)).map((line) => {
      const [, size, name = ''] = /^(-?\d+) (.*)$/.exec(line) ?? garbled();
      return {
        name: decode(bytesOf(name) ?? garbled()),
        bytes: Number(size) === FOLDER ? null : Math.max(0, Number(size)),
      };
    });
    return entries
      .filter(({ name }) => name !== UNFINISHED)
      .sort((a, b) => Number(b.bytes === null) - Number(a.bytes === null) || a.name.localeCompare(b.name));
  }

  /** Undefined if nothing has that path. */
  async find(path: string): Promise<Entry | undefined> {
    const [answer] = await this.exec(python`_br['say'](_br['k'](${this.checked(path)}))`);
    const size = Number(answer);
    if (!Number.isInteger(size)) garbled();
    return size === NOTHING ? undefined : { name: baseName(boardPath(path)), bytes: size === FOLDER ? null : size };
  }

  async read(path: string, { most = MOST.fileBytes, onProgress }: { most?: number; onProgress?: Transfer } = {}) {
    const { bytes: size } = await this.existing(path);
    if (size === null) throw new DeviceError('is_folder');
    if (size > most) throw new DeviceError('file_too_large', { bytes: size, most });
    await this.load('read');
    const step = Math.min(this.chunk, 768);
    const lines = await this.exec(python`_br['get'](${boardPath(path)},${step})`, (count) => {
      if (count > size + 1) garbled();
      onProgress?.(Math.min(size, count * step), size);
    });
    const check = Number(lines.pop());
    const chunks = lines.map((line) => bytesOf(line) ?? garbled());
    const bytes = joined(chunks);
    if (bytes.length !== size || chunks.reduce((sum, chunk) => (sum * 31 + sumOf(chunk)) % 65_521, 0) !== check)
      garbled();
    return bytes;
  }

  /** Whether the file holds exactly these bytes or, for null, is not there. */
  async holds(path: string, bytes: Uint8Array | null): Promise<boolean> {
    const entry = await this.find(path);
    if (!entry || !bytes) return !entry && !bytes;
    return entry.bytes === bytes.length && areSame(await this.read(path), bytes);
  }

  /** Makes the folders on the way. The old file stays until the new one is whole. */
  async write(path: string, bytes: Uint8Array, onProgress?: Transfer): Promise<void> {
    const target = this.checked(path);
    if (bytes.length > MOST.fileBytes)
      throw new DeviceError('file_too_large', { bytes: bytes.length, most: MOST.fileBytes });
    const old = await this.find(target);
    if (old?.bytes === null) throw new DeviceError('is_folder');
    await this.makeFolder(folderOf(target));
    await this.load('write');
    const copies = old !== undefined && !this.renames;
    if (copies) await this.load('swap');
    const name = copies ? target + WAITING : target;
    await this.exec(python`_br['new'](${name},${this.renames ? boardPath(`${folderOf(target)}/${UNFINISHED}`) : ''})`);
    for (let at = 0; at < bytes.length; at += this.chunk) {
      onProgress?.(at, bytes.length);
      const chunk = bytes.subarray(at, at + this.chunk);
      await this.exec(python`_br['put'](${chunk},${chunk.length},${sumOf(chunk)})`);
    }
    const keep = python`_br['keep'](${name},${bytes.length})`;
    await this.exec(copies ? joined([keep, python`;_br['swap'](${name},${target},${UNFINISHED})`]) : keep);
    onProgress?.(bytes.length, bytes.length);
  }

  /** Makes those above it too. A folder that is there already is fine. */
  async makeFolder(path: string): Promise<void> {
    const folder = boardPath(path);
    if (folder === '') return;
    if (!this.hasFolders) throw new DeviceError('no_folders');
    const entry = await this.find(folder);
    if (entry?.bytes === null) return;
    if (entry) throw new DeviceError('file_exists');
    await this.makeFolder(folderOf(folder));
    await this.exec(python`_br['os'].mkdir(${this.absolute(folder)})`);
  }

  /** Never replaces anything. A board that cannot rename gets a copy first, and loses the old name after. */
  async rename(from: string, to: string): Promise<void> {
    await this.existing(from);
    if (await this.find(to)) throw new DeviceError('file_exists');
    if (boardPath(to).startsWith(`${boardPath(from)}/`)) throw new DeviceError('bad_path');
    await this.makeFolder(folderOf(boardPath(to)));
    if (this.renames)
      return void (await this.exec(python`_br['os'].rename(${this.absolute(from)},${this.absolute(to)})`));
    await this.write(to, await this.read(from));
    await this.remove(from);
  }

  async remove(path: string, { withContents = false } = {}): Promise<void> {
    const target = this.absolute(path);
    if ((await this.existing(path)).bytes !== null) return void (await this.exec(python`_br['os'].remove(${target})`));
    const inside = await this.list(path);
    if (inside.length > 0 && !withContents) throw new DeviceError('folder_not_empty');
    for (const { name } of inside) await this.remove(`${path}/${name}`, { withContents });
    if (await this.find(`${path}/${UNFINISHED}`)) await this.remove(`${path}/${UNFINISHED}`);
    await this.exec(python`_br['os'].rmdir(${target})`);
  }

  private async existing(path: string): Promise<Entry> {
    const entry = await this.find(path);
    if (!entry) throw new DeviceError('no_such_file');
    return entry;
  }

  private checked(path: string): string {
    const clean = boardPath(path);
    if (clean === '') throw new DeviceError('bad_path');
    if (!this.hasFolders && clean.includes('/')) throw new DeviceError('no_folders');
    return clean;
  }

  private absolute(path: string): string {
    return (this.hasFolders ? '/' : '') + this.checked(path);
  }

  private async load(piece: keyof typeof PIECES): Promise<void> {
    if (!this.loaded.has(piece)) await this.exec(python`exec(${PIECES[piece]},_br)`);
    this.loaded.add(piece);
  }

  /** Gives the marked lines that the code prints. Only they earn more time. */
  private async exec(code: Uint8Array, onLine?: (count: number) => void): Promise<string[]> {
    await this.repl.send(joined([code, encode('\n')]));
    const lines: string[] = [];
    let [rest, traceback, deadline] = ['', '', Date.now() + QUIET_MS];
    const reply = new Reply((text, stream) => {
      if (stream === 'stderr') return void (traceback = (traceback + text).slice(-MOST.errorLength));
      const whole = (rest + text).split('\n');
      rest = whole.pop()?.slice(-MOST.lineLength) ?? '';
      for (const line of whole.filter((each) => each.includes(MARK))) {
        if (lines.push(line.slice(line.indexOf(MARK) + 1).trimEnd()) > MOST.lines) garbled();
        deadline = Date.now() + QUIET_MS;
        onLine?.(lines.length);
      }
    });
    await this.repl.follow(reply, () => deadline);
    if (traceback) throw errorOf(traceback);
    return lines;
  }
}
