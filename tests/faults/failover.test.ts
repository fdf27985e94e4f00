// Two real servers on one PostgreSQL, under the page's own session code.
// BENCHROOM_FAILOVER=5 suffers each fault five times with the default lease, and prints how long the class waited.
import { once } from 'node:events';
import { request } from 'node:http';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { User } from '@benchroom/api/testing';
import { afterAll, beforeAll, beforeEach, describe, expect, test, vi } from 'vitest';
import { builderAt, PATIENT, seatClass, seeded, settle, storedOf, wire, wiresIn } from './builders';
import { hasPostgres } from './cluster';
import { openDistrict } from './district';

const ROUNDS = Number(process.env.BENCHROOM_FAILOVER ?? 0);
/** The default, or one that is shorter and still outlasts the pauses of a busy machine. */
const LEASE_SECONDS = ROUNDS ? 8 : 5;

let district;
const signal = (server, name) => process.kill(server.pid, name);
const at = (server) => Object.assign(new User(server.url), { cookies: district.teacher.cookies });
const otherThan = (server) => district.servers.find((other) => other !== server);
const count = async (from) => (await district.rows(`SELECT FROM ${from}`)).length;

async function bothReady() {
  const isReady = async (server) =>
    !server.isDown &&
    (
      await at(server)
        .try('ready')
        .catch(() => ({}))
    ).ok;
  const areReady = async () => (await Promise.all(district.servers.map(isReady))).every(Boolean);
  await vi.waitUntil(async () => (await areReady()) && (await district.epochs()).length === 2, PATIENT);
}

/** Stops the server between two statements of a transaction that has changed a student's row. */
async function freezeInTransaction(server, { classId, id }) {
  const blocker = await district.database.connect();
  await blocker.query('BEGIN');
  await blocker.query('SELECT FROM "Person" WHERE id = $1 FOR NO KEY UPDATE', [id]);
  const cards = at(server)
    .try('makeJoinCards', { classId, ids: [id] })
    .catch(() => ({ status: 0 }));
  await expect.poll(() => count(`pg_stat_activity WHERE wait_event_type = 'Lock'`)).toBe(1);
  signal(server, 'SIGSTOP');
  await blocker.query('ROLLBACK');
  blocker.release();
  await expect
    .poll(() => count(`pg_stat_activity WHERE state = 'idle in transaction' AND query LIKE 'UPDATE%Person%'`))
    .toBe(1);
  return { cards };
}

/** Each strikes the class's holder, and gives the function that brings it back. */
const FAULTS = {
  async 'is killed'(holder) {
    await holder.stop('SIGKILL');
    return () => district.start(holder);
  },
  async 'is stopped'(holder) {
    await holder.stop('SIGTERM');
    expect(await district.epochs()).toHaveLength(1);
    return () => district.start(holder);
  },
  async 'freezes inside a transaction'(holder, student) {
    const { cards } = await freezeInTransaction(holder, student);
    return async () => {
      await at(otherThan(holder)).call('renameStudent', { ...student, name: 'Ada L' });
      signal(holder, 'SIGCONT');
      expect(await cards).toHaveProperty('status');
    };
  },
  async 'loses its database'(holder) {
    holder.line.block();
    return () => holder.line.cut();
  },
};

