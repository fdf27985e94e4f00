import { LIMITS } from '@benchroom/protocol';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { lessonData, share } from '../testing';
import { lastHeard, led, partIds, TURN_LED, useSchool } from '../testing/use-school';

const school = useSchool();
afterEach(() => vi.useRealTimers());

const { commands, sketch } = lessonData();
const pass = (ms) => vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + ms, shouldAdvanceTime: true });

async function lesson(settings = {}) {
  const room = await school.addClass(settings);
  const { classId, teacher } = room;
  const dashboard = await teacher.connect(classId);
  await dashboard.emitWithAck('class:watch', { classId });
  return {
    ...room,
    set: (changes) => teacher.call('updateClass', { classId, ...changes }),
    /** As the teacher's open page last heard of it. */
    tile: (name) =>
      dashboard.heard.flatMap(({ data }) => data.tiles ?? []).findLast(({ student }) => student.name === name),
    async seat(name, ...edits) {
      const student = await room.addStudent(name);
      const ids = { benchId: student.benchId };
      const page = await student.connect(classId);
      await page.emitWithAck('bench:open', ids);
      if (edits.length > 0) await student.edit(student.benchId, ...edits);
      return Object.assign(student, { ids, page, state: () => student.call('getBench', ids) });
    },
  };
}

describe('the help queue', () => {
  test('time alone makes a student stuck; leaving or being helped ends it, also across a restart', async () => {
    const { seat, tile, teacher, classId } = await lesson();
    const [ada, ben] = [await seat('Ada', ...commands, ...TURN_LED), await seat('Ben', ...commands, ...TURN_LED)];
    await expect.poll(() => tile('Ben')?.bench?.mistakes).toMatchObject([{ part: 'LED' }]);
    expect(tile('Ben').state).toBe('working');
    expect(await teacher.try('claimHelp', ada.ids)).toMatchObject({ refused: 'not_in_queue' });

    pass(LIMITS.stuck.findingAge);
    await expect.poll(() => [tile('Ada').state, tile('Ben').state]).toEqual(['stuck', 'stuck']);
    ben.page.close();
    await teacher.call('resolveHelp', ada.ids);
    await expect.poll(() => [tile('Ada').state, tile('Ben').state]).toEqual(['working', 'away']);

    await school.server.restart();
    for (const student of [ada, ben]) await (await student.connect(classId)).emitWithAck('bench:open', student.ids);
    pass(LIMITS.stuck.findingAge);
    const { tiles } = await (await teacher.connect(classId)).emitWithAck('class:watch', { classId });
    expect(tiles.map(({ state }) => state)).toEqual(['working', 'stuck']);
  });

  test('undoing in circles is noticed, and lowering one’s own hand does not hide it', async () => {
    const { seat, tile } = await lesson();
    const ada = await seat('Ada', ...commands);
    await ada.edit(ada.benchId, ...TURN_LED);
    for (const op of ['undo', 'redo', 'undo', 'redo', 'undo']) await ada.operate(ada.benchId, { op });
    await ada.call('askForHelp', ada.ids);
    await expect.poll(() => tile('Ada')?.state).toBe('help');
    await ada.call('closeHelp', ada.ids);
    await expect.poll(() => tile('Ada').bench.stuck?.reason).toBe('circles');
  });

  test('a fault that only the firmware shows stays on the tile through an edit', async () => {
    const { seat, teacher, classId } = await lesson();
    const ada = await seat('Ada', ...commands);
    await ada.type(ada.benchId, sketch.replace(/= 9;/, '= 10;'));
    await ada.call('runTest', ada.ids);
    const dashboard = await teacher.connect(classId);
    await ada.edit(ada.benchId, { do: 'set_attrs', part: 'r1', attrs: { value: '330' } });
    const { tiles } = await dashboard.emitWithAck('class:watch', { classId });
    expect(tiles[0].bench.finding).toMatchObject({ kind: 'wrong-pin' });
  });

  test('failing tests keep a student in the queue through an edit, unless it mends what they failed for', async () => {
    const { seat, tile } = await lesson();
    const [ada, ben] = [await seat('Ada', ...commands, ...TURN_LED), await seat('Ben', ...commands)];
    for (const student of [ada, ada, ben, ben]) await student.call('runTest', student.ids);
    await expect.poll(() => [tile('Ada').state, tile('Ben').state]).toEqual(['stuck', 'stuck']);
    const { seq } = await ben.edit(ben.benchId, { do: 'set_attrs', part: 'r1', attrs: { value: '330' } });
    await expect.poll(async () => (await ben.state()).verdict).toMatchObject({ revision: seq, tier: 'firmware' });
    await ada.edit(ada.benchId, ...(await ada.state()).verdict.findings[0].mend);
    await expect.poll(() => tile('Ada').state).toBe('working');
    expect(tile('Ben')).toMatchObject({ state: 'stuck', bench: { finding: { kind: 'wrong-behaviour' } } });
  });

  test('a claim is shown to the student, lapses, and does not pass to their next request', async () => {
    const { seat, teacher } = await lesson();
    const ada = await seat('Ada');
    const helper = async () => (await ada.state()).helper?.name;
    await ada.call('askForHelp', ada.ids);
    expect(await ada.try('claimHelp', ada.ids)).toMatchObject({ refused: 'forbidden' });
    for (const end of [
      () => teacher.call('releaseHelp', ada.ids),
      () => pass(LIMITS.lifetime.claim),
      () => ada.call('closeHelp', ada.ids).then(() => ada.call('askForHelp', ada.ids)),
    ]) {
      await teacher.call('claimHelp', ada.ids);
      expect(await helper()).toBe('Teacher');
      await end();
      expect(await helper()).toBeUndefined();
    }
  });

  test('a student has one hand, whichever bench they raise it on', async () => {
    const { seat, classId } = await lesson();
    const ada = await seat('Ada');
    const other = await ada.call('createBench', { classId, title: 'Free' });
    await ada.call('askForHelp', ada.ids);
    await ada.call('askForHelp', other);
    expect([(await ada.state()).help, (await ada.call('getBench', other)).help?.note]).toEqual([null, '']);
  });

  test('one hint reaches each bench of a group once, or none if one is in another class', async () => {
    const { seat, teacher, classId } = await lesson();
    const [ada, ben, cem] = [await seat('Ada'), await seat('Ben'), await seat('Cem')];
    const stranger = await (await school.addClass()).addStudent();
    const hint = (...students) =>
      teacher.try('hintGroup', { classId, benchIds: students.map(({ benchId }) => benchId), text: 'Look' });
    expect(await hint(ada, stranger)).toMatchObject({ refused: 'not_found' });
    expect(await hint(ada, ben, ada)).toEqual({ sent: 2 });
    expect(await Promise.all([ada, ben, cem].map(async ({ state }) => (await state()).hints.length))).toEqual([
      1, 1, 0,
    ]);
  });
});

