import { PrismaPg } from '@prisma/adapter-pg';
import pg from 'pg';
import { keepBeforeUpdate } from '../backups/kept';
import type { Settings } from '../settings';
import { type Embedded, openEmbedded } from './embedded';
import { EmbeddedAdapter } from './embedded-adapter';
import { raiseFence } from './fence';
import { PrismaClient } from './generated/client';
import { applyMigrations, appliedMigrations, migrate } from './migrate';
import { checkPostgres, connectPostgres, postgresOptions } from './postgres';

/** The embedded database has one connection: inside `$transaction`, use only the client that it hands over. */
export class Database extends PrismaClient {
  /** `direct` goes past Prisma, which copies a statement's values twice and keeps the latest for its error reports. */
  constructor(
    adapter: PrismaPg | EmbeddedAdapter,
    readonly direct: (statement: Statement, values: string[]) => Promise<unknown>,
  ) {
    super({ adapter });
  }
}

/** PostgreSQL plans it once for each connection, under its name. */
interface Statement {
  name: string;
  text: string;
}

export const databaseOver = (embedded: Embedded) =>
  new Database(new EmbeddedAdapter(embedded), ({ text }, values) => embedded.query(text, values));

/** Which database a server or a command works on. */
export type Whereabouts = Pick<Settings, 'databaseUrl' | 'dataFolder'>;

export interface OpenDatabase {
  database: Database;
  embedded?: Embedded;
  close: () => Promise<void>;
}

async function openPostgres(url: string, epoch?: string): Promise<OpenDatabase> {
  const connection = await connectPostgres(url);
  try {
    // A school that is there already is never shut out; `benchroom doctor` tells of its faults.
    if ((await appliedMigrations(connection)).length === 0) await checkPostgres(connection);
    await connection.transaction((sql) => applyMigrations(sql).then(() => raiseFence(sql)));
  } finally {
    await connection.close();
  }
  // An idle connection that is lost is replaced.
  const pool = new pg.Pool(postgresOptions(url, epoch)).on('error', () => {});
  const database = new Database(new PrismaPg(pool), (statement, values) => pool.query({ values, ...statement }));
  return { database, close: () => database.$disconnect().finally(() => pool.end()) };
}

export async function openDatabase({ databaseUrl, dataFolder }: Whereabouts, epoch?: string): Promise<OpenDatabase> {
  if (databaseUrl) return openPostgres(databaseUrl, epoch);
  const embedded = await openEmbedded(dataFolder);
  try {
    await keepBeforeUpdate(embedded, dataFolder);
    await migrate(embedded);
  } catch (error) {
    await embedded.close();
    throw error;
  }
  const database = databaseOver(embedded);
  return { database, embedded, close: () => database.$disconnect().finally(() => embedded.close()) };
}

/** Some transactions copy a whole log, or touch a whole class. */
export const LONG_TRANSACTION = { maxWait: 30_000, timeout: 60_000 };
