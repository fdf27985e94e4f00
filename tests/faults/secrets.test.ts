import { once } from 'node:events';
import { openSync, readFileSync, writeFileSync } from 'node:fs';
import { connect } from 'node:net';
import { join } from 'node:path';
import { connectAgent, newWhereabouts, onPostgres, User } from '@benchroom/api/testing';
import { expect, onTestFinished, test } from 'vitest';
import { openEmbedded } from '../../apps/api/src/storage/embedded';
import { codeSocket, eventSocket } from '../../apps/api/src/testing/raw-sockets';
import { serve } from '../browser/support/serve';

/** In all that people write here. With `FAILS` too, the database refuses the row and quotes it. */
const MARK = 'zebra';
const FAILS = `${MARK}fails`;
const FAILING = ['Entry', 'Person', 'Class', 'AgentCall', 'Bench']
  .map((table) => `CREATE TRIGGER failing BEFORE INSERT ON "${table}" FOR EACH ROW EXECUTE FUNCTION failing();`)
  .join('');
const FAIL = `CREATE FUNCTION failing() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
  IF NEW::text LIKE '%${FAILS}%' THEN RAISE EXCEPTION E'cannot store\\n    at %', NEW::text; END IF; RETURN NEW; END $$;`;

/** A worker whose result holds the mark of a crash dies, and says what it was working on. */
const CRASHING = `const { isMainThread, MessagePort } = require('node:worker_threads');
const post = MessagePort.prototype.postMessage;
if (!isMainThread) MessagePort.prototype.postMessage = function (message, ...rest) {
  globalThis.crashed ||= JSON.stringify(message?.result ?? '').includes('${MARK}crash');
  if (globalThis.crashed && message?.taskId !== undefined) throw new Error('${MARK}crash');
  return post.call(this, message, ...rest);
};`;

async function makeFailing({ databaseUrl, dataFolder }) {
  if (databaseUrl) return onPostgres(databaseUrl, FAIL + FAILING);
  const database = await openEmbedded(dataFolder);
  await database.exec(FAIL + FAILING).finally(() => database.close());
}

test('a server that logs all it can prints no secret and nothing that anyone wrote, whatever goes wrong', async () => {
  const { remove, ...where } = await newWhereabouts(process.env.BENCHROOM_TEST_POSTGRES);
  const { dataFolder, databaseUrl } = where;
  // The tables must be there first.
  await (await serve(dataFolder, 0, { databaseUrl })).stop();
  await makeFailing(where);
  const [logFile, preload] = [join(dataFolder, 'errors.log'), join(dataFolder, 'crashing.cjs')];
  writeFileSync(preload, CRASHING);
  const env = { BENCHROOM_LOG_LEVEL: 'debug', NODE_OPTIONS: `--require ${preload}` };
  const server = await serve(dataFolder, 0, { databaseUrl, faults: openSync(logFile, 'w'), env });
  const [teacher, ada] = [new User(server.url), new User(server.url)];
  onTestFinished(() => server.stop('SIGKILL').then(remove));

  await expect.poll(server.printed).toMatch(/setup#\S+\n/);
  const account = { name: `Mr ${MARK}`, email: `${MARK}@example.org`, password: `${MARK} battery staple` };
  await teacher.call('setUp', { token: /setup#(\S+)/.exec(server.printed())[1], ...account });
  const { id: classId, code: classCode } = await teacher.call('createClass', { name: MARK });
  const { personalCode } = await ada.call('join', { classCode, name: `Ada ${MARK}` });
  const { benchId } = Object.assign(ada, await ada.call('createBench', { classId, title: MARK }));
  const { token: shareToken } = await ada.call('createShare', { benchId, role: 'viewer' });
  const { token } = await teacher.call('createGrant', { classId, name: MARK, scopes: ['read', 'hint'] });
  const agent = await connectAgent(`${server.url}/mcp`, token);
  await ada.type(benchId, `void setup() { ${MARK}; }`);
  await ada.try('runTest', { benchId });

  const stranger = new User(server.url, {
    cookie: `benchroom.student=${MARK}; benchroom.session_token=${MARK}.${MARK}`,
  });
  await stranger.try('signIn', { ...account, password: `wrong ${MARK}` });
  await connectAgent(`${server.url}/mcp`, MARK).catch(() => {});
  for (const path of [
    `/api/benches/${benchId}/help`,
    '/mcp',
    '/api/oauth/register',
    '/api/oauth/token',
    `/api/%E0${MARK}`,
    '/api/class-imports',
  ])
    for (const body of [`{"${MARK}`, `{"jsonrpc":"2.0","id":"${MARK}","method":"tools/call","params":"${MARK}"}`]) {
      const headers = {
        ...teacher.headers,
        authorization: `Bearer ${token}`,
        'content-type': 'application/json',
        accept: 'application/json, text/event-stream',
      };
      await (await fetch(`${server.url}${path}?${MARK}`, { method: 'POST', headers, body })).text();
    }
  await once(connect(server.port, '127.0.0.1').resume().end(`${MARK} /${MARK}\r\n\r\n`), 'close');
  for (const [open, frame] of [
    [eventSocket, `42["${MARK}`],
    [codeSocket, Buffer.from(`\x01\x0a\x01\x01\x01\x06{${MARK}`)],
  ]) {
    const socket = await open(ada, classId);
    socket.send(frame);
    await once(socket, 'close');
  }

  const failures = [
    await stranger.try('join', { classCode, name: FAILS }),
    await teacher.try('createClass', { name: FAILS }),
    await ada.try('createBench', { classId, title: FAILS }),
    await ada.try('askForHelp', { benchId, note: FAILS }),
    await agent.use('send_hint', { bench_id: benchId, text: FAILS }).catch(() => ({ refused: 'server_error' })),
  ];
  await ada.type(benchId, `void setup() { ${MARK}crash; }`);
  failures.push(await ada.try('runTest', { benchId }));
  expect(failures.map(({ refused }) => refused)).toEqual(
    failures.map(() => expect.stringMatching(/^(server_error|not_saved)$/)),
  );
  expect(await ada.try('health')).toEqual({ ok: true });

  ada.close();
  await server.stop();
  const log = readFileSync(logFile, 'utf8');
  expect(log).toMatch(/"fault"/);
  const cookies = [...ada.cookies.values(), ...teacher.cookies.values()].map((value) => value.split('.')[0]);
  const secrets = [MARK, classCode, personalCode, shareToken, token, ...cookies];
  const lines = (server.printed() + log).split('\n');
  expect(lines.filter((line) => secrets.some((secret) => line.includes(secret)))).toEqual([]);
}, 180_000);
