import { LIMITS } from '@benchroom/protocol';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { Database } from '../storage/database';
import { PASSWORD, share } from '../testing';
import { lastHeard, led, partIds, useSchool } from '../testing/use-school';

const school = useSchool();
const database = () => school.server.get(Database);
const PAST = new Date(Date.now() - 1000);

describe('teachers', () => {
  const account = { name: 'Teacher', email: 'first@example.org', password: PASSWORD };

  test('the set-up link makes one account, once, and only from this machine', async () => {
    const token = new URL(school.server.running.setupUrl).hash.slice(1);
    const [first, second] = [school.user(), school.user()];
    expect(await first.try('setUp', { ...account, token: 'guess' })).toMatchObject({ refused: 'setup_link_old' });
    const proxied = school.user({ 'x-forwarded-for': '127.0.0.9' });
    expect(await proxied.try('setUp', { ...account, token })).toMatchObject({ refused: 'insecure_sign_in' });

    const replies = await Promise.all([
      first.try('setUp', { ...account, token }),
      second.try('setUp', { ...account, token }),
    ]);
    expect(replies.map((reply) => reply.refused).sort()).toEqual(['setup_done', undefined]);
    expect(await database().user.count()).toBe(1);
    expect(await school.user().call('me')).toMatchObject({ needsSetup: false, teacher: null });
  });

  test('over plain HTTP, neither the password nor the cookie works from elsewhere', async () => {
    const teacher = await school.addTeacher();
    const elsewhere = school.user({ 'x-forwarded-for': '127.0.0.9' });
    expect(await elsewhere.try('signIn', teacher.account)).toMatchObject({ refused: 'insecure_sign_in' });
    elsewhere.cookies = teacher.cookies;
    expect(await elsewhere.call('me')).toMatchObject({ teacher: null, canSignIn: false });
  });

  test('signing out ends the session on the server and closes its sockets', async () => {
    const room = await school.addClass({ teacher: await school.addTeacher() });
    const copy = school.user();
    copy.cookies = new Map(room.teacher.cookies);
    const socket = await copy.connect(room.classId);
    await room.teacher.call('signOut');
    expect(await copy.try('listClasses')).toMatchObject({ refused: 'signed_out' });
    expect((await copy.call('me')).teacher).toBeNull();
    await expect.poll(() => socket.connected).toBe(false);
  });

  test('wrong passwords lock that account for a while, and no other', async () => {
    const [victim, other] = [await school.addTeacher(), await school.addTeacher()];
    const guesses = Array.from({ length: LIMITS.rate.wrongSecrets.points + 4 }, () =>
      school.user().try('signIn', { ...victim.account, password: 'wrong' }),
    );
    const tried = (await Promise.all(guesses)).filter(({ refused }) => refused === 'wrong_secret');
    expect(tried).toHaveLength(LIMITS.rate.wrongSecrets.points);
    expect(await school.user().try('signIn', victim.account)).toMatchObject({ refused: 'too_fast', status: 429 });
    expect(await school.user().try('signIn', other.account)).toEqual({});
  });

  test('a student who joins on the teacher’s browser does not inherit the teacher’s session', async () => {
    const room = await school.addClass({ teacher: await school.addTeacher() });
    await room.teacher.call('join', { classCode: room.code, name: 'Ada' });
    await room.teacher.call('signOut');
    expect(await room.teacher.call('me')).toMatchObject({ teacher: null, student: null });
  });
});

