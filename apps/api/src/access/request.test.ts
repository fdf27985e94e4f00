import { createServer, IncomingMessage } from 'node:http';
import { describe, expect, test } from 'vitest';
import { TeachersService } from '../accounts/teachers.service';
import { PASSWORD } from '../testing/school';
import { useSchool } from '../testing/use-school';
import { readRange } from './proxies';
import { trustProxies, visitorOf } from './request';

const publicUrl = 'https://bench.school.test';
const MCP_TYPES = { 'content-type': 'application/json', accept: 'application/json, text/event-stream' };
const from = (address, proto = 'https') => ({ 'x-forwarded-for': address, 'x-forwarded-proto': proto });

test.each([
  ['a stranger’s headers change nothing', '10.9.9.9', from('1.2.3.4'), '10.9.9.9', false],
  ['a proxy names its caller', '10.0.0.2', from('1.2.3.4'), '1.2.3.4', true],
  ['what the caller claimed is ignored', '10.0.0.2', from('10.0.0.3, 6.6.6.6, 1.2.3.4'), '1.2.3.4', true],
  ['a chain of proxies is followed', '::ffff:10.0.0.2', from('6.6.6.6,1.2.3.4, 10.0.0.3'), '1.2.3.4', true],
  ['the last word on HTTPS counts', '10.0.0.2', from('1.2.3.4', 'https, http'), '1.2.3.4', false],
  ['a port is no part of a caller', '10.0.0.2', from('1.2.3.4:51000'), '1.2.3.4', true],
  ['an IPv6 network is one caller', '10.0.0.2', from('[2001:db8:1:2:a:b:c:d]:443'), '2001:db8:1:2::/64', true],
  ['nonsense counts as the proxy', '10.0.0.2', from('1.2.3.4, unknown'), '10.0.0.2', true],
])('%s', (_, remoteAddress, headers, address, encrypted) => {
  const server = createServer();
  trustProxies(server, { proxies: ['10.0.0.0/24'], publicUrl });
  for (const event of ['request', 'upgrade']) {
    const request = Object.assign(new IncomingMessage({ remoteAddress }), { headers });
    server.emit(event, request);
    expect(visitorOf(request)).toMatchObject({ address, encrypted, local: false });
  }
});

test('a proxy is an address or a network, and never everyone', () => {
  expect(['127.0.0.1', '::1', '172.16.0.0/12', 'fd00::/8'].filter((text) => !readRange(text))).toEqual([]);
  expect(['', 'caddy', '10.1', '1.2.3.4:80', '1.2.3.4/33', '0.0.0.0/0', '::/0'].filter(readRange)).toEqual([]);
});

describe('behind a proxy on this machine', () => {
  const school = useSchool({ proxies: ['127.0.0.1'], publicUrl });
  const visitor = (address) => school.user({ ...from(address), origin: publicUrl });

  test('a teacher sets up with any server’s link, every link names the public address, and secrets need HTTPS', async () => {
    const { setupUrl, app } = school.server.running;
    expect(setupUrl.split('#')[0]).toBe(`${publicUrl}/setup`);
    await school.server.get(TeachersService).offerSetup();
    const account = { token: setupUrl.split('#')[1], name: 'T', email: 't@example.org', password: PASSWORD };
    const plain = school.user(from('1.2.3.4', 'http'));
    expect(await plain.try('setUp', account)).toMatchObject({ refused: 'insecure_sign_in' });
    const teacher = visitor('1.2.3.4');
    await teacher.call('setUp', account);

    const { classId, code, addAgent } = await school.addClass({ teacher });
    const { room } = await (await teacher.connect(classId)).emitWithAck('class:watch', { classId });
    expect(room).toEqual({ open: true, always: true, reached: true, addresses: [publicUrl] });
    await teacher.call('startClass', { classId });
    expect(app.getHttpServer().address().address).toBe('127.0.0.1');
    expect((await teacher.call('inviteStaff', { classId, kind: 'teacher' })).url).toContain(`${publicUrl}/invited#`);

    const student = visitor('5.6.7.8');
    await student.call('join', { classCode: code, name: 'Ada' });
    expect([...student.cookies.keys()]).toEqual(['__Host-benchroom.student']);
    const { benchId } = await student.call('createBench', { classId, title: 'Free' });
    await student.enter(benchId, 'code');
    expect((await student.call('createShare', { benchId, role: 'viewer' })).url).toContain(`${publicUrl}/share#`);
    student.extraHeaders.origin = 'http://bench.school.test';
    expect(await student.try('me')).toMatchObject({ refused: 'foreign_origin' });

    const { token } = (await addAgent()).grant;
    const ping = (proto) =>
      fetch(`${school.url}/mcp`, {
        method: 'POST',
        headers: { ...from('5.6.7.8', proto), ...MCP_TYPES, authorization: `Bearer ${token}` },
        body: '{"jsonrpc":"2.0","id":1,"method":"ping"}',
      });
    expect((await ping('https')).status).toBe(200);
    expect(await (await ping('http')).json()).toMatchObject({ refused: 'insecure_token' });
  });

  test('one caller’s wrong guesses do not stop another', async () => {
    const guess = async (address) => (await visitor(address).try('findClass', { classCode: 'AAAAAA' })).refused;
    const replies = await Promise.all(Array.from({ length: 61 }, (_, index) => guess(`6.6.6.${index}, 9.9.9.9`)));
    expect(replies).toContain('too_fast');
    expect(await guess('9.9.9.8')).toBe('no_such_class');
  });
});
