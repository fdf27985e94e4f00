import { LIMITS } from '@benchroom/protocol';
import { describe, expect, test, vi } from 'vitest';
import { resetPassword } from '../accounts/passwords/reset-password';
import { ClassRegistry } from '../classes/class-registry';
import { Database } from '../storage/database';
import { PASSWORD, share } from '../testing';
import { lastHeard, led, partIds, useSchool } from '../testing/use-school';

const school = useSchool();
const lessonId = 'breathing-lamp';
/** As a browser on another device: its passwords would cross the network. */
const remote = () => school.user({ 'x-forwarded-for': '192.0.2.7' });

async function classroom(settings = {}) {
  const room = await school.addClass(settings);
  const { teacher, classId, code: classCode } = room;
  const teach = (name, input = {}) => teacher.call(name, { classId, ...input });
  const roster = async () => (await teach('listStudents')).students;
  return {
    ...room,
    classCode,
    teach,
    roster,
    refusal: async (name, input = {}) => (await teacher.try(name, { classId, ...input })).refused,
    idOf: async (name) => (await roster()).find(({ person }) => person.name === name).person.id,
    open: async (student, lesson = lessonId) =>
      (await student.call('openLesson', { classId, lessonId: lesson })).benchId,
    watch: async () => (await teacher.connect(classId)).emitWithAck('class:watch', { classId }),
  };
}

async function authors(user, benchId) {
  const { activity } = await user.call('listActivity', { benchId });
  return activity.flatMap(({ kind, by }) => (kind === 'edit' ? by.name : [])).reverse();
}

