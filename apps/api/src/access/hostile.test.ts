import { once } from 'node:events';
import { connect } from 'node:net';
import { gzipSync } from 'node:zlib';
import { LIMITS } from '@benchroom/protocol';
import { afterEach, beforeAll, describe, expect, test, vi } from 'vitest';
import { TEACHER_AUTH } from '../accounts/teacher-auth';
import { Identities } from '../accounts/identities';
import { ClassRegistry } from '../classes/class-registry';
import { Database } from '../storage/database';
import { share } from '../testing';
import { codeSocket, eventSocket, unreadExport } from '../testing/raw-sockets';
import { led, useSchool } from '../testing/use-school';
import { Connections } from './connections';
import { Rates } from './rates';

// Everyone here has one address, as a school behind one router has.
const school = useSchool();
const times = (count, work) => Promise.all(Array.from({ length: count }, (_, index) => work(index)));
const useUp = (rate, key) => school.server.get(Rates).count(rate, key, LIMITS.rate[rate].points);

const restores = [];
/** A lower limit shows the same guard in a fraction of the time. */
function lower(limits, changes) {
  const before = { ...limits };
  restores.push(() => Object.assign(limits, before));
  Object.assign(limits, changes);
}
afterEach(() => {
  for (const restore of restores.splice(0).reverse()) restore();
  vi.restoreAllMocks();
});

let room, classmate;
let students = 0;
const newStudent = () => room.addStudent(`Mallory ${++students}`);
const expectClassmateServed = async () =>
  expect(
    await classmate.edit(classmate.benchId, { do: 'move_part', part: 'uno', x: 9.6 * classmate.counter, y: 480 }),
  ).toHaveProperty('seq');

beforeAll(async () => {
  room = await school.addClass();
  classmate = await room.addStudent();
});

async function line(text = '') {
  const socket = connect(Number(new URL(school.url).port), '127.0.0.1').on('error', () => {});
  await once(socket, 'connect');
  socket.resume().write(text);
  restores.push(() => socket.destroy());
  return socket;
}

