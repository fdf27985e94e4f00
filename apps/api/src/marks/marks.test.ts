import { PGlite } from '@electric-sql/pglite';
import Papa from 'papaparse';
import pg from 'pg';
import { afterEach, expect, test, vi } from 'vitest';
import { refuse } from '../access/refused';
import { Database } from '../storage/database';
import { lessonData, share } from '../testing';
import { led, TURN_LED, useSchool } from '../testing/use-school';
import { Judges } from '../verification/judges';

const school = useSchool();
const { commands, sketch } = lessonData();
const lessonId = 'breathing-lamp';
const HOUR = 3_600_000;
afterEach(() => vi.restoreAllMocks());

/** A class that has been set the breathing lamp. */
async function course(dueAt = null) {
  const room = await school.addClass();
  const { classId, teacher } = room;
  const teach = (name, input = {}) => teacher.call(name, { classId, lessonId, ...input });
  const set = (input) => teach('setAssignment', { dueAt, outOf: 10, ...input });
  await set();
  const book = () => teacher.call('getGradebook', { classId });
  return {
    ...room,
    teach,
    set,
    book,
    workOf: async ({ id }) => (await book()).rows.find(({ student }) => student.id === id).work[0],
    own: async (student) => (await student.call('listOwnAssignments', { classId })).assignments[0],
    mark: ({ id }, draft) =>
      teach('saveDraft', { id, score: null, comment: '', markedFor: null, version: 0, writer: 'w', ...draft }),
  };
}

async function build(student) {
  await student.edit(student.benchId, ...commands);
  await student.type(student.benchId, sketch);
}
const handIn = (student) => student.call('handIn', { benchId: student.benchId });

test('assignments keep their order, and marks outlive one that is taken back', async () => {
  const { classId, teacher, teach, set, mark, workOf, addStudent } = await course();
  const order = async () => (await teacher.call('listAssignments', { classId })).assignments.map((a) => a.lessonId);
  const ada = await addStudent();
  await set({ lessonId: 'first-light' });
  await set({ lessonId: 'traffic-light' });
  await teach('moveAssignment', { lessonId: 'traffic-light', position: 0 });
  await set({ outOf: 20 });
  expect(await order()).toEqual(['traffic-light', lessonId, 'first-light']);

  await mark(ada, { score: 15 });
  await expect(set({ outOf: 10 })).rejects.toThrow('already has 15');
  await expect(mark(ada, { score: 21 })).rejects.toThrow('at most 20');
  await expect(set({ lessonId: 'no-such-lesson' })).rejects.toThrow('not_found');
  await teach('removeAssignment');
  await expect(handIn(ada)).rejects.toThrow('not_assigned');
  await set({ outOf: 20 });
  await teach('moveAssignment', { position: 0 });
  expect((await workOf(ada)).draft.score).toBe(15);
});

test('the teacher marks the revision that was handed in, and the student sees only what is returned', async () => {
  const { teach, own, mark, workOf, addStudent } = await course();
  const [ada, ben] = [await addStudent('Ada'), await addStudent('Ben')];
  const { benchId, id } = ada;
  expect(await own(ada)).toMatchObject({ state: 'not_started', benchId });
  await build(ada);
  const handedIn = await ada.call('getContent', { benchId });
  const { revision } = await handIn(ada);
  await handIn(ada);
  await ada.edit(benchId, ...TURN_LED);

  const marking = await teach('getMarking', { id });
  const { lessonVersion } = await ada.call('getBench', { benchId });
  expect(marking).toMatchObject({
    shown: { ...handedIn, revision, verdict: { passed: true, revision } },
    work: { state: 'handed_in', changedSinceHandIn: true, pass: { revision, lessonVersion } },
    handIns: [{ passed: true, late: false }],
    previous: null,
    next: { name: 'Ben' },
  });

  const markedFor = marking.work.handIn.at;
  await mark(ada, { score: 8.5, comment: 'Neat wires', markedFor });
  expect(JSON.stringify(await own(ada))).not.toMatch(/Neat|8\.5/);
  expect(await teach('returnMarks', { ids: [id, ben.id] })).toEqual({ returned: 1 });
  await mark(ada, { score: 2, comment: 'Second thoughts', markedFor });
  expect(await own(ada)).toMatchObject({
    state: 'returned',
    returned: { score: 8.5, outOf: 10, comment: 'Neat wires' },
  });
  expect(await own(ben)).toMatchObject({ returned: null });

  // A draft about the first hand-in does not answer the second.
  await handIn(ada);
  await teach('returnMarks', { ids: [id] });
  expect((await teach('getMarking', { id })).shown.verdict.passed).toBe(false);
  await school.server.restart();
  expect(await workOf(ada)).toMatchObject({ state: 'handed_in', handIn: { passed: false }, pass: { revision } });
  expect((await teach('getMarking', { id, handIn: marking.handIns[0].seq })).shown).toEqual(marking.shown);
});

