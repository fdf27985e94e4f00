import { hash } from 'node:crypto';
import { existsSync, readdirSync, statSync } from 'node:fs';
import { mkdir, mkdtemp, rename, rm } from 'node:fs/promises';
import { dirname, isAbsolute, join, relative, sep } from 'node:path';

export function digest(value: unknown): string {
  return hash('sha256', JSON.stringify(value)).slice(0, 32);
}

export function isInside(folder: string, path: string): boolean {
  const way = relative(folder, path);
  return !isAbsolute(way) && way.split(sep)[0] !== '..';
}

const WINDOWS_DEVICE = /^(con|prn|aux|nul|com\d|lpt\d) *(\.|$)/i;

/** Whether a path, on this system or another, stays below the folder that it starts from. */
export function staysBelow(path: string): boolean {
  const climbs = (part: string) => part !== '.' && /^[. ]+$/.test(part);
  const isDevice = (part: string) => process.platform === 'win32' && WINDOWS_DEVICE.test(part);
  return !/^[/\\$]|[:\0]/.test(path) && !path.split(/[/\\]/).some((part) => climbs(part) || isDevice(part));
}

/** The paths of what a folder shows, in order; none if it cannot be read. */
export function childrenOf(folder: string): string[] {
  try {
    const names = readdirSync(folder).filter((name) => !name.startsWith('.'));
    return names.sort().map((name) => join(folder, name));
  } catch {
    return [];
  }
}

function removeFolder(folder: string): Promise<void> {
  return rm(folder, { recursive: true, force: true, maxRetries: 5 });
}

const SCRATCH = '.benchroom-';
const DAY = 24 * 3600 * 1000;

/** Lends a new hidden folder within `parent`. */
export async function withScratch<T>(parent: string, use: (folder: string) => Promise<T>): Promise<T> {
  await mkdir(parent, { recursive: true });
  const folder = await mkdtemp(join(parent, SCRATCH));
  try {
    return await use(folder);
  } finally {
    await removeFolder(folder);
  }
}

/** A process that was killed leaves its draft behind, and a compiler's is large. */
async function removeOldDrafts(parent: string): Promise<void> {
  const drafts = readdirSync(parent).filter((name) => name.startsWith(SCRATCH));
  for (const draft of drafts.map((name) => join(parent, name))) {
    const changed = statSync(draft, { throwIfNoEntry: false })?.mtimeMs ?? Infinity;
    if (changed < Date.now() - DAY) await removeFolder(draft);
  }
}

/** Fills a folder unless it exists. Other processes see all of it or nothing, and the first to finish wins. */
export async function publish(folder: string, fill: (draft: string) => Promise<void>): Promise<void> {
  if (existsSync(folder)) return;
  await withScratch(dirname(folder), async (draft) => {
    await removeOldDrafts(dirname(folder));
    await fill(draft);
    await rename(draft, folder).catch((error: unknown) => {
      if (!existsSync(folder)) throw error;
    });
  });
}