describe('requests', () => {
  test('a caller past their rate is refused before the database is asked', async () => {
    const mallory = await newStudent();
    useUp('calls', mallory.id);
    const lookUp = vi.spyOn(school.server.get(Identities), 'by');
    expect(await mallory.try('me')).toMatchObject({ refused: 'too_fast' });
    await expect(mallory.connect(room.classId)).rejects.toMatchObject({ refused: 'too_fast' });
    expect(lookUp).not.toHaveBeenCalled();
    await expectClassmateServed();
  });

  test('made-up cookies are looked up a few at a time, and a classmate does not wait behind them', async () => {
    const identities = school.server.get(Identities);
    const [by, waiting] = [identities.by.bind(identities), []];
    const lookUp = vi.spyOn(identities, 'by').mockImplementation(async (request, credential) => {
      if (request.headers.cookie?.includes('forged')) await new Promise((go) => waiting.push(go));
      return by(request, credential);
    });
    const flood = times(20, (n) => school.user({ cookie: `benchroom.student=forged${n}` }).try('listClasses'));
    await expect.poll(() => waiting.length).toBe(4);
    await newStudent();
    expect(waiting).toHaveLength(4);
    lookUp.mockRestore();
    for (const go of waiting) go();
    expect(new Set((await flood).map(({ refused }) => refused))).toEqual(new Set(['signed_out']));
  });

  test('strangers who use up the address’s calls shut neither the way in nor another route', async () => {
    useUp('publicCalls', '127.0.0.1 /api/openapi.json');
    useUp('waysIn', '127.0.0.1 /api/join');
    expect(await school.user().try('openApi')).toMatchObject({ refused: 'too_fast' });
    expect(await school.user().try('health')).toEqual({ ok: true });
    expect(await school.user().try('join', { classCode: room.code, name: 'Late' })).toHaveProperty('personalCode');
    school.server.get(Rates).count('waysIn', '127.0.0.1 /api/join', -LIMITS.rate.waysIn.points);
  });

  test('a path that would keep a pattern busy for years is answered', async () => {
    expect((await fetch(`${school.url}/${'aa.'.repeat(60)}!`)).status).toBeLessThan(500);
  });

  test('a stranger’s body is small, and nobody’s is inflated', async () => {
    expect(await school.user().try('findClass', { classCode: 'A'.repeat(20_000) })).toMatchObject({ status: 413 });
    const zipped = school.user({ 'content-encoding': 'gzip' });
    expect(await zipped.try('findClass', {}, gzipSync('{"classCode":"A"}'))).toMatchObject({ refused: 'bad_json' });
  });

  test('half-sent requests are few for each caller, and are cut', async () => {
    const mallory = await newStudent();
    lower(LIMITS.http, { callsUnderWay: 3 });
    const head = `POST /api/benches/${mallory.benchId}/help HTTP/1.1\r\nHost: 127.0.0.1\r\nCookie: ${mallory.headers.cookie}\r\n`;
    const halves = await times(3, () => line(`${head}Content-Length: 100\r\n\r\n{`));
    await expect.poll(async () => (await mallory.try('me')).refused).toBe('busy');
    await expectClassmateServed();
    for (const half of halves) half.destroy();
    await expect.poll(async () => (await mallory.try('me')).refused).toBeUndefined();

    for (const limit of ['bodyMs', 'stalledMs']) {
      lower(LIMITS.http, { bodyMs: 60_000, stalledMs: 60_000, [limit]: 20 });
      const half = await line(`${head}Content-Length: 100\r\n\r\n{`);
      await expect.poll(() => half.closed).toBe(true);
    }
  });

  test('a reply that is not read is made no further, and is cut', async () => {
    lower(LIMITS.http, { stalledMs: 100 });
    const file = unreadExport(school.server.running, room);
    await expect.poll(() => file.destroyed).toBe(true);
    expect(file.made).toBeLessThan(2 ** 25);
    await expectClassmateServed();
  });

  test('idle connections make room for new ones, and never at the cost of a classmate’s socket', async () => {
    const socket = await classmate.connect(room.classId);
    lower(LIMITS.http, { spareConnections: 10 });
    const idle = [];
    for (let n = 0; n < 40; n++) idle.push(await line('GET / HT'));
    await expect.poll(() => idle.filter(({ closed }) => !closed).length).toBeLessThanOrEqual(10);
    await newStudent();
    expect(await socket.emitWithAck('bench:open', { benchId: classmate.benchId })).toHaveProperty('revision');
  });

  test('a connection that sends requests ahead without end is cut', async () => {
    const lookUp = vi.spyOn(school.server.get(Identities), 'by');
    const ahead = await line('GET /api/me HTTP/1.1\r\nHost: 127.0.0.1\r\n\r\n'.repeat(1000));
    await expect.poll(() => ahead.closed).toBe(true);
    await expectClassmateServed();
    expect(lookUp.mock.calls.length).toBeLessThan(2 * LIMITS.http.pipelined);
  });

  test('an agent that is turned away at /mcp leaves one line in the audit log', async () => {
    const agent = await room.addAgent();
    useUp('calls', agent.grant.id);
    await times(3, () => expect(agent.use('list_classes')).rejects.toThrow());
    const calls = async () => (await room.teacher.call('listAgentCalls', { classId: room.classId })).calls;
    await expect.poll(calls).toMatchObject([{ tool: '/mcp', refused: 'too_fast' }]);
  });
});

