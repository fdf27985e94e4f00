import { once } from 'node:events';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { LIMITS, REST, SCOPES, SYNC_CLOSE } from '@benchroom/protocol';
import { afterAll, beforeAll, describe, expect, inject, onTestFinished, test, vi } from 'vitest';
import { hashToken, newId } from '../access/secrets';
import { Tools } from '../agents/tools/tools';
import { restoreBackup } from '../backups/restore-backup';
import { takeBackup } from '../backups/take-backup';
import { ClassRegistry } from '../classes/class-registry';
import { startServer } from '../server';
import { Database, openDatabase } from '../storage/database';
import { Prisma } from '../storage/generated/client';
import { connectAgent, PASSWORD, share, User } from '../testing';
import { unreadExport } from '../testing/raw-sockets';
import { lastHeard, led, partIds, useSchool } from '../testing/use-school';
import { Leases } from './leases';
import { Membership } from './membership';
import { HOP } from './peer';

setFlagsFromString('--expose-gc');
const collectGarbage = runInNewContext('gc');

/** Routes with no class or bench in their path, which come to a class all the same. Each is walked below. */
const REACH_A_CLASS = `me findClass join rejoin askReadmission claimReadmission renewPersonalCode redeemShare
  acceptInvitation answerAuthorization withdrawReadmission`.split(/\s+/);
/** Routes that need only the database or the data folder. */
const NEED_NO_CLASS = `setUp signIn signInToDemo signOut changePassword readAuthorization lessonSchema listClasses
  createClass importClass getCompiler retryCompiler listLibraries addLibraries uploadLibrary removeLibrary
  inviteColleague listColleagueInvitations withdrawColleagueInvitation readInvitation health ready metrics
  openApi changeName`.split(/\s+/);

