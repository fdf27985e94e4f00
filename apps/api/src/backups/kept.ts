import { existsSync, mkdirSync, readdirSync, rmSync, statSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { LIMITS } from '@benchroom/protocol';
import { StartError } from '../starting/start-error';
import { appliedMigrations, isFromNewerRelease, knownMigrations } from '../storage/migrate';
import type { Connection } from '../storage/sql';
import { writeBackup } from './backup-file';
import { dump } from './dump';

/** `asked` is on its way to the command that asked for it. */
type Occasion = 'daily' | 'before-update' | 'before-restore' | 'asked';

export interface KeptBackup {
  path: string;
  at: number;
  occasion: Occasion;
  whole: boolean;
}

const NAME = /^(.{10})T(\d\d)-(\d\d)-(\d\d\.\d{3})Z-(daily|before-update|before-restore|asked)\.backup(\.part)?$/;
const ABANDONED_MS = 6 * 3_600_000;

const folderIn = (dataFolder: string) => join(dataFolder, 'backups');

/** Windows allows no colon in a name. */
export const stamp = (at = Date.now()) => new Date(at).toISOString().replaceAll(':', '-');

/** Newest first. The time is in the name, which a copy of the folder keeps. Files by other names are not ours. */
function filesIn(dataFolder: string): KeptBackup[] {
  const folder = folderIn(dataFolder);
  const found = (existsSync(folder) ? readdirSync(folder) : []).flatMap((name) => {
    const [, day, hour, minute, second, occasion, part] = NAME.exec(name) ?? [];
    const at = Date.parse(`${day}T${hour}:${minute}:${second}Z`);
    return Number.isNaN(at) ? [] : { path: join(folder, name), at, occasion: occasion as Occasion, whole: !part };
  });
  return found.sort((a, b) => b.at - a.at);
}

const isKept = ({ whole, occasion }: KeptBackup) => whole && occasion !== 'asked';

export const keptBackups = (dataFolder: string) => filesIn(dataFolder).filter(isKept);

const markIn = (dataFolder: string) => join(dataFolder, 'last-backup');

/** For a backup that was written somewhere else. It is whole already, so a mark that fails is no fault of it. */
export const markBackup = (dataFolder: string) => writeFile(markIn(dataFolder), `${stamp()}\n`).catch(() => {});

/** The time of the latest backup, automatic or asked for, or 0. */
export function lastBackupAt(dataFolder: string): number {
  const asked = statSync(markIn(dataFolder), { throwIfNoEntry: false })?.mtimeMs ?? 0;
  return Math.max(
    asked,
    ...keptBackups(dataFolder).flatMap(({ at, occasion }) => (occasion === 'before-restore' ? [] : at)),
  );
}

export async function keepBackup(connection: Connection, dataFolder: string, occasion: Occasion): Promise<string> {
  mkdirSync(folderIn(dataFolder), { recursive: true, mode: 0o700 });
  const path = join(folderIn(dataFolder), `${stamp()}-${occasion}.backup`);
  await writeBackup(path, dump(connection));
  return path;
}

export function expireBackups(dataFolder: string): void {
  const { daily, lifetime } = LIMITS.backups;
  const files = filesIn(dataFolder);
  const surplus = files.filter((file) => file.whole && file.occasion === 'daily').slice(daily);
  const expired = files.filter((file) => Date.now() - file.at > (isKept(file) ? lifetime : ABANDONED_MS));
  for (const { path } of [...surplus, ...expired]) rmSync(path, { force: true });
}

export async function keepBeforeUpdate(connection: Connection, dataFolder: string): Promise<void> {
  const applied = await appliedMigrations(connection);
  if (applied.length === 0 || applied.length === knownMigrations().length || isFromNewerRelease(applied)) return;
  await keepBackup(connection, dataFolder, 'before-update').catch((error: Error) => {
    throw new StartError('no_backup_before_update', { cause: error.message });
  });
}