describe('sockets', () => {
  const FLOODS = {
    events: [eventSocket, (socket) => socket.send('42["nothing",{}]')],
    presence: [eventSocket, (socket) => socket.send('42["bench:presence",{}]')],
    'answers that nobody asked for': [eventSocket, (socket) => socket.send('431[]')],
    heartbeats: [eventSocket, (socket) => socket.send('3')],
    pings: [eventSocket, (socket) => socket.ping()],
    'pongs in the code room': [codeSocket, (socket) => socket.pong()],
  };

  test.each(Object.keys(FLOODS))('a flood of %s is cut off, and its sender stays out', async (kind) => {
    const [open, send] = FLOODS[kind];
    const mallory = await newStudent();
    const socket = await open(mallory, room.classId);
    lower(LIMITS.rate.traffic, { points: 200 });
    for (let n = 0; n < 400; n++) send(socket);
    await once(socket, 'close');
    await expect(mallory.connect(room.classId)).rejects.toMatchObject({ refused: 'too_fast' });
    await expectClassmateServed();
  });

  test.each([
    ['an oversized event', eventSocket, 'x'.repeat(LIMITS.bytes.event + 1)],
    ['a corrupt event', eventSocket, '42[{'],
    ['an event with no name', eventSocket, '42[]'],
    ['bytes for an event', eventSocket, Buffer.from([255, 0, 7])],
    ['a million attachments', eventSocket, '451000000-["bench:open",{}]'],
    ['a second greeting', eventSocket, '40'],
    ['an oversized update', codeSocket, Buffer.alloc(LIMITS.bytes.syncMessage + 1)],
    ['an update that claims 4 GB', codeSocket, Buffer.from([0, 2, 255, 255, 255, 255, 15])],
    ['an empty message', codeSocket, Buffer.alloc(0)],
  ])('%s closes the socket', async (_what, open, frame) => {
    const socket = await open(await newStudent(), room.classId);
    socket.send(frame);
    await once(socket, 'close');
    await expectClassmateServed();
  });

  test('a socket that does not sign in may only knock', async () => {
    const socket = await eventSocket(school.user(), room.classId, { greet: false });
    for (let n = 0; n < 10; n++) socket.send('3');
    expect(await once(socket, 'close')).toContain(1006);
  });

  test.each([
    ['events', eventSocket, (socket) => socket.send(`421["bench:open",{"benchId":"${socket.benchId}"}]`)],
    ['code', codeSocket, (socket) => socket.send(Buffer.from([0, 0, 1, 0]))],
  ])('whoever does not read their %s is cut off', async (_kind, open, ask) => {
    const mallory = await newStudent();
    const { benchId } = await mallory.call('createBench', {
      classId: room.classId,
      title: 'Long',
      files: { 'sketch.ino': '界'.repeat(190_000) },
    });
    const socket = Object.assign(await open(Object.assign(mallory, { benchId }), room.classId), { benchId });
    const { bench } = await school.server
      .get(ClassRegistry)
      .find(room.classId)
      .then(async (live) => ({ bench: await live.bench(benchId) }));
    bench.header.title = 'x'.repeat(500_000);
    lower(LIMITS.bytes, { backlog: 100_000 });
    socket.pause();
    const isConnected = () => (ask(socket), school.server.get(Connections).byMember.has(mallory.id));
    expect(isConnected()).toBe(true);
    await expect.poll(isConnected, { interval: 5, timeout: 9000 }).toBe(false);
    socket.terminate();
  });
});