describe('the roster', () => {
  test('a listed name is entered with its card, and not by typing it', async () => {
    const { teach, roster, idOf, addStudent, classCode, watch } = await classroom();
    const ada = await addStudent('Ada');
    const file = Buffer.from('No;Adı;Soyadı\n1;ADA;\n2;IŞIL;KAYA\n3;Işıl;Kaya\n').toString('base64');
    const { rows } = await teach('previewRoster', { file });
    expect(rows.map(({ name, status }) => `${name} ${status}`)).toEqual([
      'Ada known',
      'Işıl Kaya new',
      'Işıl Kaya repeated',
    ]);
    expect(await roster()).toHaveLength(1);
    expect(await teach('addStudents', { names: rows.map(({ name }) => name) })).toEqual({
      added: 1,
      skipped: ['Ada', 'Işıl Kaya'],
    });
    expect((await roster()).map(({ joined, hasCode }) => [joined, hasCode])).toEqual([
      [true, true],
      [false, false],
    ]);

    const [device, who] = [school.user(), { classCode, name: 'isil kaya' }];
    expect(await device.try('join', who)).toMatchObject({ refused: 'name_taken' });
    expect(await device.try('rejoin', { ...who, personalCode: '-' })).toMatchObject({ refused: 'wrong_secret' });
    await device.call('askReadmission', who);
    expect((await watch()).readmissions).toMatchObject([{ name: 'Işıl Kaya', kind: 'roster' }]);

    const ids = [await idOf('Işıl Kaya')];
    const [lost, card] = [
      (await teach('makeJoinCards', { ids })).cards[0],
      (await teach('makeJoinCards', { ids })).cards[0],
    ];
    expect(await device.try('rejoin', { ...who, personalCode: lost.personalCode })).toMatchObject({
      refused: 'wrong_secret',
    });
    await device.call('rejoin', { ...who, personalCode: card.personalCode });
    expect((await roster())[1]).toMatchObject({ joined: true, hasCode: true });
    await school.user().call('rejoin', { classCode, name: 'Ada', personalCode: ada.personalCode });
  });

  test('a list that would overfill the class adds nobody', async () => {
    const { refusal, roster, teach, addAgent } = await classroom();
    const names = Array.from({ length: LIMITS.count.peoplePerClass }, (_, n) => `Student ${n}`);
    expect(await refusal('addStudents', { names })).toBe('roster_too_many');
    expect(await roster()).toEqual([]);
    await (await addAgent()).close();
    expect(await teach('addStudents', { names: names.slice(1) })).toMatchObject({ added: names.length - 1 });
  });

  test('a teacher lists one student’s benches, and a classmate cannot', async () => {
    const { teach, addStudent, classId } = await classroom();
    const [ada, ben] = [await addStudent('Ada'), await addStudent('Ben')];
    const { benchId } = await ada.call('createBench', { classId, title: 'Robot' });
    const { benches } = await teach('listStudentBenches', { id: ada.id });
    expect(benches.map(({ id }) => id).sort()).toEqual([ada.benchId, benchId].sort());
    expect(await ben.try('listStudentBenches', { classId, id: ada.id })).toMatchObject({ refused: 'forbidden' });
  });

  test('newcomers wait for a yes or are refused, and known students always return', async () => {
    const { teach, refusal, roster, addStudent, classCode, watch } = await classroom();
    const { personalCode } = await addStudent('Ada');
    await teach('updateClass', { joining: 'approve' });
    const [ben, twin, who] = [school.user(), school.user(), { classCode, name: 'Ben' }];
    expect(await ben.try('join', who)).toMatchObject({ refused: 'needs_approval' });
    const [asked, second] = [await ben.call('askReadmission', who), await twin.call('askReadmission', who)];
    const claim = (user, { ticket }) => user.call('claimReadmission', { classCode, ticket });
    expect([await claim(ben, asked), (await roster()).length]).toEqual([{ state: 'waiting' }, 1]);

    const { readmissions } = await watch();
    const idOf = ({ match }) => readmissions.find((request) => request.match === match && request.kind === 'new').id;
    await teach('answerReadmission', { id: idOf(asked), admit: true });
    expect(await refusal('answerReadmission', { id: idOf(second), admit: true })).toBe('name_taken');
    expect([(await claim(ben, asked)).state, (await claim(twin, second)).state]).toEqual(['admitted', 'waiting']);
    expect((await ben.call('me')).student.person.name).toBe('Ben');

    await teach('updateClass', { joining: 'closed' });
    expect(await twin.try('join', { classCode, name: 'Cem' })).toMatchObject({ refused: 'joining_closed' });
    expect(await twin.try('askReadmission', { classCode, name: 'Cem' })).toMatchObject({ refused: 'no_such_student' });
    expect(await twin.try('join', { classCode, name: 'Ada' })).toMatchObject({ refused: 'name_taken' });
    await twin.call('rejoin', { classCode, name: 'Ada', personalCode });
  });

  test('a renamed, removed and restored student still has their work and their code', async () => {
    const { teach, refusal, addStudent, classId, classCode, watch } = await classroom();
    const [ada, ben] = [await addStudent('Ada'), await addStudent('Ben')];
    const { id, benchId, personalCode } = ada;
    await ada.edit(benchId, led());
    await share(ada, 'editor', ben);
    expect(await refusal('renameStudent', { id, name: 'BEN' })).toBe('name_taken');
    await teach('renameStudent', { id, name: 'Ada  L' });
    expect(await authors(ben, benchId)).toEqual(['Ada L']);

    const socket = await ada.connect(classId);
    await teach('removeStudent', { id });
    await expect.poll(() => socket.connected).toBe(false);
    const back = { classCode, name: 'Ada L', personalCode };
    expect(await ada.try('rejoin', back)).toMatchObject({ refused: 'student_removed' });
    expect(await ben.try('getBench', { benchId })).toMatchObject({ refused: 'not_found' });
    expect((await watch()).tiles.map(({ student }) => student.name)).toEqual(['Ben']);

    await teach('restoreStudent', { id });
    await ada.call('rejoin', back);
    expect(await partIds(ada)).toEqual(['led1']);
  });
});

