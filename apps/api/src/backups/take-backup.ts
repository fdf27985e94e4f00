import { createReadStream, existsSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { newId } from '../access/secrets';
import type { Whereabouts } from '../storage/database';
import { hasEmbedded, openEmbedded } from '../storage/embedded';
import { isLocked, lock } from '../storage/locks';
import { appliedMigrations } from '../storage/migrate';
import { connectPostgres } from '../storage/postgres';
import type { Connection } from '../storage/sql';
import { BackupError, blaming } from './backup-error';
import { privateFile, writeBackup, writeWhole } from './backup-file';
import { backupMail } from './backup-mail';
import { dump } from './dump';
import { holdOffRestores } from './handover';
import { markBackup, stamp } from './kept';

/** For the server to take the request. It may be in the middle of its daily backup. */
const PATIENCE_MS = 120_000;

async function writeFrom(connection: Connection, path: string): Promise<void> {
  try {
    await holdOffRestores(connection);
    if ((await appliedMigrations(connection)).length === 0) throw new BackupError('no_database');
    await writeBackup(path, dump(connection)).catch(blaming('unwritable'));
  } finally {
    await connection.close();
  }
}

/** Gives the file that the server has written, or nothing if the server has let the database go meanwhile. */
async function askServer(dataFolder: string): Promise<string | undefined> {
  const [mailbox, id, giveUpAt] = [backupMail(dataFolder), newId(), Date.now() + PATIENCE_MS];
  mailbox.put('request', { id });
  try {
    while (isLocked(dataFolder, 'database')) {
      if (Date.now() > giveUpAt && mailbox.holds('request')) throw new BackupError('no_answer');
      await sleep(100);
      const answer = mailbox.take('answer');
      if (answer?.id !== id) continue;
      if ('cause' in answer) throw new BackupError('unwritable', answer);
      return answer.path;
    }
  } finally {
    mailbox.take('request');
  }
}

async function writeFromEmbedded(dataFolder: string, path: string): Promise<void> {
  if (!hasEmbedded(dataFolder)) throw new BackupError('no_database');
  const unlock = lock(dataFolder, 'backup');
  if (!unlock) throw new BackupError('under_way');
  try {
    const written = isLocked(dataFolder, 'database') && (await askServer(dataFolder).catch(blaming('unwritable')));
    if (!written) return await writeFrom(await openEmbedded(dataFolder), path);
    await writeWhole(path, (unfinished) => pipeline(createReadStream(written), privateFile(unfinished)))
      .catch(blaming('unwritable'))
      .finally(() => rmSync(written));
  } finally {
    unlock();
  }
}

/** Writes the whole school to a new file, or to a dated one in a folder, whether or not a server is running. */
export async function takeBackup({ databaseUrl, dataFolder }: Whereabouts, to: string): Promise<string> {
  const isFolder = statSync(to, { throwIfNoEntry: false })?.isDirectory();
  const path = isFolder ? join(to, `benchroom-${stamp().slice(0, 19)}Z.backup`) : to;
  if (existsSync(path)) throw new BackupError('exists');
  await (databaseUrl ? writeFrom(await connectPostgres(databaseUrl), path) : writeFromEmbedded(dataFolder, path));
  await markBackup(dataFolder);
  return path;
}
