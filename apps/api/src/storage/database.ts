import { PrismaPg } from '@prisma/adapter-pg';
import { keepBeforeUpdate } from '../backups/kept';
import type { Settings } from '../settings';
import { type Embedded, openEmbedded } from './embedded';
import { EmbeddedAdapter } from './embedded-adapter';
import { raiseFence } from './fence';
import { PrismaClient } from './generated/client';
import { applyMigrations, appliedMigrations, migrate } from './migrate';
import { checkPostgres, connectPostgres, postgresOptions } from './postgres';

/** The embedded database has one connection: inside `$transaction`, use only the client that it hands over. */
export class Database extends PrismaClient {}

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
  const database = new Database({ adapter: new PrismaPg(postgresOptions(url, epoch)) });
  return { database, close: () => database.$disconnect() };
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
  const database = new Database({ adapter: new EmbeddedAdapter(embedded) });
  return { database, embedded, close: () => database.$disconnect().finally(() => embedded.close()) };
}

/** Some transactions copy a whole log, or touch a whole class. */
export const LONG_TRANSACTION = { maxWait: 30_000, timeout: 60_000 };