describe('work that changes hands', () => {
  test('a merge keeps both benches of one lesson, under one name, across a restart', async () => {
    const { teach, refusal, roster, addStudent, open, classId, classCode } = await classroom();
    const [kept, twin, third] = [await addStudent('Ada Lovelace'), await addStudent('Ada'), await addStudent('A')];
    await kept.edit(kept.benchId, led('first'));
    await twin.edit(twin.benchId, led('later'));
    const free = (await twin.call('createBench', { classId, title: 'Mine' })).benchId;
    expect(await refusal('mergeStudent', { id: kept.id, into: kept.id })).toBe('same_student');
    await teach('mergeStudent', { id: third.id, into: twin.id });
    await teach('mergeStudent', { id: twin.id, into: kept.id });

    for (const restart of [false, true]) {
      if (restart) await school.server.restart();
      expect(await roster()).toMatchObject([{ person: { id: kept.id }, benches: 4 }]);
      expect([await open(kept), await open(twin), await open(third)]).toEqual(Array(3).fill(twin.benchId));
      const { benches } = await kept.call('listBenches', { classId });
      const active = benches.filter(({ setAside }) => !setAside).map(({ id }) => id);
      expect(active.sort()).toEqual([free, twin.benchId].sort());
      expect([await partIds(kept), await authors(kept, twin.benchId)]).toEqual([['first'], ['Ada Lovelace']]);
      expect((await kept.call('getBench', { benchId: twin.benchId })).canUndo).toBe(true);
    }
    expect(await school.server.get(Database).entry.count({ where: { actorId: twin.id } })).toBe(0);
    const device = school.user();
    await device.call('rejoin', { classCode, name: 'A', personalCode: twin.personalCode });
    expect((await device.call('me')).student.person.id).toBe(kept.id);

    await teach('revokeStudent', { id: kept.id });
    const old = { classCode, name: 'Ada', personalCode: twin.personalCode };
    expect(await device.try('rejoin', old)).toMatchObject({ refused: 'wrong_secret' });
    await teach('renameStudent', { id: kept.id, name: 'Ada' });
    expect(await device.try('join', { classCode, name: 'Ada' })).toMatchObject({ refused: 'name_taken' });
  });

  test('a raised hand keeps its place, and the pair its step and notes, when the teacher moves a student', async () => {
    const { teach, addStudent, open } = await classroom();
    const [ada, ben, twin] = [await addStudent('Ada'), await addStudent('Ben'), await addStudent('Ben 2')];
    const stateOf = (user, benchId) => user.call('getBench', { benchId });
    await ben.call('askForHelp', { benchId: ben.benchId, note: 'Dark' });
    const { help } = await stateOf(ben, ben.benchId);
    await twin.edit(twin.benchId, led());
    await twin.call('goToStep', { benchId: twin.benchId, step: 1 });
    await twin.call('saveNotes', { benchId: twin.benchId, base: '', text: 'Pin 9' });

    await teach('mergeStudent', { id: twin.id, into: ben.id });
    expect([(await stateOf(ben, ben.benchId)).help, (await stateOf(ben, twin.benchId)).help]).toEqual([null, help]);
    await teach('pairStudents', { pairs: [[ada.id, ben.id]] });
    const benchId = await open(ada);
    expect(await stateOf(ada, benchId)).toMatchObject({ help, step: 1 });
    expect((await ada.call('getNotes', { benchId })).text).toBe('Pin 9');
  });

  test('an edit that waits behind a split is not lost to the partner’s bench, and a restart keeps the way', async () => {
    const { teach, addStudent, open, classId } = await classroom();
    const [ada, ben] = [await addStudent('Ada'), await addStudent('Ben')];
    await teach('pairStudents', { pairs: [[ada.id, ben.id]] });
    const benchId = await open(ada);
    const bench = await (await school.server.get(ClassRegistry).find(classId)).bench(benchId);
    let release;
    void bench.inTurn(() => new Promise((resolve) => (release = resolve)));
    const turns = vi.spyOn(bench, 'inTurn');
    const splitting = teach('splitPair', { id: ada.id });
    await expect.poll(() => turns.mock.calls.length).toBeGreaterThan(0);
    const edits = vi.spyOn(bench, 'inCodeTurn');
    const editing = ben.operate(benchId, { op: 'edit', commands: [led()] });
    await expect.poll(() => edits.mock.calls.length).toBe(1);
    release();
    await splitting;
    expect([(await editing).refused, await partIds(ada, benchId)]).toEqual(['busy', []]);

    await school.server.restart();
    const copy = await open(ben);
    expect(await ben.try('getBench', { benchId })).toMatchObject({ refused: 'pair_split', valid: [copy] });
    expect((await ben.call('getBench', { benchId: copy })).formerly).toEqual([{ personId: ben.id, benchId }]);
  });

  test('a pair shares a bench for each lesson, and after a split both have all of it', async () => {
    const { teach, refusal, addStudent, open, classId } = await classroom();
    const [ada, ben, cem] = [await addStudent('Ada'), await addStudent('Ben'), await addStudent('Cem')];
    await ada.edit(ada.benchId, led('own', 5));
    await ben.edit(ben.benchId, led('one', 10));
    await ben.edit(ben.benchId, led('two', 15));
    await teach('pairStudents', { pairs: [[ada.id, ben.id]] });
    expect(await refusal('pairStudents', { pairs: [[cem.id, ben.id]] })).toBe('already_paired');
    expect(await refusal('pairStudents', { pairs: [[cem.id, cem.id]] })).toBe('same_student');

    const shared = await open(ada);
    const [next, same] = await Promise.all([open(ben, 'first-light'), open(ada, 'first-light')]);
    expect([await open(ben), same]).toEqual([shared, next]);
    expect((await ada.call('getBench', { benchId: ada.benchId })).continuedAt).toBe(shared);
    expect(await ada.try('getBench', { benchId: ben.benchId })).toMatchObject({ refused: 'not_found' });
    await ada.edit(shared, led('adas', 20));
    await ben.edit(shared, led('bens', 25));
    await ben.type(shared, '// ours');
    await teach('setAssignment', { lessonId, dueAt: null, outOf: 10 });
    await ben.call('handIn', { benchId: shared });
    const code = await ben.enter(shared, 'code');

    await teach('splitPair', { id: ben.id });
    expect(await code.closed).toBe(4403);
    const copy = await open(ben);
    expect([
      (await open(ada)) === shared,
      copy === shared,
      (await open(ben, 'first-light')) === (await open(ada, 'first-light')),
    ]).toEqual([true, false, false]);
    expect(await ben.call('getContent', { benchId: copy })).toEqual(await ada.call('getContent', { benchId: shared }));
    expect(await authors(ben, copy)).toEqual(['Ada', 'Ben']);
    expect(await ben.operate(copy, { op: 'undo' })).toHaveProperty('seq');

    await school.server.restart();
    expect(await partIds(ada, await open(ada))).toEqual(['adas', 'bens', 'one', 'two']);
    expect(await partIds(ben, await open(ben))).toEqual(['adas', 'one', 'two']);
    expect((await ben.call('getContent', { benchId: copy })).files['sketch.ino']).toBe('// ours');
    expect([await partIds(ada), await partIds(ben)]).toEqual([['own'], ['one', 'two']]);
    expect((await ben.call('getPoint', { benchId: copy, point: 0 })).bench.parts.map(({ id }) => id)).toContain('two');

    // Both handed this lesson in, so a new partner changes nothing about it.
    await teach('pairStudents', { pairs: [[ben.id, cem.id]] });
    expect([await open(ben), await open(cem)]).toEqual([copy, cem.benchId]);
    const withCem = await open(ben, 'night-light');
    await ben.edit(withCem, led());
    await teach('removeStudent', { id: ben.id });
    expect(await partIds(cem, await open(cem, 'night-light'))).toEqual(['led1']);
    expect((await cem.call('listBenches', { classId })).benches.filter(({ partner }) => partner)).toEqual([]);
  });
});

