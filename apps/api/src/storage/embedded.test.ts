import fs, { rmSync } from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { newDataFolder } from '../testing/test-server';
import { databaseOver } from './database';
import { openEmbedded } from './embedded';
import { migrate } from './migrate';

let folder, embedded;
beforeAll(async () => {
  folder = await newDataFolder();
  embedded = await openEmbedded(folder);
  await migrate(embedded);
});
afterAll(async () => {
  await embedded.close();
  rmSync(folder, { recursive: true });
});

test('every commit reaches the disk', async ({ onTestFinished }) => {
  const fsyncSync = vi.spyOn(fs, 'fsyncSync');
  syncBuiltinESMExports();
  onTestFinished(() => {
    fsyncSync.mockRestore();
    syncBuiltinESMExports();
  });
  for (const key of ['a', 'b', 'c']) {
    fsyncSync.mockClear();
    await embedded.query('INSERT INTO "Setting" VALUES ($1, $1)', [key]);
    expect(fsyncSync).toHaveBeenCalled();
  }
});

test.for(['writeSync', 'fsyncSync'])('a commit whose %s fails is refused, and later ones work', async (call) => {
  const database = databaseOver(embedded);
  const save = (key) =>
    database.$transaction([database.setting.create({ data: { key: `${call} ${key}`, value: '' } })]);
  await save('before');
  const failing = vi.spyOn(fs, call).mockImplementation(() => {
    throw Object.assign(new Error('No space left'), { code: 'ENOSPC' });
  });
  syncBuiltinESMExports();
  const outcomes = await Promise.allSettled([save('during'), save('behind')]);
  failing.mockRestore();
  syncBuiltinESMExports();
  expect(outcomes.map(({ status }) => status)).toEqual(['rejected', 'rejected']);

  await vi.waitFor(() => save('after'), 20_000);
  expect(await database.setting.count({ where: { key: { in: [`${call} before`, `${call} after`] } } })).toBe(2);
});

test('a second server cannot open the folder', async () => {
  await expect(openEmbedded(folder)).rejects.toThrow('Another Benchroom is using');
});

test('a database from a newer version is left alone', async () => {
  await embedded.exec(
    `INSERT INTO _prisma_migrations (id, checksum, migration_name) VALUES ('x', 'x', '99999999_later')`,
  );
  await expect(migrate(embedded)).rejects.toThrow('newer Benchroom');
});
