import { expect, onTestFinished, test, vi } from 'vitest';
import { Draining } from '../starting/draining';
import { configureLog, logFault } from '../log';
import { Settings } from '../settings';
import { Database } from '../storage/database';
import { failCommits } from '../testing/failing-commits';
import { led, useSchool } from '../testing/use-school';

const metricsToken = 'a-token-for-this-test-only';
const school = useSchool({ metricsToken });
const scraper = (token = metricsToken, headers = {}) => school.user({ authorization: `Bearer ${token}`, ...headers });

async function scrape() {
  const lines = String(await scraper().try('metrics')).match(/^\w.* \S+$/gm);
  return Object.fromEntries(lines.map((line) => /^(.*) (\S+)$/.exec(line)).map(([, name, value]) => [name, +value]));
}

async function listen(level) {
  const lines = [];
  const spy = vi.spyOn(console, 'error').mockImplementation((line) => lines.push(JSON.parse(line)));
  await configureLog(level, false);
  onTestFinished(() => configureLog('error', false).then(() => spy.mockRestore()));
  return lines;
}

test('metrics follow commits, sockets and refusals, and neither they nor the log name anyone', async () => {
  const lines = await listen('debug');
  const before = await scrape();
  const room = await school.addClass();
  const ada = await room.addStudent('Ada Lovelace');
  await ada.connect(room.classId);
  await ada.edit(ada.benchId, led());
  await ada.operate(ada.benchId, { op: 'edit', commands: [led('led2')] });
  const mend = await failCommits(school.server);
  await ada.operate(ada.benchId, { op: 'edit', commands: [led('led3', 20)] }).finally(mend);
  await fetch(`${school.url}/api/Lovelace?token=${metricsToken}`);

  const after = await scrape();
  const gained = (name) => after[`benchroom_${name}`] - (before[`benchroom_${name}`] ?? 0);
  expect(after).toMatchObject({ benchroom_ready: 1, benchroom_sockets: 1, benchroom_benches: 1 });
  expect(after.nodejs_eventloop_lag_p99_seconds).toBeGreaterThan(0);
  for (const name of [
    'commit_seconds_count',
    'committed_entries_total',
    'commit_failures_total',
    'refusals_total{code="hole_taken"}',
    'refusals_total{code="not_saved"}',
    'requests_total{route="join",status="200"}',
  ])
    expect(gained(name), name).toBeGreaterThan(0);
  expect(lines).toContainEqual(expect.objectContaining({ route: 'operate', status: 409, refused: 'hole_taken' }));
  const secrets = ['Lovelace', ada.id, ada.benchId, room.classId, room.code, metricsToken, '/api/benches'];
  const said = JSON.stringify([after, lines.map((line) => ({ ...line, frames: [] }))]);
  expect(secrets.filter((secret) => said.includes(secret))).toEqual([]);
});

test('metrics need their token, are not served through a proxy, and are off without one', async () => {
  expect(await scraper('guess').try('metrics')).toMatchObject({ status: 403 });
  expect(await school.user().try('metrics')).toMatchObject({ status: 403 });
  expect(await scraper(metricsToken, { 'x-forwarded-for': '192.0.2.7' }).try('metrics')).toMatchObject({ status: 404 });
  school.server.get(Settings).metricsToken = undefined;
  expect(await scraper('').try('metrics')).toMatchObject({ status: 404 });
  school.server.get(Settings).metricsToken = metricsToken;
});

test('a fault is logged without its message, and once however often it repeats', async () => {
  const lines = await listen('info');
  const fault = Object.assign(new RangeError('Ada wrote\n    at home'), { code: 'E_TEST' });
  for (let count = 0; count < 3; count++) logFault(fault);
  const later = vi.spyOn(Date, 'now').mockReturnValue(Date.now() + 11_000);
  logFault(fault);
  later.mockRestore();
  expect(lines).toMatchObject([{ level: 'error', fault: 'RangeError', code: 'E_TEST' }, { repeats: 2 }]);
  expect(lines[0].frames[0]).toContain('monitoring.test.ts');
  expect(JSON.stringify(lines)).not.toMatch(/Ada|home/);
});

test('a server is not ready without its database or while it drains, and still gives metrics', async () => {
  const probe = school.user();
  expect(await probe.call('ready')).toEqual({ ok: true });
  const lost = vi.spyOn(school.server.get(Database), '$queryRaw').mockRejectedValue(new Error('lost'));
  expect(await probe.try('ready')).toMatchObject({ status: 503, message: expect.stringContaining('database') });
  expect((await scrape()).benchroom_ready).toBe(0);
  lost.mockRestore();
  await school.server.get(Draining).drain(async () => {
    expect(await probe.try('ready')).toMatchObject({ status: 503, message: expect.stringContaining('stopping') });
    expect(await probe.call('health')).toEqual({ ok: true });
  });
});
