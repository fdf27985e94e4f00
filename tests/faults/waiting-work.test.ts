// What becomes of work that the server has not confirmed, in the page's own session code.
import { openSchool, share } from '@benchroom/api/testing';
import { LIMITS } from '@benchroom/protocol';
import { afterAll, afterEach, beforeAll, expect, onTestFinished, test, vi } from 'vitest';
import { sitDown } from './seat';

let school;
beforeAll(async () => {
  school = await openSchool({ postgres: process.env.BENCHROOM_TEST_POSTGRES });
});
afterAll(() => school.close());
afterEach(() => vi.restoreAllMocks());

async function sit(user, benchId = user.benchId, storage = undefined) {
  const seat = await sitDown(user, benchId, storage);
  onTestFinished(() => {
    seat.session.close();
    seat.link.close();
  });
  return seat;
}

const newStudent = async () => (await school.addClass()).addStudent('Ada', null);
const wire = (part, column) => ({
  do: 'place_part',
  part,
  type: 'jumper',
  leads: { 1: `bb1:${column}t.a`, 2: `bb1:${column}b.f` },
});
const type = (session, text) => session.view.code.texts.get('sketch.ino').insert(0, text);
const contentOf = (user) => user.call('getContent', { benchId: user.benchId });
const wiresOf = async (user) =>
  (await contentOf(user)).bench.parts.filter((part) => part.type === 'jumper').map(({ id }) => id);

test('an edit made just after the session has expired waits for the student’s return', async () => {
  const ada = await newStudent();
  const { session, device } = await sit(ada);
  session.edit([wire('w1', 1)]);
  // The edit is on its way, and arrives too late.
  const clock = vi.spyOn(Date, 'now').mockReturnValue(Date.now() + LIMITS.lifetime.studentSession);
  await expect.poll(() => session.view.save).not.toBe('saving');
  clock.mockRestore();
  expect(session.view).toMatchObject({ ended: { refused: 'signed_out' }, dropped: [] });

  await sit(ada, ada.benchId, device.storage);
  await expect.poll(() => wiresOf(ada)).toEqual(['w1']);
});

test('a page that only watches leaves rooms that have gone silent', async () => {
  const ada = await newStudent();
  const { session } = await sit(ada);
  // As if they led through a frozen server, while the main connection goes another way.
  for (const { provider } of session.rooms) provider.ws.pause();
  await ada.edit(ada.benchId, wire('w1', 1));
  await expect.poll(() => session.view.state.revision).toBeGreaterThan(0);
  await ada.type(ada.benchId, '// news');
  // The clock jumps and goes on, as the page may begin to wait only after the jump.
  const { now } = Date;
  vi.spyOn(Date, 'now').mockImplementation(() => now() + 5000);
  const shown = () => ({ bench: session.view.bench, files: session.view.files });
  await expect.poll(shown).toEqual(await contentOf(ada));
});

test('an edit that is too large to send is handed back, and holds up no other', async () => {
  const ada = await newStudent();
  const attrs = { label: 'ğ'.repeat(LIMITS.bench.attrLength) };
  const imported = { id: 'led', type: 'wokwi-led', x: 0, y: 500, rotate: 0, attrs, leads: {} };
  const { parts } = (await contentOf(ada)).bench;
  await ada.operate(ada.benchId, { op: 'import', bench: { parts: [...parts, imported] }, files: {} });
  const { session } = await sit(ada);
  const leds = Array.from({ length: 70 }, (_, n) => ({ do: 'place_part', part: `led${n}`, type: 'wokwi-led', attrs }));
  expect(session.edit(leds)).toBeNull();
  session.edit([wire('after', 1)]);
  expect(await session.whenSaved()).toBe(true);
  expect(session.view.dropped).toMatchObject([{ operation: { commands: leds }, refusal: { refused: 'too_large' } }]);
  expect(await wiresOf(ada)).toEqual(['after']);
});

test('an undo of an edit that is then refused takes back nothing else', async () => {
  const ada = await newStudent();
  const { session, link } = await sit(ada);
  link.deafen();
  await ada.edit(ada.benchId, wire('first', 1));
  session.edit([wire('second', 1)]);
  session.undo();
  link.cut();
  await expect.poll(() => session.view.save).toBe('saved');
  expect(session.view.dropped).toHaveLength(1);
  expect(await wiresOf(ada)).toEqual(['first']);
});

test('an edit that the device could not keep stays at risk, though it keeps the next', async () => {
  const { session, link, device } = await sit(await newStudent());
  link.close();
  await expect.poll(() => session.view.connection).toBe('offline');
  vi.spyOn(device.storage, 'setItem').mockImplementationOnce(() => {
    throw new Error('quota');
  });
  session.edit([wire('w1', 1)]);
  session.edit([wire('w2', 2)]);
  expect(session.view.save).toBe('at_risk');
});

test('a second tab does not clear what the first has typed since it opened', async () => {
  const ada = await newStudent();
  const first = await sit(ada);
  first.link.close();
  type(first.session, 'one ');
  const { storage } = first.device;
  // The first tab types again at the moment when the second stores what it has taken over.
  const store = storage.setItem;
  vi.spyOn(storage, 'setItem').mockImplementationOnce((key, value) => {
    store(key, value);
    type(first.session, 'two ');
  });
  const second = await sit(ada, ada.benchId, storage);
  await expect.poll(() => second.session.view.save).toBe('saved');
  first.session.close();

  const third = await sit(ada, ada.benchId, storage);
  expect(third.session.view.files['sketch.ino']).toMatch(/^two one /);
});

