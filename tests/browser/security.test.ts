import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { expect, onTestFinished, test, vi } from 'vitest';
import { Doorman } from '../../apps/api/src/access/doorman';
import { useClassroom, violations } from './support';

const room = useClassroom();

/** Another program on the teacher's machine. To the browser it is the same site, so cookies go along. */
async function neighbour() {
  const asked = [];
  const server = createServer((request, response) => {
    asked.push(request.url);
    response
      .writeHead(200, {
        'Content-Type': request.url.endsWith('.js') ? 'text/javascript' : 'text/html',
        'Access-Control-Allow-Origin': '*',
      })
      .end();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close().closeAllConnections());
  return { url: `http://127.0.0.1:${server.address().port}`, asked };
}

test('a page on another port can neither act nor read nor listen as the teacher or a student', async () => {
  const { teacher, classId, code, addStudent } = await room.school.addClass();
  const [ada, other, { url }] = [await addStudent(), await neighbour(), room.school];
  const { rooms } = await ada.call('getBench', { benchId: ada.benchId });
  const identified = vi.spyOn(room.school.server.get(Doorman), 'identify');
  onTestFinished(() => identified.mockRestore());

  for (const [user, door, body] of [
    [ada, '/api/join/return', { classCode: code, name: ada.name, personalCode: ada.personalCode }],
    [teacher, '/api/sign-in', teacher.account],
  ]) {
    const page = await room.chrome.newPage();
    await page.goto(`${url}/api/health`);
    await page.context().request.post(url + door, { data: body });
    const cookies = await page.context().cookies();
    expect(cookies.map(({ httpOnly, sameSite }) => httpOnly && sameSite !== 'None')).toEqual(
      user === ada ? [true] : [true, true],
    );
    expect(await page.evaluate(() => document.cookie)).toBe('');

    await page.goto(other.url);
    identified.mockClear();
    const paths = {
      read: `/api/benches/${ada.benchId}`,
      write: user === ada ? `/api/benches/${ada.benchId}/help` : `/api/classes/${classId}/code`,
    };
    const sockets = {
      events: `/socket.io/?EIO=4&transport=websocket&class=${classId}`,
      code: `/sync/${classId}/${ada.benchId}/${rooms.code}`,
    };
    const outcome = await page.evaluate(
      async ({ url, paths, sockets }) => {
        const loaded = (tag, fields) =>
          new Promise((done) =>
            document.body.append(Object.assign(document.createElement(tag), fields, { onload: done, onerror: done })),
          );
        const open = (path) => new WebSocket(url.replace('http', 'ws') + path);
        await fetch(url + paths.write, { method: 'POST', mode: 'no-cors', credentials: 'include', body: '{}' }).catch(
          () => {},
        );
        await loaded('img', { src: url + paths.read });
        await loaded('iframe', { src: `${url}/teach`, name: 'framed' });
        await loaded('iframe', { name: 'target' });
        const form = Object.assign(document.createElement('form'), {
          method: 'POST',
          action: url + paths.write,
          target: 'target',
        });
        await new Promise((done) => {
          document.querySelector('[name=target]').onload = done;
          document.body.appendChild(form).submit();
        });
        return {
          read: await fetch(url + paths.read, { credentials: 'include' }).catch(() => 'blocked'),
          code: await new Promise((done) => (open(sockets.code).onclose = ({ reason }) => done(reason))),
          events: await new Promise((done) => {
            const socket = open(sockets.events);
            socket.onmessage = ({ data }) => (data.startsWith('0') ? socket.send('40') : done(data));
          }),
        };
      },
      { url, paths, sockets },
    );
    expect(outcome).toEqual({
      read: 'blocked',
      code: 'foreign_origin',
      events: expect.stringContaining('foreign_origin'),
    });
    expect(page.frame('framed').url()).not.toContain(url);
    expect(identified).not.toHaveBeenCalled();

    // The same requests work from Benchroom's own page.
    await page.goto(`${url}/`);
    expect(await page.evaluate(async (path) => (await fetch(path, { method: 'POST' })).status, paths.write)).toBe(200);
    await page.context().close();
  }
});

test('neither the page nor its workers run or reach anything from elsewhere', async () => {
  const [other, { url }] = [await neighbour(), room.school];
  const page = await room.chrome.newPage();
  await page.goto(`${url}/`);
  // A reply of "not modified" replaces the stored policy too.
  await page.reload();
  await page.getByRole('heading').first().waitFor();
  // Zod is kept from trying eval without being loaded for it.
  const loaded = await page.evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name));
  const scripts = loaded.map((name) => new URL(name).pathname).filter((path) => path.endsWith('.js'));
  expect(scripts).not.toEqual([]);
  expect(scripts.filter((path) => readFileSync(`apps/web/dist${path}`, 'utf8').includes('._zod'))).toEqual([]);
  const workers = readdirSync('apps/web/dist/_app/immutable/workers').filter((name) => /^simulation.*\.js$/.test(name));
  const started = page.waitForEvent('worker');
  await page.evaluate(
    (path) => void (window.kept = new Worker(path, { type: 'module' })),
    `/_app/immutable/workers/${workers[0]}`,
  );

  const tryToLeave = async (away) => {
    const attempts = [() => fetch(away), () => import(`${away}/module.js`), () => new Function('return 1')()];
    // A debugger may evaluate text, but only until its own call has returned.
    await new Promise((later) => setTimeout(later));
    const outcomes = await Promise.allSettled(attempts.map(async (attempt) => attempt()));
    return [...outcomes.map(({ status }) => status), (await fetch('/api/health')).status];
  };
  // As text, or the test runner would rewrite the import.
  const source = `(${String(tryToLeave).replace(/__vite_ssr_dynamic_import__/, 'import')})(${JSON.stringify(other.url)})`;
  for (const place of [page, await started])
    expect(await place.evaluate(source)).toEqual(['rejected', 'rejected', 'rejected', 200]);

  const ran = await page.evaluate(async (away) => {
    document.body.append(Object.assign(document.createElement('script'), { text: 'window.ran = true' }));
    document.body.insertAdjacentHTML('beforeend', `<img id="bait" src="${away}/a.png" onerror="window.ran = true">`);
    await new Promise((done) => document.querySelector('#bait').addEventListener('error', done));
    return window.ran;
  }, other.url);
  expect([ran, other.asked]).toEqual([undefined, []]);

  const policyOf = async (path) => (await fetch(url + path)).headers.get('content-security-policy');
  for (const path of [
    '/service-worker.js',
    '/api/health',
    '/api/nothing',
    '/mcp',
    '/_app/version.json',
    '/nothing.svg',
  ])
    expect([path, await policyOf(path)]).toEqual([path, expect.stringContaining("default-src 'none'")]);
});

