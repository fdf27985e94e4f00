import { existsSync, mkdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PGlite, type QueryOptions, type Transaction } from '@electric-sql/pglite';
import { StartError } from '../starting/start-error';
import { lock } from './locks';
import { openPGlite } from './pglite';
import type { Connection } from './sql';

export class FolderInUse extends StartError {}

const REOPEN_EVERY_MS = 1000;
const PROBE_BYTES = 1 << 20;

export const databaseIn = (dataFolder: string) => join(dataFolder, 'database');
export const hasEmbedded = (dataFolder: string) => existsSync(databaseIn(dataFolder));

/** Made aside and then renamed, so that a first start that is cut short leaves no half of a database. */
async function createDatabase(path: string): Promise<void> {
  const unfinished = `${path}.new`;
  rmSync(unfinished, { recursive: true, force: true });
  mkdirSync(unfinished, { mode: 0o700 });
  const database = await PGlite.create(unfinished);
  await database.close();
  renameSync(unfinished, path);
}

/** The database in the data folder. After a crash, the first query that finds the disk writable opens it again. */
export class Embedded implements Connection {
  private current?: Promise<PGlite>;
  private closed = false;

  constructor(
    private readonly path: string,
    private readonly unlock: () => void,
  ) {}

  open(): Promise<PGlite> {
    if (this.closed) return Promise.reject(new Error('The database is closed'));
    if (!this.current) {
      const forget = () => (this.current = undefined);
      this.current = this.start(forget);
      this.current.catch(() => setTimeout(forget, REOPEN_EVERY_MS).unref());
    }
    return this.current;
  }

  async exec(sql: string) {
    return (await this.open()).exec(sql);
  }

  async query(sql: string, values?: unknown[], options?: QueryOptions) {
    return (await this.open()).query(sql, values, options);
  }

  async transaction<Result>(work: (transaction: Transaction) => Promise<Result>): Promise<Result> {
    return (await this.open()).transaction(work);
  }

  async close(): Promise<void> {
    this.closed = true;
    const pglite = await this.current?.catch(() => undefined);
    try {
      await pglite?.close();
    } finally {
      this.unlock();
    }
  }

  /** Opening holds up the whole server for a moment, so it is not tried while the disk is plainly full. */
  private async start(crashed: () => void): Promise<PGlite> {
    const probe = `${this.path}.probe`;
    try {
      writeFileSync(probe, Buffer.alloc(PROBE_BYTES));
    } finally {
      rmSync(probe, { force: true });
    }
    return openPGlite(this.path, crashed);
  }
}

/** PGlite has no lock of its own. */
export async function openEmbedded(dataFolder: string): Promise<Embedded> {
  const unlock = lock(dataFolder, 'database');
  if (!unlock) throw new FolderInUse('folder_in_use', { folder: dataFolder });
  const path = databaseIn(dataFolder);
  try {
    if (!existsSync(path)) await createDatabase(path);
    const embedded = new Embedded(path, unlock);
    await embedded.open();
    return embedded;
  } catch (error) {
    unlock();
    const { code, message } = error as NodeJS.ErrnoException;
    throw new StartError('database_damaged', { folder: path, cause: code ?? message });
  }
}
