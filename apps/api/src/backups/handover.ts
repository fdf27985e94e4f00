// A restore needs the database to itself. It holds a lock that servers watch for; they stop, and start again when it
// is released. The lock ends with its process, so a restore that is killed keeps no server waiting.
import { setTimeout as sleep } from 'node:timers/promises';
import type { Whereabouts } from '../storage/database';
import { FolderInUse, openEmbedded } from '../storage/embedded';
import { isLocked, lock } from '../storage/locks';
import { connectPostgres } from '../storage/postgres';
import { type Connection, rowsOf, type Sql } from '../storage/sql';
import { BackupError } from './backup-error';
import { ERA } from './era';

const PATIENCE_MS = 60_000;
const POLL_MS = 100;
/** On PostgreSQL, servers share this advisory lock and a restore takes it alone. */
const KEY = 428_000_001;
const LOCK_TIMED_OUT = '55P03';

/** Waits for a restore that is under way, and keeps others waiting until the connection ends. */
export const holdOffRestores = (sql: Sql) => sql.exec(`SELECT pg_advisory_lock_shared(${KEY})`);

/** A server's use of its database. */
export interface Tenancy {
  /** A restore is waiting, or one has ended the server's era while the database was out of reach. */
  mustLeave(era: string): Promise<boolean>;
  end(): Promise<void>;
}

async function embeddedTenancy(dataFolder: string): Promise<Tenancy> {
  const isWanted = () => isLocked(dataFolder, 'restore');
  while (isWanted()) await sleep(POLL_MS);
  return { mustLeave: () => Promise.resolve(isWanted()), end: () => Promise.resolve() };
}

const MUST_LEAVE = `
  SELECT 1 FROM pg_locks JOIN pg_database ON pg_database.oid = database
  WHERE datname = current_database() AND locktype = 'advisory' AND objid = ${KEY} AND mode = 'ExclusiveLock'
  UNION ALL SELECT 1 FROM "Setting" WHERE key = '${ERA}' AND value <> $1`;

async function postgresTenancy(url: string, epoch: string): Promise<Tenancy> {
  let connection: Connection | undefined = await connectPostgres(url, epoch);
  await holdOffRestores(connection);
  const end = async () => {
    await connection?.close();
    connection = undefined;
  };
  async function mustLeave(era: string): Promise<boolean> {
    if (!connection) {
      connection = await connectPostgres(url, epoch);
      if ((await rowsOf(connection, `SELECT 1 WHERE NOT pg_try_advisory_lock_shared(${KEY})`)).length > 0) return true;
    }
    return (await rowsOf(connection, MUST_LEAVE, era)).length > 0;
  }
  // While the database is lost, the server stays up and tells its pages that nothing is saved.
  return { mustLeave: (era) => mustLeave(era).catch(() => end().then(() => false)), end };
}

/** Resolves once no restore is under way. It is part of the server's epoch, so a server that is found dead holds no restore up. */
export const beginTenancy = ({ databaseUrl, dataFolder }: Whereabouts, epoch: string) =>
  databaseUrl ? postgresTenancy(databaseUrl, epoch) : embeddedTenancy(dataFolder);

type Work<Result> = (connection: Connection) => Promise<Result>;

async function aloneOnPostgres<Result>(url: string, work: Work<Result>): Promise<Result> {
  const connection = await connectPostgres(url);
  try {
    await connection
      .exec(`SET lock_timeout = ${PATIENCE_MS}; SELECT pg_advisory_lock(${KEY})`)
      .catch((error: NodeJS.ErrnoException) => {
        throw error.code === LOCK_TIMED_OUT ? new BackupError('no_answer') : error;
      });
    return await work(connection);
  } finally {
    await connection.close();
  }
}

async function openWhenFree(dataFolder: string): Promise<Connection> {
  for (const giveUpAt = Date.now() + PATIENCE_MS; Date.now() < giveUpAt; await sleep(POLL_MS)) {
    try {
      return await openEmbedded(dataFolder);
    } catch (error) {
      if (!(error instanceof FolderInUse)) throw error;
    }
  }
  throw new BackupError('no_answer');
}

async function aloneOnEmbedded<Result>(dataFolder: string, work: Work<Result>): Promise<Result> {
  // A server's glance at the lock holds it for an instant.
  const unlock = lock(dataFolder, 'restore') ?? (await sleep(POLL_MS).then(() => lock(dataFolder, 'restore')));
  if (!unlock) throw new BackupError('under_way');
  try {
    const connection = await openWhenFree(dataFolder);
    return await work(connection).finally(() => connection.close());
  } finally {
    unlock();
  }
}

/** Does the work once every server has stepped aside. */
export const withDatabaseAlone = <Result>({ databaseUrl, dataFolder }: Whereabouts, work: Work<Result>) =>
  databaseUrl ? aloneOnPostgres(databaseUrl, work) : aloneOnEmbedded(dataFolder, work);
