import { accessSync, constants, existsSync, statfsSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { StartError } from '../starting/start-error';

/** The path itself, or the folder in which it would be made. */
function nearestExisting(path: string): string {
  return existsSync(path) || dirname(path) === path ? path : nearestExisting(dirname(path));
}

export function freeBytes(path: string): number {
  const { bavail, bsize } = statfsSync(nearestExisting(path));
  return bavail * bsize;
}

/** What the server writes to. One start as root leaves some of them to root. */
const WRITTEN = ['database', 'database.lock', 'backups', 'https'];

/** Finds out without writing. */
export function checkWritable(dataFolder: string): void {
  const nearest = nearestExisting(dataFolder);
  if (!statSync(nearest).isDirectory())
    throw new StartError('folder_unwritable', { folder: dataFolder, cause: 'ENOTDIR' });
  for (const path of [nearest, ...WRITTEN.map((name) => join(dataFolder, name)).filter(existsSync)]) {
    try {
      accessSync(path, constants.R_OK | constants.W_OK);
    } catch (error) {
      const cause = `${(error as NodeJS.ErrnoException).code}: ${path}`;
      throw new StartError('folder_unwritable', { folder: dataFolder, cause });
    }
  }
}