describe('class controls', () => {
  test('a pause stops students on every transport, and neither the teacher nor a raised hand', async () => {
    const { seat, set, teacher, addAgent } = await lesson();
    const ada = await seat('Ada', led());
    const { ids, benchId } = ada;
    const code = await ada.enter(benchId, 'code');
    const move = { bench_id: benchId, part: 'led1', pin: 'A', to: 'bb1:20b.f' };
    const { approval_id: seq } = await (await addAgent()).use('attach_lead', move);
    await set({ paused: true });

    code.text().insert(0, '// typed\n');
    const letter = { ...ids, client: 'page', counter: 1, operation: { op: 'edit', commands: [led('led2', 14)] } };
    const replies = [
      await ada.page.emitWithAck('bench:operate', letter),
      await ada.page.emitWithAck('bench:test', ids),
      await ada.try('operate', letter),
      await ada.try('runTest', ids),
      await ada.try('goToStep', { ...ids, step: 1 }),
      await ada.try('decideProposal', { ...ids, seq, approve: true }),
    ];
    expect(replies.map(({ refused }) => refused)).toEqual(replies.map(() => 'paused'));
    await ada.call('askForHelp', ids);
    await ada.call('closeHelp', ids);
    await teacher.edit(benchId, led('led3', 25));
    const typed = async () => (await ada.call('getContent', ids)).files['sketch.ino'].startsWith('// typed');
    expect([await typed(), await partIds(ada)]).toEqual([false, ['led1', 'led3']]);
    await expect.poll(() => lastHeard(ada.page, 'bench:state')?.controls.paused).toBe(true);

    await set({ paused: false });
    await expect.poll(typed).toBe(true);
    expect(await ada.page.emitWithAck('bench:operate', letter)).toHaveProperty('seq');
  });

  test('the pace holds students at a step of today’s lesson, and keeps later steps’ text on the server', async () => {
    const { seat, set, teacher, classId, tile } = await lesson();
    const [ada, ben] = [await seat('Ada', ...commands), await seat('Ben')];
    await ada.call('goToStep', { ...ada.ids, step: 4 });
    await set({ pace: 1 });
    expect(await ben.try('goToStep', { ...ben.ids, step: 2 })).toMatchObject({ refused: 'past_pace' });
    await ben.call('goToStep', { ...ben.ids, step: 1 });
    expect((await ada.state()).step).toBe(1);
    await expect.poll(() => [tile('Ada')?.bench?.held, tile('Ben')?.bench?.held]).toEqual([true, false]);

    const openSteps = ({ steps }) => steps.filter(({ text }) => text).length;
    const views = [
      await ada.call('getBenchLesson', ada.ids),
      await ada.call('getLesson', { classId, lessonId: 'breathing-lamp' }),
      await teacher.call('getBenchLesson', ada.ids),
    ];
    expect(views.map(openSteps)).toEqual([2, 2, 6]);
    expect(views[0].picture).toBeUndefined();
    expect(openSteps(await ada.call('getLesson', { classId, lessonId: 'traffic-light' }))).toBeGreaterThan(2);

    expect(await set({ lessonId: 'traffic-light' })).toMatchObject({ pace: null });
    expect((await ada.state()).step).toBe(4);
  });

  test('with sharing off no link works and open ones close, until it is on again', async () => {
    const { seat, set } = await lesson();
    const [ada, ben] = [await seat('Ada'), await seat('Ben')];
    const { token } = await share(ada, 'editor', ben);
    await ben.page.emitWithAck('bench:open', ada.ids);
    const code = await ben.enter(ada.benchId, 'code');
    await set({ sharing: false });
    expect(await code.closed).toBe(4403);
    await expect.poll(() => ben.page.connected).toBe(false);
    const replies = [
      await ben.try('getContent', ada.ids),
      await ben.try('redeemShare', { token }),
      await ada.try('createShare', { ...ada.ids, role: 'viewer' }),
    ];
    expect(replies.map(({ refused }) => refused)).toEqual(['not_found', 'sharing_off', 'sharing_off']);
    await set({ sharing: true });
    expect(await ben.call('getBench', ada.ids)).toMatchObject({ role: 'editor' });
  });

  test('"End lesson" names those whose connection broke and who have not come back, and may leave students signed in', async () => {
    const { seat, tile, teacher, classId } = await lesson();
    const [ada, ben, cem] = [await seat('Ada'), await seat('Ben'), await seat('Cem')];
    await ada.enter(ada.benchId, 'wiring');
    // Half a frame of nonsense breaks a connection at once, where silence would take a heartbeat.
    for (const { page } of [ada, ben]) page.io.engine.transport.ws._socket.write(Buffer.from([0xff, 0xff]));
    cem.page.close();
    await expect.poll(() => ['Ada', 'Ben', 'Cem'].map((name) => tile(name)?.online)).toEqual([false, false, false]);
    const back = (await ben.connect(classId)).on('lesson:ending', (answer) => answer(true));
    await back.emitWithAck('bench:open', ben.ids);

    const end = (force) => teacher.call('endLesson', { classId, force, signOut: false });
    expect(await end(false)).toMatchObject({ ended: false, unsaved: [{ name: 'Ada' }] });
    await end(true);
    expect(await end(false)).toEqual({ ended: true, unsaved: [] });
    expect(await ada.state()).toMatchObject({ you: { name: 'Ada' } });
  });

  test('an absent student is not "done" by the pass of an earlier lesson', async () => {
    const { seat, set, tile } = await lesson();
    const ada = await seat('Ada', ...commands);
    await ada.type(ada.benchId, sketch);
    await ada.call('runTest', ada.ids);
    ada.page.close();
    await expect.poll(() => tile('Ada')).toMatchObject({ online: false, state: 'done' });
    await set({ lessonId: 'traffic-light' });
    await expect.poll(() => tile('Ada').state).toBe('away');
  });

  test('"End lesson" ends nothing while a page has not saved, unless it is told to', async () => {
    const { seat, set, teacher, classId, code } = await lesson();
    const [ada, ben] = [await seat('Ada'), await seat('Ben')];
    const elsewhere = await (await school.addClass()).addStudent();
    ada.page.on('lesson:ending', (answer) => answer(true));
    ben.page.on('lesson:ending', (answer) => answer(false));
    await ada.call('askForHelp', ada.ids);
    await set({ paused: true });

    expect(await teacher.call('endLesson', { classId })).toMatchObject({ ended: false, unsaved: [{ name: 'Ben' }] });
    expect(await ada.state()).toMatchObject({ help: { note: '' }, controls: { paused: true, ending: false } });

    expect(await teacher.call('endLesson', { classId, force: true })).toMatchObject({ ended: true });
    await expect.poll(() => lastHeard(ben.page, 'revoked')?.refused).toBe('signed_out');
    expect(await ada.try('getBench', ada.ids)).toMatchObject({ refused: 'signed_out' });
    await elsewhere.call('getBench', { benchId: elsewhere.benchId });
    await ada.call('rejoin', { classCode: code, name: 'Ada', personalCode: ada.personalCode });
    expect(await ada.state()).toMatchObject({ help: null, controls: { paused: false, ending: false } });
  });
});