describe('joining', () => {
  const join = ({ code }, name, user = school.user()) => user.try('join', { classCode: code, name });
  const watch = async ({ teacher, classId }) =>
    (await teacher.connect(classId)).emitWithAck('class:watch', { classId });

  test('made-up names stop at the limit, a real newcomer still gets in, and one call clears them out', async () => {
    const own = await school.addClass();
    const { classId, teacher, code: classCode } = own;
    const [ada, ben] = [await own.addStudent(), await own.addStudent('Ben')];
    await ada.edit(ada.benchId, led());
    lower(LIMITS.newcomers, { idle: 5 });
    const replies = await times(40, (n) => join(own, `Nobody ${n}`));
    expect(replies.filter(({ refused }) => refused !== 'needs_approval')).toHaveLength(5);

    const cem = school.user();
    const { ticket } = await cem.call('askReadmission', { classCode, name: 'Cem' });
    expect(await cem.call('claimReadmission', { classCode, ticket })).toEqual({ state: 'waiting' });
    const { students } = await teacher.call('listStudents', { classId });
    const ids = students.map(({ person }) => person.id).filter((id) => id !== ben.id);
    expect(await teacher.call('clearOutStudents', { classId, ids })).toEqual({ erased: 5, removed: 1 });
    expect(await cem.call('claimReadmission', { classCode, ticket })).toMatchObject({ state: 'admitted' });

    await teacher.call('restoreStudent', { classId, id: ada.id });
    expect((await watch(own)).tiles.map(({ student }) => student.name).sort()).toEqual(['Ada', 'Ben', 'Cem']);
    expect((await teacher.call('getContent', { benchId: ada.benchId })).bench.parts).toHaveLength(3);
  });

  test('the last places are the teacher’s to give, whatever names and guests do', async () => {
    const own = await school.addClass({ guests: true });
    const { token } = await share(await own.addStudent(), 'viewer');
    lower(LIMITS.newcomers, { unasked: 3 });
    await school.user().call('redeemShare', { token });
    expect(await school.user().try('redeemShare', { token })).toMatchObject({ refused: 'class_full' });
    expect(await join(own, 'Ben')).toMatchObject({ refused: 'needs_approval' });
    await school.user().call('askReadmission', { classCode: own.code, name: 'Ben' });
    const [{ id }] = (await watch(own)).readmissions;
    expect(await own.teacher.try('answerReadmission', { classId: own.classId, id, admit: true })).toEqual({});
  });

  test('a student whose name is flooded with guesses and requests is found by their number', async () => {
    const own = await school.addClass();
    const { classId, teacher, code: classCode } = own;
    const [ada, real] = [await own.addStudent(), school.user()];
    lower(LIMITS.count, { readmissionsShown: 3 });
    await times(10, () => school.user().try('rejoin', { classCode, name: 'Ada', personalCode: 'AAAAA' }));
    await times(20, () => school.user().call('askReadmission', { classCode, name: 'Ada' }));
    const { ticket, match } = await real.call('askReadmission', { classCode, name: 'Ada' });
    await real.call('claimReadmission', { classCode, ticket });

    const { readmission } = await teacher.call('findReadmission', { classId, match });
    expect(await watch(own)).toMatchObject({ readmissions: [{}, {}, readmission], moreWaiting: 18 });
    await teacher.call('answerReadmission', { classId, id: readmission.id, admit: true });
    await teacher.call('declineReadmissions', { classId });
    expect(await watch(own)).toMatchObject({ readmissions: [], moreWaiting: 0 });
    await real.call('claimReadmission', { classCode, ticket });
    expect((await real.call('me')).student.person.id).toBe(ada.id);
  });

  test('wrong passwords do not lock a teacher’s own browser out, and made-up accounts cost no hashing', async () => {
    const teacher = await school.addTeacher();
    await teacher.call('signOut');
    lower(LIMITS.rate.wrongSecrets, { points: 1 });
    await school.user().try('signIn', { ...teacher.account, password: 'wrong' });
    expect(await school.user().try('signIn', teacher.account)).toMatchObject({ refused: 'too_fast' });
    expect(await teacher.try('signIn', teacher.account)).toEqual({});

    const hashing = vi.spyOn(school.server.get(TEACHER_AUTH).api, 'signInEmail');
    const reply = await school.user().try('signIn', { email: 'nobody@example.org', password: 'wrong' });
    expect([reply.refused, hashing.mock.calls]).toEqual(['wrong_secret', []]);
  });
});

test('a student who fills the log is stopped, and the owner of the bench that they filled is not', async () => {
  const [owner, mallory] = [await newStudent(), await newStudent()];
  await share(owner, 'editor', mallory);
  lower(LIMITS.logQuota, { bytes: 2 ** 21 });
  const { bench } = await owner.call('getContent', { benchId: owner.benchId });
  const rewrite = () =>
    mallory.operate(owner.benchId, {
      op: 'import',
      bench,
      files: { 'sketch.ino': String(mallory.counter % 10).repeat(190_000) },
    });
  await expect.poll(async () => (await rewrite()).refused, { interval: 1 }).toBe('log_full');
  expect(await school.server.get(Database).entry.count({ where: { actorId: mallory.id } })).toBeLessThan(12);
  expect(await owner.edit(owner.benchId, led())).toHaveProperty('seq');
});
