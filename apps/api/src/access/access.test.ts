import { request } from 'node:http';
import { EVENTS, LIMITS, REST } from '@benchroom/protocol';
import { ModulesContainer } from '@nestjs/core';
import { beforeAll, describe, expect, test } from 'vitest';
import { Tools } from '../agents/tools/tools';
import { isServedInArchive } from '../people/archive';
import { SyncGateway } from '../sync/sync.gateway';
import { share } from '../testing';
import { lastHeard, led, partIds, useSchool } from '../testing/use-school';
import { Access } from './access.service';
import { ROUTE } from './route';
import { isBenchRule, isCallerRule, isClassRule } from './rules';

const school = useSchool();
const isRule = (rule) => isCallerRule(rule) || isClassRule(rule) || isBenchRule(rule);

/** Every handler that Nest routes to, with what it declares. */
function routes() {
  const controllers = [...school.server.get(ModulesContainer).values()].flatMap((module) => [
    ...module.controllers.values(),
  ]);
  return controllers
    .flatMap(({ metatype }) => Object.values(Object.getOwnPropertyDescriptors(metatype.prototype)))
    .filter(
      ({ value }) => value && value.name !== value.prototype?.constructor.name && Reflect.hasMetadata('path', value),
    )
    .map(({ value }) => ({ path: Reflect.getMetadata('path', value), ...Reflect.getMetadata(ROUTE, value) }))
    .map((route) => ({ ...route, name: Object.keys(REST).find((name) => REST[name] === route.endpoint) }));
}

describe('every way in declares its access rule', () => {
  test('routes', () => {
    const served = school.server.running.app
      .getHttpAdapter()
      .getInstance()
      .router.stack.filter((layer) => layer.route);
    expect(
      routes()
        .map(({ path }) => path)
        .sort(),
    ).toEqual(served.map(({ route }) => route.path).sort());
    expect(routes().filter(({ rule }) => !isRule(rule))).toEqual([]);
    expect(
      routes()
        .flatMap(({ name }) => name ?? [])
        .sort(),
    ).toEqual(Object.keys(REST).sort());
  });

  test('only these routes are public', () => {
    const open = routes().filter(({ rule }) => rule === 'public');
    expect(open.map(({ name, path }) => name ?? path).sort()).toEqual([
      '/.well-known/oauth-authorization-server',
      '/.well-known/oauth-protected-resource{/mcp}',
      '/api/oauth/register',
      '/api/oauth/token',
      'acceptInvitation',
      'askReadmission',
      'claimReadmission',
      'findClass',
      'health',
      'join',
      'lessonSchema',
      'me',
      'metrics',
      'openApi',
      'readInvitation',
      'ready',
      'redeemShare',
      'rejoin',
      'setUp',
      'signIn',
      'signInToDemo',
      'signOut',
      'withdrawReadmission',
    ]);
  });

  test('a route that names a bench or a class has a rule about it', () => {
    expect(routes().filter(({ path, rule }) => path.includes(':benchId') !== isBenchRule(rule))).toEqual([]);
    expect(routes().filter(({ path, rule }) => path.includes(':classId') !== isClassRule(rule))).toEqual([]);
  });

  test('socket events', () => {
    const { handlers } = school.server.get(SyncGateway);
    expect(Object.keys(handlers).sort()).toEqual(Object.keys(EVENTS).sort());
    expect(Object.values(handlers).filter(({ rule }) => !isBenchRule(rule) && !isClassRule(rule))).toEqual([]);
  });

  test('tools', () => {
    const { all } = school.server.get(Tools);
    expect(all.map(({ name }) => name)).toContain('send_hint');
    expect(all.filter(({ rule }) => !isRule(rule) || rule === 'public')).toEqual([]);
    expect(all.filter(({ schema, rule }) => isBenchRule(rule) && !('bench_id' in schema.shape))).toEqual([]);
  });

  test('a rule that does not exist lets nobody in', async () => {
    const teacher = { kind: 'teacher', userId: 'u', credential: 'c', expiresAt: Infinity };
    for (const rule of [undefined, 'admin', 'constructor']) {
      await expect(school.server.get(Access).admit(teacher, rule)).rejects.toThrow('forbidden');
    }
  });
});