describe('staff', () => {
  test('an invitation works once, and only where a password is safe', async () => {
    const { teacher, teach, classId } = await classroom();
    const { token } = await teach('inviteStaff', { kind: 'teacher' });
    const account = { name: 'Grace', email: 'grace@example.org', password: PASSWORD };
    const refusal = async (user, input) => (await user.try('acceptInvitation', { token, ...input })).refused;
    expect(await refusal(remote(), { account })).toBe('insecure_sign_in');
    expect(await refusal(teacher)).toBe('already_in_class');
    expect(await refusal(school.user())).toBe('signed_out');
    expect(await refusal(school.user(), { account: { ...account, email: teacher.account.email } })).toBe('email_taken');

    const [grace, rival] = [school.user(), await school.addTeacher()];
    expect(await refusal(grace, { account })).toBeUndefined();
    expect(await refusal(rival)).toBe('link_expired');
    expect((await grace.call('listClasses')).classes).toMatchObject([{ id: classId, role: 'teacher' }]);
    await grace.call('createClass', { name: 'Hers' });

    const withdrawn = await teach('inviteStaff', { kind: 'assistant' });
    await teach('withdrawInvitation', { id: withdrawn.id });
    const old = await teach('inviteStaff', { kind: 'assistant' });
    await school.server.get(Database).invitation.update({ where: { id: old.id }, data: { expiresAt: new Date() } });
    for (const link of [withdrawn, old]) expect(await refusal(rival, { token: link.token })).toBe('link_expired');
  });

  test('a removed teacher loses sockets, links and agents, and the last one stays', async () => {
    const room = await classroom({ teacher: await school.addTeacher() });
    const { teacher, teach, classId } = room;
    const [grace] = [await room.addStaff('teacher'), await room.addStaff('assistant')];
    const first = (await teach('listStaff')).staff.find(({ you }) => you).person.id;
    const [socket, agent] = [await teacher.connect(classId), await room.addAgent()];
    const { token } = await teach('inviteStaff', { kind: 'teacher' });

    await grace.call('removeStaff', { classId, id: first });
    await expect.poll(() => lastHeard(socket, 'revoked')?.refused).toBe('access_ended');
    expect([(await teacher.call('listClasses')).classes, (await agent.use('list_classes')).classes]).toEqual([[], []]);
    expect(await teacher.try('acceptInvitation', { token })).toMatchObject({ refused: 'link_expired' });
    expect(await grace.try('removeStaff', { classId, id: grace.id })).toMatchObject({ refused: 'last_teacher' });

    const again = await grace.call('inviteStaff', { classId, kind: 'teacher' });
    await teacher.call('acceptInvitation', { token: again.token });
    const both = [
      teacher.try('removeStaff', { classId, id: grace.id }),
      grace.try('removeStaff', { classId, id: first }),
    ];
    expect((await Promise.all(both)).filter(({ refused }) => refused)).toHaveLength(1);
  });

  test('a link for the day lets a TA help from another device, and never carries a teacher’s rights', async () => {
    const room = await classroom();
    const { teach, refusal, classId } = room;
    const [ada, sam, phone] = [await room.addStudent(), await room.addStaff('assistant', 'Sam'), remote()];
    const { token } = await teach('inviteForDay', { id: sam.id });
    await phone.call('acceptInvitation', { token });
    expect(await remote().try('acceptInvitation', { token })).toMatchObject({ refused: 'link_expired' });
    const { expiresAt } = await school.server.get(Database).studentSession.findFirst({ where: { personId: sam.id } });
    expect(expiresAt.getTime()).toBeLessThanOrEqual(Date.now() + LIMITS.lifetime.daySession);

    const socket = await phone.connect(classId);
    expect((await socket.emitWithAck('class:watch', { classId })).tiles).toHaveLength(1);
    await phone.edit(ada.benchId, led());
    expect(await authors(ada, ada.benchId)).toEqual(['Sam']);
    expect(await refusal('inviteForDay', { id: ada.id })).toBe('not_found');

    const unused = await teach('inviteForDay', { id: sam.id });
    await sam.call('acceptInvitation', { token: (await teach('inviteStaff', { kind: 'teacher' })).token });
    await sam.call('listStudents', { classId });
    await expect.poll(() => socket.connected).toBe(false);
    expect(await phone.try('listStudents', { classId })).toMatchObject({ refused: 'signed_out' });
    expect(await phone.try('acceptInvitation', { token: unused.token })).toMatchObject({ refused: 'link_expired' });
    expect(await refusal('inviteForDay', { id: sam.id })).toBe('not_found');
  });

  test('a colleague’s link gives classes of one’s own, and none of the inviter’s', async () => {
    const { teacher, addStaff, classId } = await classroom();
    const sam = await addStaff('assistant');
    expect(await sam.try('createClass', { name: 'Mine' })).toMatchObject({ refused: 'forbidden' });
    const { token, id } = await teacher.call('inviteColleague');
    expect(await (await school.addTeacher()).try('withdrawColleagueInvitation', { id })).toMatchObject({
      refused: 'not_found',
    });
    expect(await teacher.try('acceptInvitation', { token })).toMatchObject({ refused: 'already_teacher' });
    expect(await sam.call('acceptInvitation', { token })).toEqual({ classId: null });
    await sam.call('createClass', { name: 'Mine' });
    expect((await sam.call('listClasses')).classes.map(({ role }) => role)).toEqual(['assistant', 'teacher']);
    expect(await sam.try('listStudents', { classId })).toMatchObject({ refused: 'forbidden' });
  });
});

