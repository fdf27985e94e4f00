import { once } from 'node:events';
import { readFileSync, statSync, writeFileSync } from 'node:fs';
import { request as plainRequest } from 'node:http';
import { request as secureRequest } from 'node:https';
import { join } from 'node:path';
import { checkServerIdentity, connect, createServer } from 'node:tls';
import { expect, onTestFinished, test, vi } from 'vitest';
import { useSchool } from '../testing/use-school';
import { Authority } from './authority';
import { generatedCertificates, givenCertificates } from './certificates';
import { Https } from './https';

const school = useSchool({ https: {} });
const fileOf = (name) => join(school.server.settings.dataFolder, 'https', name);
const ca = () => readFileSync(fileOf('benchroom-ca.crt'), 'utf8');
const authority = () => Authority.read(readFileSync(fileOf('authority-key.pem'), 'utf8'));

/** A request over loopback that the server takes for one from the classroom to `address`. */
async function fromClassroom(send, address, path, { body = undefined, ...options } = {}) {
  const server = school.server.running.app.getHttpServer();
  server.prependOnceListener('connection', (socket) =>
    Object.defineProperties(socket, { remoteAddress: { value: '192.168.1.77' }, localAddress: { value: address } }),
  );
  const request = send({
    host: '127.0.0.1',
    port: server.address().port,
    path,
    agent: false,
    ca: ca(),
    checkServerIdentity: (_, certificate) => checkServerIdentity(address, certificate),
    ...(body && { method: 'POST', headers: { 'content-type': 'application/json', host: address } }),
    ...options,
  });
  const [response] = await once(request.end(JSON.stringify(body)), 'response');
  return { status: response.statusCode, headers: response.headers, text: (await response.toArray()).join('') };
}

test('one installed certificate serves each day’s address, also after a restart', async () => {
  const installed = ca();
  expect((await fromClassroom(secureRequest, '192.168.1.20', '/api/health')).status).toBe(200);
  await school.server.restart();
  expect((await fromClassroom(secureRequest, '10.4.0.9', '/api/health', { ca: installed })).status).toBe(200);
  expect(installed).not.toContain('KEY');
  expect(statSync(fileOf('authority-key.pem')).mode & 0o077).toBe(0);
  expect(school.server.get(Https).origins(['8.8.8.8', '10.4.0.9'], 4280)).toEqual(['https://10.4.0.9:4280']);
});

test.each([
  ['ip', '172.20.1.1', true],
  ['dns', 'bank.example', false],
  ['ip', '203.0.113.5', false],
  ['ip', '2001:db8::1', false],
])('a client that trusts it believes a certificate for the %s %s: %s', async (type, value, believed) => {
  const server = createServer(await (await authority()).issue([{ type, value }]), (socket) => socket.end());
  onTestFinished(() => server.close());
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const options = { ca: ca(), rejectUnauthorized: false, checkServerIdentity: () => undefined };
  const client = connect(server.address().port, '127.0.0.1', options);
  await once(client, 'secureConnect');
  client.destroy();
  expect(client.authorized).toBe(believed);
});

test('cookies are secure, and a teacher may sign in from another device', async () => {
  const { code, teacher } = await school.addClass();
  const post = (path, body) => fromClassroom(secureRequest, '192.168.1.20', path, { body });
  const joined = await post('/api/join', { classCode: code, name: 'Ada' });
  expect(joined.headers['set-cookie']).toEqual([expect.stringMatching(/^__Host-benchroom\.student=.*; Secure/)]);
  const signedIn = await post('/api/sign-in', teacher.account);
  expect(signedIn.headers['set-cookie']).toEqual(Array(2).fill(expect.stringMatching(/; Secure/)));
});

test('plain HTTP from the classroom gets only the way to HTTPS, and the certificate', async () => {
  const { port } = school.server.running.room;
  const get = (path, options) => fromClassroom(plainRequest, '192.168.1.20', path, options);
  const location = `https://192.168.1.20:${port}/join/ABC?x=1`;
  expect(await get('/join/ABC?x=1')).toMatchObject({ status: 302, headers: { location } });
  const upgrade = { connection: 'upgrade', upgrade: 'websocket' };
  expect((await get('/socket.io/', { headers: upgrade })).status).toBe(302);
  expect((await get('/benchroom-ca.crt')).text).toBe(ca());
});

test('a school’s own certificate gives the links their name, a useless one says why, and a renewal is taken up', async () => {
  async function own(name) {
    const pair = await (await authority()).issue([{ type: 'dns', value: name }]);
    for (const part of ['cert', 'key']) writeFileSync(fileOf(`${name}.${part}`), pair[part]);
    return { cert: fileOf(`${name}.cert`), key: fileOf(`${name}.key`) };
  }
  const hostsOf = async ({ host = undefined, ...files }) => (await givenCertificates(files, host)).hosts(['10.0.0.5']);
  const [named, wild] = [await own('lab.school.test'), await own('*.school.test')];
  expect(await hostsOf(named)).toEqual(['lab.school.test']);
  await expect(hostsOf({ ...wild, host: 'room4.school.test' })).resolves.toEqual([]);
  await expect(hostsOf(wild)).rejects.toThrow('--public-url');
  await expect(hostsOf({ ...named, host: 'other.test' })).rejects.toThrow('is not for other.test');
  await expect(hostsOf({ ...named, key: wild.key })).rejects.toThrow('must be a PEM certificate and its key');
  await expect(hostsOf({ ...named, key: fileOf('absent') })).rejects.toThrow('Cannot read');

  const served = await givenCertificates(named);
  const first = await served.pairFor('');
  await own('lab.school.test');
  const later = vi.spyOn(Date, 'now').mockReturnValue(Date.now() + 3_600_000);
  const renewed = await served.pairFor('').finally(() => later.mockRestore());
  expect([renewed.cert === first.cert, renewed.cert]).toEqual([false, readFileSync(named.cert, 'utf8')]);
});

test('a damaged key is reported and never replaced', async () => {
  writeFileSync(fileOf('authority-key.pem'), 'oops');
  await expect(generatedCertificates(school.server.settings.dataFolder)).rejects.toThrow('is damaged');
  expect(readFileSync(fileOf('authority-key.pem'), 'utf8')).toBe('oops');
});