describe('who gets through', () => {
  let room, ada, target;
  beforeAll(async () => {
    room = await school.addClass();
    ada = await room.addStudent();
    target = {
      classId: room.classId,
      benchId: ada.benchId,
      lessonId: 'breathing-lamp',
      id: ada.id,
      seq: 1,
      name: 'Servo',
    };
  });

  const paramsOf = (path, ids) => Object.fromEntries(Object.entries(ids).filter(([key]) => path.includes(`:${key}`)));

  async function allowed(user, which, ids = target) {
    const names = [];
    for (const { name, path, rule } of routes().filter((route) => route.name && which(route.rule))) {
      const { status } = await user.try(name, paramsOf(path, ids));
      if (![401, 403, 404].includes(status)) names.push(rule);
    }
    return [...new Set(names)].sort();
  }
  const targeted = (rule) => isClassRule(rule) || isBenchRule(rule);

  test('nobody without a session, nor an agent’s token outside /mcp', async () => {
    const { grant } = await room.addAgent();
    for (const user of [school.user(), school.user({ authorization: `Bearer ${grant.token}` })]) {
      expect(await allowed(user, (rule) => rule !== 'public')).toEqual([]);
      await expect(user.connect(room.classId)).rejects.toMatchObject({ refused: 'signed_out' });
    }
  });

  test('neither the teacher nor a student of another class', async () => {
    const other = await school.addClass({ teacher: await school.addTeacher() });
    for (const user of [other.teacher, await other.addStudent()]) {
      expect(await allowed(user, targeted)).toEqual([]);
      await expect(user.connect(room.classId)).rejects.toMatchObject({ refused: 'not_found' });
      const socket = await user.connect(other.classId);
      expect(await socket.emitWithAck('bench:open', { benchId: ada.benchId })).toMatchObject({ refused: 'not_found' });
      expect(await socket.emitWithAck('class:watch', { classId: room.classId })).toMatchObject({
        refused: 'not_found',
      });
    }
  });

  test('another class’s people stay out of reach through one’s own class', async () => {
    const own = await school.addClass({ teacher: await school.addTeacher() });
    const [{ id: mine }, { classId }] = [await own.addStudent(), own];
    const { id: assistant } = await room.teacher.call('addAssistant', { classId: room.classId, name: 'Sam' });
    const { id: invitation } = await room.teacher.call('inviteStaff', { classId: room.classId, kind: 'teacher' });
    const bodies = { renameStudent: { name: 'Eve' }, mergeStudent: { into: mine } };
    const tries = [
      ['mergeStudent', { id: mine, into: ada.id }],
      ['pairStudents', { pairs: [[mine, ada.id]] }],
      ['makeJoinCards', { ids: [ada.id] }],
      ...routes()
        .filter(({ path }) => /:classId.*:id\b/.test(path))
        .flatMap(({ name }) => [ada.id, assistant, invitation].map((id) => [name, { ...target, id, ...bodies[name] }])),
    ];
    for (const [name, input] of tries) {
      const sent = Object.entries({ ...input, classId }).filter(([key]) => key in REST[name].input.shape);
      const { refused } = await own.teacher.try(name, Object.fromEntries(sent));
      expect([name, refused]).toEqual([name, expect.stringMatching(/^(not_found|invalid_input)$/)]);
    }
  });

  test('a human TA watches and helps, with an account or for the day, and in that class alone', async () => {
    const own = await school.addClass({ teacher: await school.addTeacher() });
    const [student, sam, phone] = [await own.addStudent(), await own.addStaff('assistant'), school.user()];
    const { token } = await own.teacher.call('inviteForDay', { classId: own.classId, id: sam.id });
    await phone.call('acceptInvitation', { token });
    const there = { ...target, classId: own.classId, benchId: student.benchId, id: student.id };
    const reference = await own.teacher.call('createBench', { classId: own.classId, title: 'Reference' });
    for (const user of [sam, phone]) {
      expect(await allowed(user, (rule) => targeted(rule) || rule === 'teacher', there)).toEqual([
        'bench:edit',
        'bench:hint',
        'bench:look',
        'bench:read',
        'bench:replay',
        'class:assist',
        'class:enter',
        'class:study',
      ]);
      expect(await allowed(user, targeted)).toEqual([]);
      expect(await allowed(user, isBenchRule, { ...there, ...reference })).toEqual([]);
    }
  });

  test('an archived class refuses every change but those that take access away', async () => {
    const own = await school.addClass();
    const student = await own.addStudent();
    await own.teacher.call('updateClass', { classId: own.classId, archived: true });
    const there = { ...target, classId: own.classId, benchId: student.benchId, id: 'nobody' };
    const changes = routes().filter(({ endpoint, rule }) => endpoint && targeted(rule) && !isServedInArchive(endpoint));
    for (const { name, path } of changes) {
      const replies = await Promise.all([own.teacher, student].map((user) => user.try(name, paramsOf(path, there))));
      expect([name, replies.map(({ refused }) => refused).sort()[0]]).toEqual([name, 'archived']);
    }
  });

  test('a classmate reaches the lessons, and the bench only by its link', async () => {
    const ben = await room.addStudent('Ben');
    expect(await allowed(ben, (rule) => targeted(rule) || rule === 'teacher')).toEqual(['class:enter', 'class:study']);
    await share(ada, 'viewer', ben);
    expect(await allowed(ben, isBenchRule)).toEqual(['bench:read']);
  });

  test('a view-only link cannot write, whatever the client sends', async () => {
    const cem = await room.addStudent('Cem');
    await share(ada, 'viewer', cem);
    const before = await ada.call('getContent', { benchId: ada.benchId });
    const socket = await cem.connect(room.classId);
    const edit = { benchId: ada.benchId, client: 'c', counter: 1, operation: { op: 'edit', commands: [led()] } };
    expect(await socket.emitWithAck('bench:operate', edit)).toMatchObject({ refused: 'forbidden' });

    const [code, wiring] = [await cem.enter(ada.benchId, 'code'), await cem.enter(ada.benchId, 'wiring')];
    code.text().insert(0, 'oops');
    wiring.doc.getMap('parts').delete('uno');
    expect([await code.closed, await wiring.closed]).toEqual([4403, 4403]);
    expect(await ada.call('getContent', { benchId: ada.benchId })).toEqual(before);
  });

  test('even the owner cannot write the wiring document', async () => {
    const wiring = await ada.enter(ada.benchId, 'wiring');
    wiring.doc.getMap('parts').set('x', { id: 'x' });
    expect(await wiring.closed).toBe(4403);
    expect(await partIds(ada)).toEqual([]);
  });

  test('revoking a link closes the sockets that it opened', async () => {
    const dua = await room.addStudent('Dua');
    const link = await share(ada, 'editor', dua);
    const socket = await dua.connect(room.classId);
    await socket.emitWithAck('bench:open', { benchId: ada.benchId });
    const code = await dua.enter(ada.benchId, 'code');

    await ada.call('revokeShare', { benchId: ada.benchId, id: link.id });
    expect(await code.closed).toBe(4403);
    await expect.poll(() => socket.connected).toBe(false);
    expect(lastHeard(socket, 'revoked')).toMatchObject({ refused: 'access_ended' });
    expect(await dua.try('redeemShare', { token: link.token })).toMatchObject({ refused: 'link_expired' });
  });

  test('a link opens for outsiders only while the teacher allows guests, who learn no names', async () => {
    const { token } = await share(ada, 'viewer');
    const guest = school.user();
    expect(await guest.try('redeemShare', { token })).toMatchObject({ refused: 'join_first' });

    await room.teacher.call('updateClass', { classId: room.classId, guests: true });
    await guest.call('redeemShare', { token });
    const seen = JSON.stringify([await guest.call('getBench', { benchId: ada.benchId }), await guest.call('me')]);
    expect(seen).not.toMatch(new RegExp(`Ada|${room.code}`));
    expect(await allowed(guest, targeted)).toEqual(['bench:read', 'class:enter']);

    await room.teacher.call('updateClass', { classId: room.classId, guests: false });
    expect(await allowed(guest, isBenchRule)).toEqual([]);
  });

  test('a page opened for one student does not connect as the next one on that browser', async () => {
    const eve = await room.addStudent('Eve');
    await expect(eve.connect(room.classId, { as: ada.id })).rejects.toMatchObject({ refused: 'signed_out' });
  });

  test('a page of another site cannot use the cookies', async () => {
    const page = school.user({ origin: 'http://127.0.0.1:1' });
    page.cookies = ada.cookies;
    expect(await page.try('askForHelp', { benchId: ada.benchId })).toMatchObject({ refused: 'foreign_origin' });
    await expect(page.connect(room.classId)).rejects.toMatchObject({ refused: 'foreign_origin' });
  });
});