test('an archived class can be read, and neither changed nor joined until it is brought back', async () => {
  const { teach, refusal, addStudent, addAgent, open, classId, classCode } = await classroom();
  const [ada, agent] = [await addStudent(), await addAgent()];
  const { benchId } = ada;
  await ada.edit(benchId, led());
  const [socket, code] = [await ada.connect(classId), await ada.enter(benchId, 'code')];
  const before = await ada.call('getContent', { benchId });
  await teach('updateClass', { archived: true });

  const undo = { benchId, client: 'c', counter: 1, operation: { op: 'undo' } };
  code.text().insert(0, 'late');
  const refusals = [
    (await socket.emitWithAck('bench:operate', undo)).refused,
    (await ada.try('openLesson', { classId, lessonId: 'first-light' })).refused,
    (await school.user().try('join', { classCode, name: 'Ben' })).refused,
    await refusal('updateClass', { name: 'Other' }),
    await refusal('startClass'),
  ];
  expect(refusals).toEqual(Array(5).fill('archived'));
  expect(await agent.use('send_hint', { bench_id: benchId, text: 'Hi' })).toMatchObject({ refused: 'agents_off' });
  expect(await ada.call('getContent', { benchId: await open(ada) })).toEqual(before);

  await teach('updateClass', { archived: false });
  expect(await socket.emitWithAck('bench:operate', undo)).toHaveProperty('seq');
  await expect.poll(async () => (await ada.call('getContent', { benchId })).files['sketch.ino']).toMatch(/^late/);
  await addStudent('Ben');
});