describe.skipIf(!inject('postgres'))('two servers on one database', () => {
  // Everyone comes in at the school's server, and the far one holds their class.
  const school = useSchool({ leaseSeconds: 60, secret: 'the secret of both' });
  let far, passed;
  const database = () => school.server.get(Database);
  const inMemory = async (app) => (await app.get(ClassRegistry).all()).map(({ id }) => id);
  const atFar = (user) => Object.assign(new User(far.url), { cookies: user.cookies });

  async function classAt(server, settings = {}) {
    const room = await school.addClass(settings);
    await server.app.get(Leases).claim(room.classId, true);
    return room;
  }

  /** What it answered, once it is certain that the far server gave the answer. */
  async function fromFar(name, call) {
    const before = passed;
    const reply = await call();
    expect([name, passed > before, reply?.refused ?? '']).toEqual([
      name,
      true,
      expect.not.stringMatching(/busy|server_error/),
    ]);
    return reply;
  }

  beforeAll(async () => {
    far = await startServer(school.server.settings);
    passed = 0;
    far.app.getHttpServer().on('request', () => passed++);
    await school.server.get(Membership).others();
  });
  afterAll(() => far?.close());

  test('every route about a class or a bench is answered by its holder', async () => {
    const { teacher, classId, addStudent } = await classAt(far);
    const { benchId } = await addStudent('Ada', null);
    const ids = { classId, benchId, lessonId: 'breathing-lamp', id: 'nobody', seq: 1 };
    const named = Object.keys(REST).filter((name) => /:(classId|benchId)/.test(REST[name].path));
    expect([...named, ...REACH_A_CLASS, ...NEED_NO_CLASS].sort()).toEqual(Object.keys(REST).sort());
    for (const name of named) {
      const params = [...REST[name].path.matchAll(/:(\w+)/g)].map(([, key]) => [key, ids[key] ?? 'x']);
      await fromFar(name, () => teacher.try(name, Object.fromEntries(params)));
    }
    expect(await inMemory(school.server)).toEqual([]);
  });

  test('so is every route that finds its class by a code, a link or a session', async () => {
    const { teacher, classId, code: classCode, addStudent } = await classAt(far);
    const walked = new Set();
    const call = (user, name, input = {}) => walked.add(name) && fromFar(name, () => user.call(name, input));
    const [ben, phone, ada] = [school.user(), school.user(), await addStudent('Ada', null)];
    await call(ben, 'findClass', { classCode });
    await call(ben, 'join', { classCode, name: 'Bën' });
    expect((await call(ben, 'me')).student).toMatchObject({ classId, person: { name: 'Bën' } });
    await call(school.user(), 'rejoin', { classCode, name: 'Bën', ...(await call(ben, 'renewPersonalCode')) });
    const { ticket } = await call(phone, 'askReadmission', { classCode, name: 'Ada' });
    expect(await call(phone, 'claimReadmission', { classCode, ticket })).toEqual({ state: 'waiting' });
    await call(phone, 'withdrawReadmission', { classCode, ticket });
    await call(ben, 'redeemShare', { token: (await share(ada, 'editor')).token });
    await ben.edit(ada.benchId, led());

    const { token } = await teacher.call('inviteStaff', { classId, kind: 'teacher' });
    const [colleague, account] = [school.user(), { name: 'Sam', email: 'sam@example.org', password: PASSWORD }];
    await call(colleague, 'acceptInvitation', { token, account });
    expect((await colleague.call('listClasses')).classes).toMatchObject([
      { id: classId, students: 2, role: 'teacher' },
    ]);
    const app = { redirect_uris: ['http://127.0.0.1:9/back'] };
    const registered = await fetch(`${school.url}/api/oauth/register`, { method: 'POST', body: JSON.stringify(app) });
    const { client_id } = await registered.json();
    const query = `client_id=${client_id}&response_type=code&code_challenge_method=S256&code_challenge=${'a'.repeat(43)}`;
    const answer = await call(teacher, 'answerAuthorization', { query, grant: { name: 'App', classIds: [classId] } });
    expect(new URL(answer.redirectTo).searchParams.get('iss')).toBe(school.url);
    expect([...walked].sort()).toEqual([...REACH_A_CLASS].sort());

    const file = await teacher.try('exportClass', { classId });
    expect(await teacher.try('importClass', {}, file)).toMatchObject({ students: 2 });
    expect(await inMemory(school.server)).toEqual([]);
  });

  describe('an agent with a class on each', () => {
    let near, room, ada, grant, agent;
    beforeAll(async () => {
      [near, room] = [await classAt(school.server.running), await classAt(far, { locale: 'tr' })];
      ada = await room.addStudent('Ada', null);
      const terms = { name: 'Robo', scopes: [...SCOPES], otherClassIds: [room.classId] };
      grant = await room.teacher.call('createGrant', { classId: near.classId, ...terms });
      agent = await connectAgent(`${school.url}/mcp`, grant.token);
    });
    const logOf = async ({ teacher, classId }) => (await teacher.call('listAgentCalls', { classId })).calls;

    test('has every tool answered where its class is', async () => {
      const classless = [];
      for (const { name, schema } of school.server.get(Tools).all) {
        const use = () => agent.use(name, { class_id: room.classId, bench_id: ada.benchId });
        if ('class_id' in schema.shape || 'bench_id' in schema.shape) await fromFar(name, use);
        else classless.push(name);
      }
      expect(classless.sort()).toEqual(['check_lesson', 'get_lesson_format', 'list_classes']);
      expect((await agent.use('list_classes')).classes).toMatchObject([{ students: 0 }, { students: 1 }]);
      expect([(await logOf(near)).length, (await logOf(room))[0].tool]).toEqual([1, 'list_classes']);
      expect(await inMemory(school.server)).toEqual([near.classId]);
    });

    test('is told to hint one class at a time', async () => {
      const { benchId } = await near.addStudent('Ben', null);
      const hint = { bench_id: ada.benchId, text: 'Look again' };
      const both = await agent.use('send_hint', { ...hint, also_bench_ids: [benchId] });
      expect(both).toMatchObject({ refused: 'one_class', valid: [ada.benchId] });
      expect(await agent.use('send_hint', hint)).toMatchObject({ sent: true });
    });

    test('has a call stopped there by a notice or a revocation that arrives here', async () => {
      const started = [];
      const waiting = vi
        .spyOn(far.app.get(Tools).find('read_code'), 'run')
        .mockImplementation(
          (_who, _input, { signal }) =>
            new Promise((_resolve, reject) =>
              started.push(signal.addEventListener('abort', () => reject(signal.reason))),
            ),
        );
      onTestFinished(() => waiting.mockRestore());
      const cancel = new AbortController();
      const read = { name: 'read_code', arguments: { bench_id: ada.benchId } };
      agent.callTool(read, { signal: cancel.signal }).catch(() => {});
      await expect.poll(() => started.length).toBe(1);
      cancel.abort();
      await expect.poll(async () => (await logOf(room))[0]).toMatchObject({ tool: 'read_code', refused: 'cancelled' });

      const second = agent.callTool(read);
      await expect.poll(() => started.length).toBe(2);
      await near.teacher.call('revokeGrant', { classId: near.classId, id: grant.id });
      expect((await second).isError).toBe(true);
    });
  });

  test('both kinds of socket reach the holder, and close there when their session ends here', async () => {
    const room = await classAt(far, { teacher: await school.addTeacher() });
    const ada = await room.addStudent('Ada', null);
    const [page, dashboard] = [await ada.connect(room.classId), await room.teacher.connect(room.classId)];
    const edit = { benchId: ada.benchId, client: 'page', counter: 1, operation: { op: 'edit', commands: [led()] } };
    expect(await page.emitWithAck('bench:operate', edit)).toEqual({ seq: 1 });
    await ada.type(ada.benchId, '// through the other');
    const { closed } = await ada.enter(ada.benchId, 'code');

    await ada.call('signOut');
    expect(await closed).toBe(SYNC_CLOSE.forbidden);
    await room.teacher.call('changePassword', { password: PASSWORD, newPassword: `${PASSWORD} staple` });
    for (const socket of [page, dashboard])
      await expect.poll(() => lastHeard(socket, 'revoked')).toMatchObject({ refused: 'signed_out' });
  });

  test('a socket closes too if the server that ended its session died before it could say so', async () => {
    const { classId, addStudent } = await classAt(far);
    const [ada, ben] = [await addStudent('Ada', null), await addStudent('Ben', null)];
    const [adas, bens] = [await ada.connect(classId), await ben.connect(classId)];
    const renew = () => far.app.get(Membership).renew();
    await database().studentSession.deleteMany({ where: { personId: ada.id } });
    const { databaseUrl } = school.server.settings;
    const dying = await Membership.join(databaseUrl, newId(), 60);
    await renew();
    await dying.leave();
    await renew();
    await expect.poll(() => lastHeard(adas, 'revoked')).toMatchObject({ refused: 'signed_out' });
    expect(await bens.emitWithAck('bench:open', { benchId: ben.benchId })).toHaveProperty('revision');
  });

  test('a teacher’s new name reaches the server that holds their class', async () => {
    const { teacher, classId } = await classAt(far, { teacher: await school.addTeacher('Ms Lovelace') });
    const names = async () => (await teacher.call('listStaff', { classId })).staff.map(({ person }) => person.name);
    expect(await names()).toEqual(['Ms Lovelace']);
    await teacher.call('changeName', { name: 'Dr King' });
    await expect.poll(names).toEqual(['Dr King']);
  });

  test('a holder that is unsure of its lease refuses for now, and tells no page that its access has ended', async () => {
    const { classId, addStudent } = await classAt(far);
    const ada = await addStudent('Ada', null);
    const page = await ada.connect(classId);
    const open = () => page.emitWithAck('bench:open', { benchId: ada.benchId });
    const unsure = vi.spyOn(far.app.get(Membership), 'isSure', 'get').mockReturnValue(false);
    const replies = [await open(), await atFar(ada).try('ready')];
    unsure.mockRestore();
    expect([...replies, await open()]).toMatchObject([{ refused: 'busy' }, { status: 503 }, { benchId: ada.benchId }]);
  });

  test('a reply that is not read is made no further at the holder, and is cut there too', async () => {
    const room = await classAt(far);
    const stalled = vi.spyOn(LIMITS.http, 'stalledMs', 'get').mockReturnValue(200);
    onTestFinished(() => stalled.mockRestore());
    const file = unreadExport(far, room);
    await expect.poll(() => file.destroyed).toBe(true);
    expect(file.made).toBeLessThan(2 ** 26);
  });

  test('a call waits for a class whose holder has just ended', async () => {
    const { teacher, classId } = await school.addClass();
    const door = createServer();
    await once(door.listen(0, '127.0.0.1'), 'listening');
    const address = `127.0.0.1:${door.address().port}`;
    await once(door.close(), 'close');
    const ended = { id: 'ended', address, secret: '', expiresAt: new Date() };
    await database().server.create({ data: { ...ended, leases: { create: { classId, claim: '' } } } });
    const claim = vi.spyOn(school.server.get(Leases), 'claim');
    onTestFinished(() => claim.mockRestore());
    const call = teacher.try('listGrants', { classId });
    await vi.waitUntil(() => claim.mock.settledResults.some(({ type }) => type !== 'incomplete'), 20_000);
    await database().server.deleteMany({ where: { id: ended.id } });
    expect(await call).toEqual({ grants: [] });
  });

  test('the holder learns how the caller came in, and believes that only from a server', async () => {
    const { teacher, classId, addStudent } = await classAt(far);
    const ada = await addStudent('Ada', null);
    const [{ secret, address }] = await database().server.findMany({ where: { leases: { some: { classId } } } });
    const claims = (known) => ({
      [HOP]: JSON.stringify({ secret: known, visitor: { encrypted: false, local: true } }),
    });
    const remote = Object.assign(school.user({ 'x-forwarded-for': '192.0.2.7', ...claims(secret) }), {
      cookies: ada.cookies,
    });
    expect([await ada.call('me'), await remote.call('me')]).toMatchObject([{ canSignIn: true }, { canSignIn: false }]);
    expect(await Object.assign(remote, { url: far.url }).call('me')).toMatchObject({ canSignIn: false });

    const atDoor = (known) => Object.assign(new User(`http://${address}`, claims(known)), { cookies: teacher.cookies });
    await expect(atDoor('a guess').try('health')).rejects.toThrow('fetch failed');
    // What was sent on once is never sent on again.
    const near = await classAt(school.server.running);
    expect(await atDoor(secret).try('listGrants', { classId: near.classId })).toMatchObject({ refused: 'busy' });
  });

  test('wrong guesses count over both, and a code that was used on one still works on the other', async () => {
    const { account } = await school.addTeacher();
    const doors = [school.user(), new User(far.url)];
    await far.app.get(Membership).others();
    const refusals = async (count, name, input) => {
      const replies = Array.from({ length: count }, (_, index) => doors[index % 2].try(name, input));
      return (await Promise.all(replies)).filter(({ refused }) => refused === 'too_fast').length;
    };
    const { wrongSecrets, wrongClassCodes } = LIMITS.rate;
    expect(await refusals(wrongSecrets.points + 2, 'signIn', { email: `x${account.email}`, password: PASSWORD })).toBe(
      2,
    );
    const room = await classAt(far);
    await atFar(room.teacher).call('startClass', { classId: room.classId });
    await atFar(room.teacher).call('stopClass', { classId: room.classId });
    // The minute that earlier tests began could end among these guesses.
    await database().counter.deleteMany();
    expect(await refusals(wrongClassCodes.points + 2, 'findClass', { classCode: 'BBBBBB' })).toBe(2);
    expect(await doors[0].call('findClass', { classCode: room.code })).toEqual({ className: 'Class' });
    expect(await database().counter.count({ where: { key: hashToken('wrongClassCodes 127.0.0.1') } })).toBe(0);
    await database().counter.deleteMany();
  });

  test('an idle class gives up its memory and its lease, and one with an open page keeps both', async () => {
    const [idle, busy] = [await classAt(far), await classAt(far)];
    const [ada, ben] = [await idle.addStudent('Ada', null), await busy.addStudent('Ben', null)];
    await ada.edit(ada.benchId, led());
    await ben.enter(ben.benchId, 'wiring');
    const leased = async () => {
      await far.app.get(ClassRegistry).releaseIdle(Date.now() + 2 * LIMITS.lifetime.idleBench);
      await new Promise(setImmediate);
      collectGarbage();
      return database().lease.findMany({ where: { classId: { in: [idle.classId, busy.classId] } } });
    };
    await expect.poll(leased, { interval: 500 }).toMatchObject([{ classId: busy.classId }]);
    expect(await partIds(ada)).toEqual(['led1']);
  });

  test('new classes go to the server that has the fewest', async () => {
    const counts = async () =>
      (await database().lease.groupBy({ by: 'serverId', _count: true })).map(({ _count }) => _count);
    const [one = 0, other = 0] = await counts();
    const more = Math.abs(one - other) + 2;
    for (let made = 0; made < more; made++) {
      const { teacher, classId } = await school.addClass();
      await atFar(teacher).call('listGrants', { classId });
    }
    expect(await counts()).toEqual(Array(2).fill((one + other + more) / 2));
  });

  test('commits are flushed on a database that is set not to', async () => {
    const url = new URL(school.server.settings.databaseUrl);
    url.searchParams.set('options', '-c synchronous_commit=off');
    const { database, close } = await openDatabase({ databaseUrl: url.href });
    onTestFinished(close);
    expect(await database.$queryRaw`SELECT current_setting('synchronous_commit') AS flush`).toEqual([{ flush: 'on' }]);
  });

  test('a server that missed a restore can write to no table', async () => {
    const { settings } = school.server;
    await restoreBackup(settings, await takeBackup(settings, join(settings.dataFolder, 'school.backup')));
    for (const table of Object.values(Prisma.ModelName).filter((name) => name !== 'Server'))
      await expect(database().$executeRawUnsafe(`DELETE FROM "${table}"`), table).rejects.toThrow('lost its classes');
  });
});
