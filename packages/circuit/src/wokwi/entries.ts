import { unzipSync, type UnzipFileInfo } from 'fflate';
import { PROJECT_LIMITS } from './limits';
import { ProjectError } from './problems';

/** A file of a project, with its path inside the folder or zip. */
export interface Entry {
  path: string;
  bytes: Uint8Array;
}

export const NOT_READ = new Uint8Array();

export const fileNameOf = (path: string) => path.slice(path.lastIndexOf('/') + 1);
/** With its closing slash, or empty at the top. */
export const folderOf = (path: string) => path.slice(0, path.lastIndexOf('/') + 1);

/** Normalising a long run of accents takes the square of its length. */
const LONGEST_PATH = 1000;

/** Zips made on Windows may use backslashes, and a Mac writes ş as two characters. */
export function tidyPath(path: string): string {
  const segments = (path.length > LONGEST_PATH ? path : path.normalize('NFC')).split(/[\\/]/);
  return segments.filter((segment) => segment !== '' && segment !== '.').join('/');
}

/** What systems and tools leave beside a project: `.git`, `.pio`, `__MACOSX` and the like. */
export const isClutter = (path: string) =>
  /(^|\/)(\.|(__MACOSX|__pycache__|node_modules|Thumbs\.db|desktop\.ini)(\/|$))/.test(path);
export const isZip = (path: string) => /\.zip$/i.test(path);
/** A browser saves a second download as `diagram (1).json`. */
export const isDiagram = (path: string) => /^diagram.*\.json$/i.test(fileNameOf(path));
export const isSketch = (path: string) => /\.(ino|pde)$/i.test(path);
export const isCode = (path: string) => isSketch(path) || /\.(c|cc|cpp|h|hpp|S|py)$/.test(path);
/** Wokwi needs these again after an export. */
export const isCompanion = (path: string) => /(^|\/)libraries\.txt$|\.chip\.json$/.test(path);
export const isProjectText = (path: string) => isDiagram(path) || isCode(path) || isCompanion(path);

export function checkEntryCount(count: number): void {
  if (count > PROJECT_LIMITS.entries) throw new ProjectError('too_many_entries', { most: PROJECT_LIMITS.entries });
}

export function checkSize(file: string, bytes: number, most: number): void {
  if (bytes > most) throw new ProjectError('too_big', { file, most: most / 2 ** 20 });
}

/** Inflates only the diagram and the code, each after its size is checked. Other files come back empty. */
export function unzip({ path: file, bytes }: Entry): Entry[] {
  checkSize(file, bytes.length, PROJECT_LIMITS.zipBytes);
  const names: string[] = [];
  const seen = { entries: 0, text: 0, deflated: 0 };

  function filter({ name, size, originalSize, compression }: UnzipFileInfo): boolean {
    checkEntryCount(++seen.entries);
    const path = tidyPath(name);
    if (/[\\/]$/.test(name) || isClutter(path)) return false;
    names.push(name);
    if (!isProjectText(path)) return false;
    checkSize(path, (seen.text += Math.max(size, originalSize)), PROJECT_LIMITS.textBytes);
    if (compression) checkSize(path, (seen.deflated += size), PROJECT_LIMITS.deflatedBytes);
    return true;
  }

  try {
    const inflated = new Map(Object.entries(unzipSync(bytes, { filter })));
    return names.map((name) => ({ path: tidyPath(name), bytes: inflated.get(name) ?? NOT_READ }));
  } catch (error) {
    throw error instanceof ProjectError ? error : new ProjectError('bad_zip', { file });
  }
}

/** The file's text, without a byte-order mark and with plain line ends. */
export function textOf({ path, bytes }: Entry): string {
  // No editor writes a NUL, and no database stores one.
  if (bytes.includes(0)) throw new ProjectError('not_text', { file: path });
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes).replace(/\r\n?/g, '\n');
  } catch {
    throw new ProjectError('not_text', { file: path });
  }
}
