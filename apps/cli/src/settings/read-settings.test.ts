import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { readSettings } from './read-settings';
import { VARIABLES } from './variables';

const folder = mkdtempSync(join(tmpdir(), 'benchroom-settings-'));
afterAll(() => rmSync(folder, { recursive: true }));
const read = (env, flags = {}) => readSettings(flags, { BENCHROOM_DATA: folder, ...env }, 'en');

test('settings are read as people write them, and a flag goes before its variable', () => {
  const env = {
    PORT: 'not read',
    BENCHROOM_URL: 'https://Bench.School.test/\r',
    BENCHROOM_PROXIES: '127.0.0.1, 10.0.0.0/8 ::1,',
    DATABASE_URL: 'postgresql://me@/school?host=/run/postgresql',
    BENCHROOM_LOG_LEVEL: 'DEBUG',
    BENCHROOM_PORT: 'tcp://10.0.0.1:4280',
    BENCHROOM_COLOUR: 'blue',
  };
  expect(read(env, { port: '0' })).toMatchObject({
    settings: { port: 0, publicUrl: 'https://bench.school.test', proxies: ['127.0.0.1', '10.0.0.0/8', '::1'] },
    logLevel: 'debug',
    problems: [],
    notices: [expect.stringContaining('BENCHROOM_COLOUR')],
  });
});

test.each(VARIABLES)('an empty %s is refused', (name) => {
  expect(read({ [name]: ' ' }).problems).toEqual([expect.stringContaining(`${name} is empty`)]);
});

test('an empty DATABASE_URL opens a school that is in the data folder, and begins none', () => {
  mkdirSync(join(folder, 'school/database'), { recursive: true });
  expect(read({ DATABASE_URL: '' }).problems).toHaveLength(1);
  expect(read({ DATABASE_URL: '', BENCHROOM_DATA: join(folder, 'school') }).problems).toEqual([]);
});

test.each([
  [{ PORT: '70000' }, {}, /^PORT must be .* 65535/],
  [{}, { port: '80a' }, /^--port must be/],
  [{ BENCHROOM_URL: 'https://school.test/bench' }, {}, /^BENCHROOM_URL must be an address with no path/],
  [{ BENCHROOM_URL: 'https://school.test', BENCHROOM_PROXIES: 'caddy' }, {}, /^BENCHROOM_PROXIES must be/],
  [{ BENCHROOM_PROXIES: '127.0.0.1' }, {}, /set BENCHROOM_URL/],
  [{ DATABASE_URL: 'mysql://me:hunter2@db/school' }, {}, /^DATABASE_URL must be/],
  [{ DATABASE_URL: 'postgres://me:hunter2/x@db/school' }, {}, /percent-encoded/],
  [{ BENCHROOM_METRICS_TOKEN: 'hunter2' }, {}, /at least 32/],
  [{ BENCHROOM_PEER_ADDRESS: '0.0.0.0:4281' }, {}, /^BENCHROOM_PEER_ADDRESS must be/],
  [{ BENCHROOM_LEASE_SECONDS: '0' }, {}, /from 1 to 60/],
  [{ BENCHROOM_DATA: '~/school' }, {}, /^BENCHROOM_DATA must be/],
  [{}, { cert: 'a.pem' }, /both --cert and --key/],
  [{ BENCHROOM_DAAT: '/srv' }, {}, /mean BENCHROOM_DATA\?/],
  [{ BENCHROM_URL: 'x' }, {}, /mean BENCHROOM_URL\?/],
  [{ BENCHROOM_DATABASE_URL: 'hunter2' }, {}, /mean DATABASE_URL\?/],
  [{ BENCHROOM_TRUSTED_PROXY: '::1' }, {}, /mean BENCHROOM_PROXIES\?/],
])('%o %o names the setting and the mend, and no secret', (env, flags, message) => {
  const { problems } = read(env, flags);
  expect(problems).toEqual([expect.stringMatching(message)]);
  expect(problems[0]).not.toContain('hunter2');
});