test('typing is handed back to a partner who may now only look', async () => {
  const room = await school.addClass();
  const [ada, ben] = [await room.addStudent(), await room.addStudent('Ben')];
  await share(ada, 'viewer', ben);
  const { id } = await share(ada, 'editor', ben);
  const { session, link } = await sit(ben, ada.benchId);
  link.deafen();
  await ada.call('revokeShare', { benchId: ada.benchId, id });
  type(session, 'late ');
  link.cut();
  await expect.poll(() => session.view.dropped[0]?.files['sketch.ino']).toMatch(/^late /);
  await expect.poll(() => session.view.files).toEqual((await contentOf(ada)).files);
  expect(session.view.save).toBe('saved');
});

test.each([
  ['the class goes on', ({ teacher, classId }) => teacher.call('updateClass', { classId, paused: false })],
  ['the lesson is ended', ({ teacher, classId }) => teacher.call('endLesson', { classId })],
])('work that a pause overtook outlasts a reload, and is saved when %s', async (_, release) => {
  const room = await school.addClass();
  const ada = await room.addStudent('Ada', null);
  const { session, link, device } = await sit(ada);
  link.deafen();
  await room.teacher.call('updateClass', { classId: room.classId, paused: true });
  session.edit([wire('w1', 1)]);
  session.edit([wire('w2', 2)]);
  type(session, '// mine\n');
  link.cut();
  await expect.poll(() => session.view).toMatchObject({ save: 'waiting', state: { controls: { paused: true } } });
  session.close();

  const reloaded = await sit(ada, ada.benchId, device.storage);
  const asTeacher = Object.assign(room.teacher, { benchId: ada.benchId });
  expect([await wiresOf(asTeacher), reloaded.session.view.dropped]).toEqual([[], []]);
  await release(room);
  await expect.poll(() => wiresOf(asTeacher)).toEqual(['w1', 'w2']);
  await expect.poll(async () => (await contentOf(asTeacher)).files['sketch.ino']).toMatch(/^\/\/ mine\nvoid/);
});

/** Makes an edit and types while the page hears nothing, after `overtake` has changed what it may do. */
async function workUnheard({ session, link }, overtake) {
  link.deafen();
  await overtake();
  session.edit([wire('late', 9)]);
  type(session, '// late\n');
  link.cut();
}

async function expectLateWork(user) {
  await expect.poll(() => wiresOf(user)).toContain('late');
  await expect.poll(async () => (await contentOf(user)).files['sketch.ino']).toMatch(/^\/\/ late\n(?!\/\/ late)/);
}

test('work that a split overtook reaches its author’s copy, and not the partner’s', async () => {
  const { teacher, classId, lessonId, addStudent } = await school.addClass();
  const [ada, ben] = [await addStudent('Ada'), await addStudent('Ben')];
  await teacher.call('pairStudents', { classId, pairs: [[ada.id, ben.id]] });
  ada.benchId = (await ada.call('openLesson', { classId, lessonId })).benchId;
  const seat = await sit(ben, ada.benchId);
  await workUnheard(seat, () => teacher.call('splitPair', { classId, id: ada.id }));
  await expect.poll(() => seat.session.view.ended?.refused).toBe('pair_split');

  [ben.benchId] = seat.session.view.ended.valid;
  await sit(ben, ben.benchId, seat.device.storage);
  await expectLateWork(ben);
  expect(await wiresOf(ada)).toEqual([]);
});

test('work that a merge overtook is saved under the name that was kept', async () => {
  const { teacher, classId, addStudent } = await school.addClass();
  const [ada, twin] = [await addStudent('Ada'), await addStudent('Ada 2', null)];
  const seat = await sit(twin);
  await workUnheard(seat, () => teacher.call('mergeStudent', { classId, id: twin.id, into: ada.id }));
  await expect.poll(() => seat.session.view.ended?.refused).toBe('merged');
  await sit(twin, twin.benchId, seat.device.storage);
  await expectLateWork(twin);
});

test('an erasure that changes a label and a file’s name reaches the page, which keeps or hands back its work', async () => {
  const { teacher, classId, addStudent } = await school.addClass();
  const [ada, gone] = [await addStudent('Ada', null), await addStudent('Zehra', null)];
  const { bench, files } = await contentOf(ada);
  await ada.operate(ada.benchId, { op: 'import', bench, files: { ...files, 'zehra.h': '' } });
  await ada.edit(ada.benchId, { do: 'place_part', part: 'by', type: 'wokwi-text', attrs: { text: 'Zehra' } });
  const [seat, watching] = [await sit(ada), await sit(ada)];
  await workUnheard(seat, () => teacher.call('eraseStudent', { classId, id: gone.id }));
  for (const { session } of [seat, watching]) {
    await expect.poll(() => session.view.files).toEqual({ ...files, 'xxxxx.h': '' });
    await expect
      .poll(() => session.view.bench.parts.filter(({ id }) => ['by', 'late'].includes(id)))
      .toMatchObject([{ attrs: { text: 'Xxxxx' } }, { id: 'late' }]);
  }
  expect(seat.session.view.dropped).toMatchObject([{ files: { 'sketch.ino': expect.stringMatching(/^\/\/ late/) } }]);
});

test('work that the archive overtook is saved when the class is brought back', async () => {
  const { teacher, classId, addStudent } = await school.addClass();
  const ada = await addStudent('Ada', null);
  const seat = await sit(ada);
  await workUnheard(seat, () => teacher.call('updateClass', { classId, archived: true }));
  await expect.poll(() => seat.session.view).toMatchObject({ save: 'waiting', state: { archived: true } });
  await teacher.call('updateClass', { classId, archived: false });
  await expectLateWork(ada);
  expect(seat.session.view.dropped).toEqual([]);
});