test('a mistyped name can be taken back, but not one that has a bench or that the teacher listed', async () => {
  const { classId, classCode, teach, roster, addStudent, idOf } = await classroom();
  const [slip, listed, working] = [school.user(), school.user(), await addStudent('Ben')];
  await slip.call('join', { classCode, name: 'Adda' });
  await teach('addStudents', { names: ['Cem'] });
  const [{ personalCode }] = (await teach('makeJoinCards', { ids: [await idOf('Cem')] })).cards;
  await listed.call('rejoin', { classCode, name: 'Cem', personalCode });

  const undo = async (student) => (await student.call('undoJoin', { classId })).erased;
  expect(await Promise.all([slip, listed, working].map(undo))).toEqual([true, false, false]);
  expect((await roster()).map(({ person }) => person.name)).toEqual(['Ben', 'Cem']);
  expect((await slip.call('me')).student).toBeNull();
});

test('a teacher’s new name is on the hints that they have already sent, and a colleague keeps theirs', async () => {
  const { teacher, teach, addStudent, addStaff } = await classroom({ teacher: await school.addTeacher('Ms Lovelace') });
  const [ada] = await Promise.all([addStudent(), addStaff('teacher', 'Sam')]);
  await teacher.call('sendHint', { benchId: ada.benchId, text: 'Look at the LED' });
  await teacher.call('changeName', { name: 'Dr King' });
  expect((await teacher.call('me')).teacher.name).toBe('Dr King');
  expect((await ada.call('getBench', { benchId: ada.benchId })).hints).toMatchObject([{ by: { name: 'Dr King' } }]);
  expect((await teach('listStaff')).staff.map(({ person }) => person.name)).toEqual(['Dr King', 'Sam']);
});

test('a reset or changed password ends the old one and its sessions, while the server runs', async () => {
  const teacher = await school.addTeacher('Locked Out');
  const { email } = teacher.account;
  const { classId } = await school.addClass({ teacher });
  const socket = await teacher.connect(classId);
  const signIn = async (password, user = school.user()) => (await user.try('signIn', { email, password })).refused;
  await Promise.all(Array.from({ length: LIMITS.rate.wrongSecrets.points }, () => signIn('forgotten')));
  expect(await signIn(PASSWORD)).toBe('too_fast');

  expect((await resetPassword(school.server.settings, 'nobody@example.org')).emails).toContain(email);
  const { name, password } = await resetPassword(school.server.settings, ` ${email.toUpperCase()}`);
  await expect.poll(() => socket.connected, { timeout: 10_000 }).toBe(false);
  expect([name, (await teacher.call('me')).teacher]).toEqual(['Locked Out', null]);
  const [here, elsewhere] = [school.user(), school.user()];
  expect([await signIn(PASSWORD), await signIn(password, here), await signIn(password, elsewhere)]).toEqual([
    'wrong_secret',
    undefined,
    undefined,
  ]);

  const newPassword = 'one of my own';
  expect(await here.try('changePassword', { password: PASSWORD, newPassword })).toMatchObject({
    refused: 'wrong_secret',
  });
  await here.call('changePassword', { password, newPassword });
  expect([(await here.call('me')).teacher?.name, (await elsewhere.call('me')).teacher]).toEqual(['Locked Out', null]);
  expect(await signIn(newPassword)).toBeUndefined();
});