test('a hand-in counts though the server cannot test it yet, and is tested when it is marked', async () => {
  const { teach, workOf, addStudent } = await course();
  const ada = await addStudent();
  await build(ada);
  const busy = vi.spyOn(school.server.get(Judges), 'test').mockRejectedValue(refuse('busy'));
  await handIn(ada);
  expect((await teach('getMarking', { id: ada.id })).shown.verdict).toBeNull();
  expect(await workOf(ada)).toMatchObject({ state: 'handed_in', handIn: { passed: null }, pass: null });
  busy.mockRestore();
  expect((await teach('getMarking', { id: ada.id })).work.handIn.passed).toBe(true);
});

test('late, overdue, extended and excused follow each student’s own date', async () => {
  const now = Date.now();
  const { teach, set, own, workOf, addStudent } = await course(now - HOUR);
  const [ada, ben] = [await addStudent('Ada', 'breathing-lamp'), await addStudent('Ben')];
  await handIn(ada);
  expect([(await workOf(ada)).handIn.late, (await own(ben)).state]).toEqual([true, 'missing']);

  await expect(teach('setAllowance', { id: ada.id, extendedTo: now - 2 * HOUR })).rejects.toThrow('no_extension');
  await teach('setAllowance', { id: ada.id, extendedTo: now + HOUR });
  await teach('setAllowance', { id: ben.id, excused: true });
  expect(await own(ada)).toMatchObject({ dueAt: now + HOUR, extended: true, handIn: { late: false } });
  expect(await own(ben)).toMatchObject({ dueAt: now - HOUR, extended: false, state: 'excused' });
  await set({ dueAt: now + 2 * HOUR });
  expect(await own(ada)).toMatchObject({ dueAt: now + 2 * HOUR, extended: false });
});

test('a bench that does not load hides no other, and does not pass for missing work', async () => {
  const { book, addStudent } = await course(Date.now() - HOUR);
  const [ada] = [await addStudent('Ada'), await addStudent('Ben')];
  await school.server.get(Database).bench.update({ where: { id: ada.benchId }, data: { snapshot: '{"format":0}' } });
  expect((await book()).rows.map(({ work }) => work[0].state)).toEqual(['unreadable', 'missing']);
});

test('one teacher’s draft never overwrites another’s unseen', async () => {
  const { mark, addStudent } = await course();
  const ada = await addStudent();
  await mark(ada, { comment: 'A', writer: 'a' });
  // Its reply was lost, so this page still names the old version.
  expect(await mark(ada, { comment: 'AA', writer: 'a' })).toMatchObject({ saved: true });
  const clash = await mark(ada, { comment: 'B', writer: 'b', version: 1 });
  expect(clash).toMatchObject({ saved: false, draft: { comment: 'AA', version: 2 } });
  expect(await mark(ada, { comment: 'B', writer: 'b', version: 2 })).toMatchObject({ saved: true });
});