describe('bad input', () => {
  let room, ada;
  beforeAll(async () => {
    room = await school.addClass();
    ada = await room.addStudent();
  });

  const post = (path, body) =>
    new Promise((resolve, reject) => {
      const sent = request(school.url + path, { method: 'POST', headers: ada.headers }, async (response) =>
        resolve({ status: response.statusCode, ...JSON.parse(Buffer.concat(await response.toArray()).toString()) }),
      );
      sent.on('error', reject).end(body);
    });

  test.each([
    ['broken JSON', '{"note":', 'bad_json'],
    ['a list', '[]', 'bad_json'],
    ['a wrong type', '{"note":7}', 'invalid_input'],
    ['an unknown field', '{"nope":1}', 'invalid_input'],
    ['too long a text', JSON.stringify({ note: 'x'.repeat(LIMITS.text.note + 1) }), 'invalid_input'],
    ['a NUL', '{"note":"a\\u0000"}', 'bad_text'],
    ['half a surrogate pair', '{"note":"\\ud83d"}', 'bad_text'],
    ['deep nesting', `{"note":${'['.repeat(50_000)}${']'.repeat(50_000)}}`, 'too_large'],
    ['too large a body', JSON.stringify({ note: 'x'.repeat(LIMITS.bytes.body) }), 'too_large'],
  ])('REST refuses %s and changes nothing', async (_what, body, refused) => {
    expect(await post(`/api/benches/${ada.benchId}/help`, body)).toMatchObject({
      refused,
      message: expect.any(String),
    });
    expect((await ada.call('getBench', { benchId: ada.benchId })).help).toBeNull();
  });

  test.each(['/api/nothing', '/api/benches/%E0%A4/help', '/api/benches/%00/help'])('%s is not found', async (path) => {
    expect(await post(path, '{}')).toMatchObject({ status: 404, refused: 'not_found' });
  });

  test('a refusal names the field, in the caller’s language', async () => {
    const turkish = school.user({ 'accept-language': 'tr-TR,en;q=0.5' });
    expect((await turkish.try('join', { classCode: room.code, name: 7 })).message).toMatch(/^İstekte.* name: Geçersiz/);
  });

  test('a socket refuses bad events and goes on working', async () => {
    const socket = await ada.connect(room.classId);
    const operate = { benchId: ada.benchId, client: 'c', counter: 1 };
    const bad = [
      ['bench:open', null, 'invalid_input'],
      ['bench:open', { benchId: Buffer.from('x') }, 'too_large'],
      ['bench:operate', { ...operate, operation: { op: 'edit', commands: [{ do: 'explode' }] } }, 'invalid_input'],
      ['bench:operate', { ...operate, counter: 2 ** 40, operation: { op: 'redo' } }, 'invalid_input'],
      [
        'bench:presence',
        { benchId: ada.benchId, presence: { cursor: null, carrying: null, person: 'Ben' } },
        'invalid_input',
      ],
      ['constructor', {}, 'not_found'],
    ];
    for (const [name, payload, refused] of bad)
      expect(await socket.emitWithAck(name, payload)).toMatchObject({ refused });
    expect(await socket.emitWithAck('bench:open', { benchId: ada.benchId })).toMatchObject({ revision: 0 });
  });

  test('one student’s flood is refused while a classmate is served', async () => {
    const [fay, gus] = [await room.addStudent('Fay'), await room.addStudent('Gus')];
    const socket = await fay.connect(room.classId);
    const replies = await Promise.all(
      Array.from({ length: LIMITS.rate.calls.points + 1 }, () => socket.emitWithAck('nothing', {})),
    );
    expect(replies.map((reply) => reply.refused)).toContain('too_fast');
    expect(await gus.edit(gus.benchId, led())).toEqual({ seq: 1 });
  });

  test('the OpenAPI description has every route', async () => {
    const { paths } = await ada.call('openApi');
    const described = Object.values(paths).flatMap((methods) =>
      Object.values(methods).map(({ operationId }) => operationId),
    );
    expect(described.sort()).toEqual(Object.keys(REST).sort());
  });
});
