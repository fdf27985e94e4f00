import { existsSync, statfsSync } from 'node:fs';
import { dirname } from 'node:path';

/** The path itself, or the folder in which it would be made. */
export function nearestExisting(path: string): string {
  return existsSync(path) || dirname(path) === path ? path : nearestExisting(dirname(path));
}

export function freeBytes(path: string): number {
  const { bavail, bsize } = statfsSync(nearestExisting(path));
  return bavail * bsize;
}
