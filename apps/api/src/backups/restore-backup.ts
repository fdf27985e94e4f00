import { newId } from '../access/secrets';
import type { Whereabouts } from '../storage/database';
import { raiseFence } from '../storage/fence';
import { appliedMigrations, knownMigrations } from '../storage/migrate';
import { rowsOf, type Sql } from '../storage/sql';
import { BackupError, blaming } from './backup-error';
import { checkBackup, readBackup } from './backup-file';
import { tablesIn } from './dump';
import { ERA } from './era';
import { withDatabaseAlone } from './handover';
import { keepEnded, noteEnded } from './keep-ended';
import { keepBackup } from './kept';
import { load } from './load';

export interface Restored {
  /** When the backup was taken. */
  at: number;
  /** The backup of what was replaced, if there was anything. */
  replaced?: string;
  /** Who stays erased. Missing if nothing could be learnt from what was replaced. */
  erased?: { students: number; classes: number };
}

const namesIn = async (sql: Sql) => (await tablesIn(sql)).map(({ name }) => name);

/** Over a school of this release, or over nothing. Only there is it known which tables are Benchroom's. */
async function loadWithCare(sql: Sql, path: string, hasSchool: boolean): Promise<void> {
  const before = await namesIn(sql);
  const started = hasSchool
    ? await rowsOf<{ id: string; until: string }>(
        sql,
        'SELECT id, "startedUntil"::text AS until FROM "Class" WHERE "startedUntil" IS NOT NULL',
      )
    : [];
  await load(sql, readBackup(path));
  const after = await namesIn(sql);
  const foreign = hasSchool ? before.filter((name) => !after.includes(name)) : before;
  if (foreign.length > 0) throw new BackupError('shared_database', { cause: foreign.join(', ') });
  // A class that is running stays open to the network, so that its pages find their way back.
  for (const { id, until } of started)
    await sql.query('UPDATE "Class" SET "startedUntil" = $2::text::timestamp WHERE id = $1', [id, until]);
}

/**
 * Replaces the whole school with a backup's, or changes nothing. Running servers step aside meanwhile. What was erased
 * or revoked since stays so, unless the restore is to be `exact`.
 */
export async function restoreBackup(where: Whereabouts, path: string, { exact = false } = {}): Promise<Restored> {
  // First, so that a bad file interrupts no class.
  const about = await checkBackup(path);
  return withDatabaseAlone(where, async (connection) => {
    const applied = await appliedMigrations(connection);
    const hasSchool = applied.length > 0;
    const replaced = hasSchool
      ? await keepBackup(connection, where.dataFolder, 'before-restore').catch(blaming('no_safety'))
      : undefined;
    const isOtherRelease = hasSchool && applied.join() !== knownMigrations().join();
    const erased = await connection
      .transaction(async (sql) => {
        const isNoted = hasSchool && !exact && (await noteEnded(sql));
        await (isOtherRelease ? load(sql, readBackup(path)) : loadWithCare(sql, path, hasSchool));
        if (where.databaseUrl) await raiseFence(sql);
        await sql.query(
          'INSERT INTO "Setting" (key, value) VALUES ($1, $2) ON CONFLICT (key) DO UPDATE SET value = $2',
          [ERA, newId()],
        );
        return isNoted ? keepEnded(sql) : undefined;
      })
      .catch(blaming('failed'));
    return { at: Date.parse(about.at), replaced, erased };
  });
}