describe.skipIf(!hasPostgres)('two servers', { timeout: 240_000 }, () => {
  beforeAll(async () => {
    district = await openDistrict(ROUNDS ? {} : { BENCHROOM_LEASE_SECONDS: String(LEASE_SECONDS) });
  });
  beforeEach(bothReady, 120_000);
  afterAll(() => district?.close());

  const faults = Object.keys(FAULTS).flatMap((fault) => Array(ROUNDS || 1).fill(fault));
  test.for(faults.map((fault, seed) => ({ fault, seed })))(
    'a class goes on at the other and loses nothing when its holder $fault (seed $seed)',
    async ({ fault, seed }) => {
      const random = seeded(seed);
      const seats = await seatClass(district);
      const builders = seats.map((seat, index) => builderAt(seat, index + 1));
      const { classId, person } = (await seats[0].user.call('me')).student;
      const holder = await district.holderOf(classId);
      let building = true;
      const built = (async () => {
        for (; building; await sleep(random(120))) builders[random(builders.length)][random(2) ? 'wire' : 'type']();
      })();
      await sleep(300 + random(ROUNDS ? 5000 : 500));

      const struckAt = Date.now();
      const mend = await FAULTS[fault](holder, { classId, id: person.id }).finally(() => (building = false));
      await built;
      for (const builder of builders) for (const work of ['wire', 'type']) builder[work]();
      const isSaved = ({ view }) => view().save === 'saved' && view().connection === 'online';
      await expect.poll(() => builders.every(isSaved), PATIENT).toBe(true);
      if (ROUNDS) console.log(`The holder ${fault}: all saved again after ${Date.now() - struckAt} ms`);
      expect(await district.holderOf(classId)).toBe(otherThan(holder));

      await mend();
      await bothReady();
      for (const builder of builders) for (const work of ['wire', 'type']) builder[work]();
      await settle(district.teacher, seats);
      for (const builder of builders) {
        const { wires, typed, view } = builder;
        const stored = await storedOf(district.teacher, builder);
        expect({ ...stored, dropped: view().dropped }).toEqual({ wires, typed, dropped: [] });
      }
    },
  );

  /** The holder lets a call in and freezes. Once the other has the class, it thaws, and the call's body arrives. */
  async function nameAfterLateWrite() {
    const { id: classId, code: classCode } = await district.teacher.call('createClass', { name: 'Class' });
    const ada = new User(district.url);
    await ada.call('join', { classCode, name: 'Ada' });
    const { id } = (await ada.call('me')).student.person;
    const holder = await district.holderOf(classId);
    const options = { method: 'PATCH', headers: district.teacher.headers, agent: false };
    const late = request(`${holder.url}/api/classes/${classId}/students/${id}`, options);
    const answered = once(late, 'response').catch(({ code }) => [{ statusCode: code }]);
    late.flushHeaders();
    // Calls that began later are over, so that one has been let in.
    for (let calls = 0; calls < 3; calls++) await at(holder).call('listStudents', { classId });

    signal(holder, 'SIGSTOP');
    // A call that was sent on to the frozen server does not hang.
    const rename = () => at(otherThan(holder)).try('renameStudent', { classId, id, name: 'New' });
    expect(await rename()).toMatchObject({ refused: 'busy' });
    await expect.poll(rename, PATIENT).toEqual({});
    signal(holder, 'SIGCONT');
    // It has noticed that its connections are gone, so it writes over a new one.
    await expect.poll(() => at(holder).try('health')).toEqual({ ok: true });
    late.end(JSON.stringify({ name: 'Stale' }));
    const [{ statusCode }] = await answered;
    const [{ name }] = await district.rows('SELECT name FROM "Person" WHERE id = $1', id);
    return { name, statusCode };
  }

  test('a server that thaws cannot write what it had begun', async () => {
    expect(await nameAfterLateWrite()).toEqual({ name: 'New', statusCode: 500 });
  });

  test('without the fence it could', async () => {
    // The next start puts the fence back.
    await district.rows('DROP FUNCTION benchroom_fence CASCADE');
    expect(await nameAfterLateWrite()).toEqual({ name: 'Stale', statusCode: 200 });
  });

  test('neither takes the other for dead after PostgreSQL was lost for longer than a lease', async () => {
    const before = await district.epochs();
    await district.cluster.kill();
    await sleep((LEASE_SECONDS + 1) * 1000);
    await district.cluster.start();
    const [{ now }] = await district.rows('SELECT now()');
    const renewed = `"Server" WHERE "expiresAt" > '${now.toISOString()}'::timestamptz + interval '${1.6 * LEASE_SECONDS} s'`;
    await expect.poll(() => count(renewed), PATIENT).toBe(2);
    expect(await district.epochs()).toEqual(before);
  });

  test('both step aside for a restore, and open pages end up right', async () => {
    const seats = await seatClass(district);
    const [ada, ben] = seats.map(({ session }) => session);
    const file = join(district.dataFolder, 'school.backup');
    ada.edit([wire('kept', 1)]);
    await settle(district.teacher, seats);
    await district.benchroom('backup', file);
    ada.edit([wire('later', 2)]);
    await settle(district.teacher, seats);
    await district.benchroom('restore', file);
    await bothReady();
    await expect.poll(() => wiresIn(ben.view.bench), PATIENT).toEqual(['kept']);
  });
});
