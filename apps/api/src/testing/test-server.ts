import { cpSync, existsSync, mkdirSync, mkdtempSync, renameSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { TEST_CACHE_FOLDER } from '@benchroom/toolchain/testing';
import pg from 'pg';
import { newId } from '../access/secrets';
import { startServer } from '../server';
import { openEmbedded } from '../storage/embedded';

const TEMPLATE = join(TEST_CACHE_FOLDER, '..', 'empty-database');

/** A data folder with an empty embedded database, copied, since making one takes seconds. */
export async function newDataFolder() {
  if (!existsSync(TEMPLATE)) {
    mkdirSync(join(TEMPLATE, '..'), { recursive: true });
    const draft = mkdtempSync(`${TEMPLATE}-`);
    await (await openEmbedded(draft)).close();
    if (existsSync(TEMPLATE)) rmSync(draft, { recursive: true });
    else renameSync(draft, TEMPLATE);
  }
  const folder = mkdtempSync(join(tmpdir(), 'benchroom-'));
  cpSync(TEMPLATE, folder, { recursive: true });
  return folder;
}

export async function onPostgres(url, sql) {
  const client = new pg.Client(url);
  await client.connect();
  await client.query(sql).finally(() => client.end());
}

/** An empty database on the PostgreSQL server at `postgres`, or else an embedded one. */
export async function newWhereabouts(postgres = undefined) {
  const name = `benchroom_test_${newId()}`;
  if (postgres) await onPostgres(postgres, `CREATE DATABASE ${name}`);
  const dataFolder = postgres ? mkdtempSync(join(tmpdir(), 'benchroom-')) : await newDataFolder();
  async function remove() {
    if (postgres) await onPostgres(postgres, `DROP DATABASE ${name} WITH (FORCE)`);
    rmSync(dataFolder, { recursive: true, force: true });
  }
  return { dataFolder, databaseUrl: postgres && new URL(name, postgres).href, remove };
}

const TEST_TOOLCHAIN = {
  cacheFolder: TEST_CACHE_FOLDER,
  installers: [],
  libraryIndexUrl: 'http://127.0.0.1:1/',
};

/** A real server on a free port. `postgres` is the URL of a server on which it may make a database of its own. */
export async function startTestServer({ postgres = undefined, ...options } = {}) {
  const { remove, ...where } = await newWhereabouts(postgres);
  const settings = { port: 0, ...where, ...options, toolchain: { ...TEST_TOOLCHAIN, ...options.toolchain } };
  let running = await startServer(settings);
  return {
    settings,
    url: running.url,
    get running() {
      return running;
    },
    get: (provider) => running.app.get(provider),
    async restart(whileStopped = async () => {}) {
      await running.close();
      await whileStopped();
      running = await startServer({ ...settings, port: running.room.port });
    },
    async close() {
      await running.close();
      await remove();
    },
  };
}
