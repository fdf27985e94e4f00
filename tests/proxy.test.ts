// infra/Caddyfile itself, in front of the built server's processes. Caddy signs its own certificate, on loopback.
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join, resolve } from 'node:path';
import tls from 'node:tls';
import { promisify } from 'node:util';
import { connectAgent, lessonData, newWhereabouts, PASSWORD, User } from '@benchroom/api/testing';
import { TEST_CACHE_FOLDER } from '@benchroom/toolchain/testing';
import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { serve } from './browser/support/serve';
import { freePort } from './faults/cluster';

const TOKEN = 'the-metrics-token-of-this-test-alone';
const postgres = process.env.BENCHROOM_TEST_POSTGRES;

const closers = [];
let url, where, env, servers, home, teacher, classId, classCode, ada, benchId;
let proxyLog = '';
const authority = () => join(home, 'caddy/pki/authorities/local/root.crt');

function user(headers = {}) {
  const one = new User(url, { origin: url, ...headers });
  closers.push(() => one.close());
  return one;
}

function startProxy() {
  home = mkdtempSync(join(tmpdir(), 'benchroom-caddy-'));
  const caddy = spawn('caddy', ['run', '--config', 'infra/Caddyfile'], {
    stdio: ['ignore', 'ignore', 'pipe'],
    env: {
      PATH: [resolve('.cache/programs/caddy/bin'), process.env.PATH].join(delimiter),
      HOME: home,
      XDG_DATA_HOME: home,
      BENCHROOM_URL: url,
      PROXY_SERVERS: servers.map(({ port }) => `127.0.0.1:${port}`).join(' '),
      PROXY_TLS: 'tls internal',
      PROXY_OPTIONS: 'local_certs\ndefault_bind 127.0.0.1\nauto_https disable_redirects',
    },
  });
  caddy.stderr.on('data', (text) => (proxyLog += text));
  const exited = once(caddy, 'exit');
  closers.push(async () => {
    caddy.kill('SIGKILL');
    await exited.finally(() => rmSync(home, { recursive: true }));
  });
  return once(caddy, 'spawn');
}

beforeAll(async () => {
  // Node 20 has no other way to add an authority to a running process.
  const { createSecureContext } = tls;
  const trust = vi.spyOn(tls, 'createSecureContext');
  trust.mockImplementation((options) => createSecureContext({ ...options, ca: readFileSync(authority()) }));
  closers.push(() => trust.mockRestore());
  url = `https://127.0.0.1:${await freePort()}`;
  where = await newWhereabouts(postgres);
  closers.push(where.remove);
  env = {
    BENCHROOM_URL: url,
    BENCHROOM_PROXIES: '127.0.0.1',
    BENCHROOM_METRICS_TOKEN: TOKEN,
  };
  const start = async () => {
    const server = await serve(where.dataFolder, 0, { databaseUrl: where.databaseUrl, env });
    closers.push(() => server.stop('SIGKILL'));
    return server;
  };
  servers = await Promise.all(postgres ? [start(), start()] : [start()]);
  await startProxy();
  await vi.waitFor(() => user().call('ready'), { timeout: 30_000 });
});

afterAll(async () => {
  for (const close of closers.reverse()) await close();
});

test('a teacher sets up and signs in, a student joins, and both sockets and MCP pass', async () => {
  const account = { email: 'teacher@example.org', password: PASSWORD };
  await expect.poll(servers[0].printed).toContain(`${url}/setup#`);
  await user().call('setUp', { token: /\/setup#(\S+)/.exec(servers[0].printed())[1], name: 'Teacher', ...account });
  teacher = user();
  await teacher.call('signIn', account);
  ({ id: classId, code: classCode } = await teacher.call('createClass', { name: 'Class', lessonId: 'breathing-lamp' }));
  const { room } = await (await teacher.connect(classId)).emitWithAck('class:watch', { classId });
  expect(room).toMatchObject({ always: true, addresses: [url] });

  // Nobody has started the class, as at night. What a caller claims about itself does not pass the proxy.
  ada = user({ 'x-forwarded-proto': 'http' });
  await ada.call('join', { classCode, name: 'Ada' });
  expect([...ada.cookies.keys()]).toEqual(['__Host-benchroom.student']);
  ({ benchId } = await ada.call('openLesson', { classId, lessonId: 'breathing-lamp' }));
  const operation = { op: 'edit', commands: lessonData().commands };
  const socket = await ada.connect(classId);
  const ack = await socket.emitWithAck('bench:operate', { benchId, client: ada.client, counter: 1, operation });
  expect(ack).toMatchObject({ seq: expect.any(Number) });
  await ada.type(benchId, '// at home');

  const { token } = await teacher.call('createGrant', { classId, name: 'Robo', scopes: ['read'] });
  const agent = await connectAgent(`${url}/mcp`, token);
  closers.push(() => agent.close());
  // Once through each server.
  for (let turn = 0; turn < servers.length; turn++)
    expect((await agent.use('read_code', { bench_id: benchId })).code).toContain('// at home');
  expect(await (await fetch(`${url}/.well-known/oauth-authorization-server`)).json()).toMatchObject({ issuer: url });
});

test('metrics are served by each process and never through the proxy', async () => {
  const scrape = async (address) => (await fetch(address, { headers: { authorization: `Bearer ${TOKEN}` } })).status;
  for (const path of ['/api/metrics', '/api/Metrics/', '/api/%6detrics']) expect(await scrape(url + path)).toBe(404);
  for (const server of servers) expect(await scrape(`${server.url}/api/metrics`)).toBe(200);
});

test('doctor finds the running server, and trusts the public address', async () => {
  const { stdout } = await promisify(execFile)(process.execPath, ['apps/cli/dist/main.js', 'doctor', '--json'], {
    env: {
      ...env,
      PATH: process.env.PATH,
      PORT: String(servers[0].port),
      DATABASE_URL: where.databaseUrl,
      BENCHROOM_DATA: where.dataFolder,
      BENCHROOM_TOOLCHAIN_CACHE: TEST_CACHE_FOLDER,
      NODE_EXTRA_CA_CERTS: authority(),
    },
  });
  expect(JSON.parse(stdout).checks).toEqual(
    expect.arrayContaining([
      { check: 'server', state: 'ok', message: expect.stringContaining('is ready') },
      { check: 'address', state: 'ok', message: expect.stringContaining('teachers can sign in') },
    ]),
  );
});

test.skipIf(!postgres)('when the class’s server is killed, its work is back at the same address', async () => {
  const before = await ada.call('getContent', { benchId });
  const holds = async (server) => {
    const metrics = await new User(server.url, { authorization: `Bearer ${TOKEN}` }).try('metrics');
    return /^benchroom_benches 1$/m.test(metrics);
  };
  await servers[(await Promise.all(servers.map(holds))).indexOf(true)].stop('SIGKILL');
  await expect.poll(() => ada.try('getContent', { benchId })).toEqual(before);
  await ada.type(benchId, '// and on');
  expect(await (await teacher.connect(classId)).emitWithAck('class:watch', { classId })).toHaveProperty('tiles');
  expect([benchId, classId, classCode].filter((secret) => proxyLog.includes(secret))).toEqual([]);
});
