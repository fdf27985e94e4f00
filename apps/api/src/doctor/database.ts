import { cp, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { lastBackupAt } from '../backups/kept';
import { StartError } from '../starting/start-error';
import type { Whereabouts } from '../storage/database';
import { databaseIn, hasEmbedded, openEmbedded } from '../storage/embedded';
import { isLocked } from '../storage/locks';
import { appliedMigrations, isFromNewerRelease, knownMigrations } from '../storage/migrate';
import { checkPostgres, connectPostgres } from '../storage/postgres';
import { rowsOf, type Sql } from '../storage/sql';
import { daysUntil, type Finding, found } from './finding';

const STALE_DAYS = 2;

async function checkMigrations(sql: Sql, kind: 'embedded' | 'postgres'): Promise<Finding> {
  const applied = await appliedMigrations(sql);
  if (isFromNewerRelease(applied)) throw new StartError('database_newer');
  if (applied.length === 0) return found('ok', 'database.new', { kind });
  const waiting = knownMigrations().length - applied.length;
  return found(waiting > 0 ? 'warning' : 'ok', waiting > 0 ? 'database.behind' : 'database.ok', { kind, waiting });
}

async function checkServer(url: string): Promise<Finding> {
  const connection = await connectPostgres(url);
  try {
    await checkPostgres(connection);
    const migrations = await checkMigrations(connection, 'postgres');
    const [off] = await rowsOf<{ name: string }>(
      connection,
      `SELECT name FROM pg_settings WHERE name = 'fsync' AND setting = 'off'`,
    );
    return off ? found('warning', 'database.unflushed', off) : migrations;
  } finally {
    await connection.close();
  }
}

/** Merely opening the embedded database writes to it, and would lock a starting server out, so a copy is opened. */
async function checkCopy(dataFolder: string): Promise<Finding> {
  const scratch = await mkdtemp(join(tmpdir(), 'benchroom-doctor-'));
  try {
    await cp(databaseIn(dataFolder), databaseIn(scratch), { recursive: true });
    const copy = await openEmbedded(scratch).catch(() => undefined);
    if (!copy) return found('failed', 'database.damaged', { folder: databaseIn(dataFolder) });
    return await checkMigrations(copy, 'embedded').finally(() => copy.close());
  } finally {
    await rm(scratch, { recursive: true, force: true });
  }
}

export function checkDatabase({ databaseUrl, dataFolder }: Whereabouts): Finding | Promise<Finding> {
  if (databaseUrl) return checkServer(databaseUrl);
  if (!hasEmbedded(dataFolder)) return found('ok', 'database.new', { kind: 'embedded' });
  return isLocked(dataFolder, 'database') ? found('ok', 'database.held') : checkCopy(dataFolder);
}

export function checkBackup({ databaseUrl, dataFolder }: Whereabouts): Finding {
  if (!databaseUrl && !hasEmbedded(dataFolder)) return found('skipped', 'backup.nothing');
  const at = lastBackupAt(dataFolder);
  if (at === 0) return found('warning', 'backup.none', { kind: databaseUrl ? 'postgres' : 'embedded' });
  const isStale = daysUntil(at) <= -STALE_DAYS;
  return found(isStale ? 'warning' : 'ok', isStale ? 'backup.stale' : 'backup.ok', { at });
}
