import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { newWhereabouts } from '@benchroom/api/testing';
import { TEST_CACHE_FOLDER } from '@benchroom/toolchain/testing';
import { expect, onTestFinished, test } from 'vitest';

const benchroom = (variables, ...args) =>
  new Promise((resolve) => {
    const env = { PATH: process.env.PATH, PORT: '0', BENCHROOM_TOOLCHAIN_CACHE: TEST_CACHE_FOLDER, ...variables };
    execFile(process.execPath, ['apps/cli/dist/main.js', ...args], { env }, (error, stdout, stderr) =>
      resolve({ status: error?.code ?? 0, stdout, stderr }),
    );
  });
const filesIn = (folder) =>
  readdirSync(folder, { recursive: true }).map((name) => `${name} ${statSync(join(folder, name)).mtimeMs}`);

test('doctor opens the database, builds a sketch, finds a port taken, and changes nothing', async () => {
  const { dataFolder } = await newWhereabouts();
  const stranger = createServer((_, response) => response.end('hello')).listen(0, '127.0.0.1');
  onTestFinished(() => rmSync(dataFolder, { recursive: true }));
  onTestFinished(() => void stranger.close());
  await once(stranger, 'listening');
  const before = filesIn(dataFolder);

  const env = { BENCHROOM_DATA: dataFolder, PORT: String(stranger.address().port) };
  const { status, stdout } = await benchroom(env, 'doctor', '--json', '--lang', 'tr');
  const { ok, checks } = JSON.parse(stdout);
  expect([status, ok]).toEqual([1, false]);
  expect(Object.fromEntries(checks.map(({ check, ...rest }) => [check, rest]))).toMatchObject({
    settings: { state: 'ok' },
    node: { state: 'ok' },
    database: { state: 'ok', message: expect.stringContaining('Gömülü veritabanı') },
    backup: { state: 'warning' },
    server: { state: 'failed', message: expect.stringContaining('dinlenemiyor (EADDRINUSE)') },
    compiler: { state: 'ok', message: expect.stringContaining('avr-gcc') },
    address: { state: 'skipped' },
  });
  expect(filesIn(dataFolder)).toEqual(before);

  writeFileSync(join(dataFolder, 'file'), '');
  const [unwritable, misspelt] = await Promise.all([
    benchroom({ BENCHROOM_DATA: join(dataFolder, 'file/data') }, 'serve'),
    benchroom({ BENCHROOM_DATA: dataFolder, BENCHROOM_ULR: 'x' }, 'doctor'),
  ]);
  expect(unwritable).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/^The data folder .* BENCHROOM_DATA.*\n$/),
  });
  expect(misspelt).toMatchObject({
    status: 2,
    stdout: expect.stringMatching(/^FAILED +Settings +BENCHROOM_ULR is not/),
  });
});