describe('students', () => {
  test('a taken name, however it is typed, opens nothing and makes no duplicate', async () => {
    const room = await school.addClass();
    await room.addStudent('Işıl Öz');
    for (const name of ['Işıl Öz', 'IŞIL ÖZ', '  isil   oz ', 'İşil-Öz', 'Işıl Öz'.normalize('NFD'), 'Iş\u200bıl Öz']) {
      const browser = school.user();
      expect(await browser.try('join', { classCode: room.code, name })).toMatchObject({ refused: 'name_taken' });
      expect(browser.cookies.size).toBe(0);
    }
    const race = await Promise.all(
      [1, 2, 3].map(() => school.user().try('join', { classCode: room.code, name: 'Ben' })),
    );
    expect(race.filter((reply) => reply.personalCode)).toHaveLength(1);
  });

  test('a student returns by class code, name and personal code, typed loosely', async () => {
    const room = await school.addClass();
    const ada = await room.addStudent();
    await ada.edit(ada.benchId, led());
    const tomorrow = school.user();
    const typed = { classCode: room.code.toLowerCase().replace(/.../, '$& - '), name: 'ada' };
    expect(await tomorrow.try('rejoin', { ...typed, personalCode: 'AAAAA' })).toMatchObject({
      refused: 'wrong_secret',
    });
    await tomorrow.call('rejoin', { ...typed, personalCode: ada.personalCode.toLowerCase() });
    expect(await partIds(tomorrow, ada.benchId)).toEqual(['led1']);
  });

  test('the teacher readmits the browser that asked, and no other', async () => {
    const room = await school.addClass();
    const ada = await room.addStudent();
    const [real, prankster] = [school.user(), school.user()];
    const ask = (user) => user.call('askReadmission', { classCode: room.code, name: 'Ada' });
    const claim = (user, { ticket }) => user.try('claimReadmission', { classCode: room.code, ticket });
    const [asked, prank] = [await ask(real), await ask(prankster)];
    expect(await claim(real, asked)).toEqual({ state: 'waiting' });

    const socket = await room.teacher.connect(room.classId);
    const { readmissions } = await socket.emitWithAck('class:watch', { classId: room.classId });
    const { id } = readmissions.find(({ match }) => match === asked.match);
    await room.teacher.call('answerReadmission', { classId: room.classId, id, admit: true });

    expect(await claim(prankster, prank)).toEqual({ state: 'waiting' });
    expect(await claim(real, asked)).toEqual({ state: 'admitted', personalCode: expect.any(String) });
    expect((await real.call('me')).student.person.id).toBe(ada.id);
    expect(await claim(prankster, asked)).toMatchObject({ refused: 'link_expired' });
  });

  test('guessing one student’s code locks nobody else out', async () => {
    const room = await school.addClass();
    const [ada, ben] = [await room.addStudent(), await room.addStudent('Ben')];
    const rejoin = ({ name }, personalCode) =>
      school.user().try('rejoin', { classCode: room.code, name, personalCode });
    for (let guess = 0; guess < LIMITS.rate.wrongSecrets.points; guess++) await rejoin(ada, 'AAAAA');
    expect(await rejoin(ada, ada.personalCode)).toMatchObject({ refused: 'too_fast' });
    expect(await rejoin(ben, ben.personalCode)).toEqual({});
  });

  test('signing a student out takes back a readmission that was not yet claimed', async () => {
    const { classId, code: classCode, teacher, addStudent } = await school.addClass();
    const [ada, stranger] = [await addStudent(), school.user()];
    const { ticket } = await stranger.call('askReadmission', { classCode, name: 'Ada' });
    const { readmissions } = await (await teacher.connect(classId)).emitWithAck('class:watch', { classId });
    await teacher.call('answerReadmission', { classId, id: readmissions[0].id, admit: true });
    await teacher.call('revokeStudent', { classId, id: ada.id });
    expect(await stranger.call('claimReadmission', { classCode, ticket })).toEqual({ state: 'declined' });
  });

  test('a name of invisible letters is refused', async () => {
    const { code } = await school.addClass();
    const reply = await school.user().try('join', { classCode: code, name: '\u3164' });
    expect(reply).toMatchObject({ refused: 'invalid_input' });
  });

  test('the teacher can sign a student out everywhere', async () => {
    const room = await school.addClass();
    const ada = await room.addStudent();
    const socket = await ada.connect(room.classId);
    await room.teacher.call('revokeStudent', { classId: room.classId, id: ada.id });
    await expect.poll(() => lastHeard(socket, 'revoked')).toMatchObject({ refused: 'signed_out' });
    const { name, personalCode } = ada;
    expect(await ada.try('rejoin', { classCode: room.code, name, personalCode })).toMatchObject({
      refused: 'wrong_secret',
    });
  });
});

describe('secrets', () => {
  test('the database holds none of them, only the class code', async () => {
    const room = await school.addClass();
    const ada = await room.addStudent();
    const cookies = [...room.teacher.cookies.values(), ...ada.cookies.values()].map((value) => value.split('.')[0]);
    const secrets = [
      PASSWORD,
      ada.personalCode,
      (await share(ada, 'editor')).token,
      (await room.addAgent()).grant.token,
      ...cookies,
    ];
    const tables = ['user', 'session', 'account', 'class', 'person', 'studentSession', 'grant', 'share'];
    const stored = JSON.stringify(await Promise.all(tables.map((table) => database()[table].findMany())));
    expect(stored).toContain(room.code);
    expect(secrets.filter((secret) => stored.includes(secret))).toEqual([]);
  });

  test('each of them expires', async () => {
    const room = await school.addClass({ teacher: await school.addTeacher() });
    const ada = await room.addStudent();
    const [link, agent] = [await share(ada, 'editor'), await room.addAgent()];
    const mine = { people: { some: { classId: room.classId } } };
    await database().session.updateMany({ where: { user: mine }, data: { expiresAt: PAST } });
    await database().grant.updateMany({ where: mine, data: { expiresAt: PAST } });
    await database().share.update({ where: { id: link.id }, data: { expiresAt: PAST } });
    await database().studentSession.updateMany({ where: { personId: ada.id }, data: { expiresAt: PAST } });
    await database().person.update({ where: { id: ada.id }, data: { personalCodeExpiresAt: PAST } });

    const replies = [
      await room.teacher.try('listClasses'),
      await ada.try('getBench', { benchId: ada.benchId }),
      await ada.try('redeemShare', { token: link.token }),
      await ada.try('rejoin', { classCode: room.code, name: 'Ada', personalCode: ada.personalCode }),
    ];
    expect(replies.map(({ refused }) => refused)).toEqual(['signed_out', 'signed_out', 'link_expired', 'wrong_secret']);
    await expect(agent.use('list_classes')).rejects.toThrow();
  });
});

// Last, since it uses up this address's wrong codes.
test('someone guessing class codes does not lock out a class that shares their address', async () => {
  const [started, unknown] = [await school.addClass(), await school.addClass()];
  await started.teacher.call('startClass', { classId: started.classId });
  // The minute that earlier tests began could end among these guesses, so a new one begins and stands still.
  vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + LIMITS.rate.wrongClassCodes.seconds * 1000 });
  onTestFinished(() => void vi.useRealTimers());
  const guess = (classCode) => school.user().try('findClass', { classCode });
  await Promise.all(Array.from({ length: LIMITS.rate.wrongClassCodes.points }, () => guess('AAAAAA')));
  expect(await guess(unknown.code)).toMatchObject({ refused: 'too_fast' });

  const joins = Array.from({ length: 35 }, (_, n) =>
    school.user().try('join', { classCode: started.code, name: `Child ${n}` }),
  );
  expect((await Promise.all(joins)).filter(({ refused }) => refused)).toEqual([]);
});