test('the gradebook tallies time, hints, imports and each one’s share', async () => {
  const { teacher, workOf, addStudent, addAgent } = await course();
  const [ada, ben, agent] = [await addStudent('Ada'), await addStudent('Ben'), await addAgent()];
  const { benchId } = ada;
  await share(ada, 'editor', ben);
  let now = Date.now();
  vi.spyOn(Date, 'now').mockImplementation(() => now);
  for (const [index, minutes] of [0, 2, 30, 1].entries()) {
    now += minutes * 60_000;
    await ada.edit(benchId, led(`led${index}`, 5 + 3 * index));
  }
  await ada.edit(benchId, { do: 'move_part', part: 'bb1', x: 96, y: -96 });
  await ben.edit(benchId, led('bens', 25));
  for (const rung of ['why', 'why', 'how']) await ada.call('openHint', { benchId, rung, key: 'a finding' });
  await teacher.call('sendHint', { benchId, text: 'Look' });
  for (const text of ['Look', 'Again']) await agent.use('send_hint', { bench_id: benchId, text });
  const { bench, files } = await ada.call('getContent', { benchId });
  await ben.type(benchId, `${'b'.repeat(10)}\n${files['sketch.ino']}`);
  await ada.operate(benchId, { op: 'import', bench, files: { ...files, 'more.h': `${'i'.repeat(20)}\r\n` } });
  await agent.use('write_code', {
    bench_id: benchId,
    code: `${'r'.repeat(70)}\n${files['sketch.ino']}`,
    wait_seconds: 0,
  });
  const [{ seq }] = (await ada.call('getBench', { benchId })).proposals;
  await ada.call('decideProposal', { benchId, seq, approve: true });

  const work = await workOf(ada);
  expect(work).toMatchObject({
    state: 'working',
    workedMs: 3 * 60_000,
    hints: { why: 1, how: 1, picture: 0, staff: 1, agents: 2 },
    importedAt: now,
  });
  expect(work.shares.map(({ person, wiring, code }) => [person?.name, wiring, code])).toEqual([
    ['Ada', 80, 0],
    ['Robo', 0, 70],
    ['Ben', 20, 10],
    [undefined, 0, 20],
  ]);
  expect(await ben.try('handIn', { benchId })).toMatchObject({ refused: 'forbidden' });
  vi.restoreAllMocks();
  await school.server.restart();
  expect(await workOf(ada)).toEqual(work);
});

test('a hand-in counts for both of a pair, and it and the marks follow a split and a merge', async () => {
  const { classId, teacher, teach, mark, workOf, addStudent } = await course();
  const [ada, ben, twin] = [await addStudent('Ada'), await addStudent('Ben'), await addStudent('Benn')];
  const start = await ada.call('getContent', { benchId: ada.benchId });
  await ada.operate(ada.benchId, { op: 'import', ...start, files: { 'sketch.ino': sketch } });
  await teacher.call('pairStudents', { classId, pairs: [[ada.id, ben.id]] });
  expect(await workOf(ben)).toMatchObject({ importedAt: expect.any(Number), shares: [{ person: null, code: 100 }] });

  const { benchId } = await ben.call('openLesson', { classId, lessonId });
  await ben.edit(benchId, led('together', 20));
  const { revision } = await ben.call('handIn', { benchId });
  const { shown } = await teach('getMarking', { id: ada.id });
  expect(await workOf(ada)).toMatchObject({ handIn: { revision }, partner: { name: 'Ben' } });

  await teacher.call('splitPair', { classId, id: ada.id });
  const both = [await teach('getMarking', { id: ada.id }), await teach('getMarking', { id: ben.id })];
  expect(both.map((marking) => marking.shown)).toEqual([shown, shown]);
  expect(both[0].work.benchId).not.toBe(both[1].work.benchId);

  await mark(ben, { score: 7 });
  await teach('setAllowance', { id: twin.id, excused: true });
  await teacher.call('mergeStudent', { classId, id: ben.id, into: twin.id });
  const merged = await workOf(twin);
  expect(merged).toMatchObject({ state: 'excused', draft: { score: 7 }, handIn: { revision } });
  expect(merged.shares.map(({ person }) => person?.name)).toContain('Benn');
});