test('a teacher finds one student in a flood of requests, and clears out made-up names', async () => {
  const { teacher, classId, code: classCode, addStudent } = await room.school.addClass();
  await addStudent();
  const stranger = () => room.school.user();
  for (let n = 0; n < 6; n++) await stranger().call('join', { classCode, name: `Nobody ${n}` });
  for (let n = 0; n < 45; n++) await stranger().call('askReadmission', { classCode, name: 'Ada' });
  const { match, ticket } = await stranger().call('askReadmission', { classCode, name: 'Ada' });

  const page = await room.chrome.open(teacher, `/teach/${classId}/people`);
  const press = (name) => page.getByRole('button', { name }).click();
  await page.getByText('46 requests to come in').waitFor();
  await page.getByLabel('Number on their screen').fill(match);
  await page.getByText(match, { exact: true }).waitFor();
  expect(await violations(page)).toEqual([]);
  await press('Let Ada in');
  await page.getByText('45 requests to come in').waitFor();
  await press('Decline all');
  expect(await stranger().call('claimReadmission', { classCode, ticket })).toMatchObject({ state: 'admitted' });

  await press('Clear out names');
  await press('Tick those who opened no bench (6)');
  expect(await violations(page)).toEqual([]);
  await press('Take out 6 names');
  await page.getByText('6 erased, 0 removed.').waitFor();
  expect((await teacher.call('listStudents', { classId })).students).toHaveLength(1);
});
