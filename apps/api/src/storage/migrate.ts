import { hash, randomUUID } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PATHS } from '../paths';
import { StartError } from '../starting/start-error';
import { type Connection, rowsOf, type Sql } from './sql';

/** The table that `prisma migrate` keeps, so that Prisma's own tools agree on what has been applied. */
export const LEDGER = '_prisma_migrations';
const MAKE_LEDGER = `CREATE TABLE IF NOT EXISTS ${LEDGER} (
  id varchar(36) PRIMARY KEY, checksum varchar(64) NOT NULL, finished_at timestamptz,
  migration_name varchar(255) NOT NULL, logs text, rolled_back_at timestamptz,
  started_at timestamptz NOT NULL DEFAULT now(), applied_steps_count integer NOT NULL DEFAULT 0)`;

export const knownMigrations = () =>
  readdirSync(PATHS.migrations)
    .filter((name) => /^\d/.test(name))
    .sort();

export function isFromNewerRelease(migrations: readonly string[]): boolean {
  const known = knownMigrations();
  return migrations.some((name) => !known.includes(name));
}

export async function appliedMigrations(sql: Sql): Promise<string[]> {
  const [ledger] = await rowsOf(sql, 'SELECT 1 WHERE to_regclass($1) IS NOT NULL', LEDGER);
  const rows = ledger ? await rowsOf<{ name: string }>(sql, `SELECT migration_name AS name FROM ${LEDGER}`) : [];
  return rows.map((row) => row.name).sort();
}

/** Inside a transaction, applies those of `wanted` that are missing. */
export async function applyMigrations(sql: Sql, wanted = knownMigrations()): Promise<void> {
  await sql.exec(`SELECT pg_advisory_xact_lock(hashtext('benchroom migrations')); ${MAKE_LEDGER}`);
  const applied = await appliedMigrations(sql);
  if (isFromNewerRelease(applied)) throw new StartError('database_newer');
  for (const name of wanted.filter((name) => !applied.includes(name))) {
    const script = readFileSync(join(PATHS.migrations, name, 'migration.sql'), 'utf8');
    await sql.exec(script);
    await sql.query(
      `INSERT INTO ${LEDGER} (id, checksum, migration_name, finished_at, applied_steps_count)
       VALUES ($1, $2, $3, now(), 1)`,
      [randomUUID(), hash('sha256', script), name],
    );
  }
}

/** Applies every new migration or none. */
export const migrate = (connection: Connection) => connection.transaction((sql) => applyMigrations(sql));