test('a merge keeps the mark for the work that was handed in, and shows the teacher the other', async () => {
  const { classId, teacher, teach, mark, workOf, addStudent } = await course();
  const [ben, twin] = [await addStudent('Ben'), await addStudent('Benn')];
  await twin.call('handIn', { benchId: twin.benchId });
  await mark(twin, { score: 9, markedFor: (await workOf(twin)).handIn.at });
  await mark(ben, { score: 0, comment: 'Where is it?' });
  await teach('returnMarks', { ids: [ben.id] });
  await teacher.call('mergeStudent', { classId, id: twin.id, into: ben.id });
  expect(await mark(ben, { score: 1, version: 1 })).toMatchObject({ saved: false, draft: { score: 9 } });
  const third = await addStudent('Benny');
  await teacher.call('mergeStudent', { classId, id: ben.id, into: third.id });
  expect(await teach('getMarking', { id: third.id })).toMatchObject({
    work: { draft: { score: 9 } },
    outranked: [{ draft: { score: 0, comment: 'Where is it?' }, returned: { score: 0, outOf: 10 } }],
  });
});

test('the gradebook makes no query for each student, and fewer once the class is loaded', async () => {
  const rooms = [await course(), await course()];
  for (const [index, { addStudent, mark }] of rooms.entries()) {
    for (let count = 0; count < [3, 30][index]; count++) {
      const student = await addStudent(`Student ${count}`);
      await student.edit(student.benchId, led());
      await mark(student, { score: 5 });
    }
  }
  await school.server.restart();
  const counts = [];
  const drivers = [PGlite, pg.Client].map(({ prototype }) => vi.spyOn(prototype, 'query'));
  await rooms[0].teacher.call('me');
  for (const { book } of [...rooms, ...rooms]) {
    vi.clearAllMocks();
    await book();
    counts.push(drivers.flatMap((driver) => driver.mock.calls).length);
  }
  const [few, many, fewLoaded, manyLoaded] = counts;
  // The server's timers make a query now and then. One for each student would add 27.
  expect(many - few).toBeLessThan(10);
  expect(manyLoaded - fewLoaded).toBeLessThan(10);
  expect(fewLoaded).toBeGreaterThan(0);
  expect(Math.min(fewLoaded, manyLoaded)).toBeLessThan(Math.min(few, many));
});

test('the export has each region’s separator, decimal mark and clock', async () => {
  // Berlin's clocks went forward an hour before this.
  const { classId, teacher, mark, addStudent } = await course(Date.UTC(2027, 2, 28, 1, 30));
  await addStudent('=Zoë+1');
  await mark(await addStudent('Çağla Işık'), { score: 8.5, comment: 'Güzel; "temiz",\niş' });
  const turkish = Object.assign(school.user({ 'accept-language': 'tr' }), { cookies: teacher.cookies });
  async function rows(user, dialect, delimiter, timeZone) {
    const { csv } = await user.call('exportGradebook', { classId, dialect, timeZone });
    expect(csv).toMatch(/^\ufeff.*\r\n.*\r\n.*\r\n$/);
    return Papa.parse(csv, { delimiter, header: true, skipEmptyLines: true }).data;
  }
  expect(await rows(teacher, 'comma', ',', 'Europe/Berlin')).toMatchObject([
    { Student: "'=Zoë+1", Mark: '' },
    { Student: 'Çağla Işık', Mark: '8.5', Comment: 'Güzel; "temiz", iş', 'Due (Europe/Berlin)': '2027-03-28 03:30' },
  ]);
  expect((await rows(turkish, 'semicolon', ';', 'Europe/Istanbul'))[1]).toMatchObject({
    Öğrenci: 'Çağla Işık',
    Not: '8,5',
    'Son teslim (Europe/Istanbul)': '2027-03-28 04:30',
  });
  const lost = await teacher.try('exportGradebook', { classId, dialect: 'comma', timeZone: 'Mars/Olympus' });
  expect(lost).toMatchObject({ refused: 'unknown_time_zone' });
});
