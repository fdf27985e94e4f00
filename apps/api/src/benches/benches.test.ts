import { SYNC_CLOSE } from '@benchroom/protocol';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { ClassRegistry } from '../classes/class-registry';
import { Database } from '../storage/database';
import { share } from '../testing';
import { lastHeard, led, partIds, useSchool } from '../testing/use-school';
import { BenchLog } from './bench-log';

const school = useSchool();
afterEach(() => vi.restoreAllMocks());

async function pair() {
  const room = await school.addClass();
  const [ada, ben] = [await room.addStudent(), await room.addStudent('Ben')];
  await share(ada, 'editor', ben);
  return { room, ada, ben, benchId: ada.benchId };
}
const codeOf = async (user) => (await user.call('getContent', { benchId: user.benchId })).files['sketch.ino'];
const edit = (...commands) => ({ op: 'edit', commands });

describe('edits', () => {
  test('a second lead is refused a taken hole, and is told the free ones', async () => {
    const { ada, ben, benchId } = await pair();
    const replies = await Promise.all([ada.operate(benchId, edit(led('a'))), ben.operate(benchId, edit(led('b')))]);
    expect(replies.filter(({ refused }) => refused)).toMatchObject([
      { refused: 'hole_taken', valid: expect.arrayContaining([expect.stringMatching(/^bb1:/)]) },
    ]);
    expect(await partIds(ada)).toHaveLength(1);
  });

  test('a resend gets its first result, a refusal too, and another caller’s counter is their own', async () => {
    const { ada, ben, benchId } = await pair();
    const send = (user, counter, operation) => user.try('operate', { benchId, client: 'same', counter, operation });
    const remove = edit({ do: 'remove_part', part: 'led1' });
    const refusal = await send(ada, 1, remove);
    const placed = await send(ada, 2, edit(led()));
    expect(await send(ada, 2, edit(led()))).toEqual(placed);
    expect(await send(ada, 1, remove)).toEqual(refusal);
    expect(await partIds(ada)).toEqual(['led1']);
    await send(ben, 1, remove);
    expect(await partIds(ada)).toEqual([]);
  });

  test('undo passes over a classmate’s edit, and redo brings it back', async () => {
    const { ada, ben, benchId } = await pair();
    await ada.edit(benchId, led('mine'));
    await ben.edit(benchId, led('theirs', 20));
    await ada.operate(benchId, { op: 'undo' });
    expect(await partIds(ada)).toEqual(['theirs']);
    expect(await ada.operate(benchId, { op: 'undo' })).toMatchObject({ refused: 'nothing_to_undo' });
    await ada.operate(benchId, { op: 'redo' });
    expect(await partIds(ada)).toEqual(['mine', 'theirs']);
  });

  test('an undo that would put two leads in a hole is refused with the reason', async () => {
    const { ada, ben, benchId } = await pair();
    await ada.edit(benchId, led('mine'));
    await ada.edit(benchId, { do: 'remove_part', part: 'mine' });
    await ben.edit(benchId, led('theirs'));
    expect(await ada.operate(benchId, { op: 'undo' })).toMatchObject({ refused: 'hole_taken' });
    expect(await partIds(ada)).toEqual(['theirs']);
  });

  test('starting over can be undone, and what was typed since comes back with redo', async () => {
    const { ada, benchId } = await pair();
    const starter = await codeOf(ada);
    await ada.edit(benchId, led());
    await ada.type(benchId, '// first try');
    await ada.operate(benchId, { op: 'start_over' });
    expect([await partIds(ada), await codeOf(ada)]).toEqual([[], starter]);
    await ada.type(benchId, '// second try');
    await ada.operate(benchId, { op: 'undo' });
    expect([await partIds(ada), await codeOf(ada)]).toEqual([['led1'], '// first try']);
    await ada.operate(benchId, { op: 'redo' });
    expect(await codeOf(ada)).toBe('// second try');
  });

  test('a partner sees edits and hands, stamped with who made them', async () => {
    const { room, ada, ben, benchId } = await pair();
    const [adas, bens] = [await ada.connect(room.classId), await ben.connect(room.classId)];
    for (const socket of [adas, bens]) await socket.emitWithAck('bench:open', { benchId });
    const { doc } = await ben.enter(benchId, 'wiring');
    await ada.edit(benchId, led());
    adas.emit('bench:presence', { benchId, presence: { cursor: { x: 1, y: 2 }, carrying: null } });
    await expect.poll(() => doc.getMap('parts').get('led1')?.leads).toEqual(led().leads);
    await expect
      .poll(() => lastHeard(bens, 'bench:presence'))
      .toMatchObject({ person: { name: 'Ada' }, presence: { cursor: { x: 1 } } });
    const { activity } = await ben.call('listActivity', { benchId });
    expect(activity).toMatchObject([{ kind: 'edit', by: { name: 'Ada' }, text: expect.stringContaining('LED') }]);
  });

  test('after many revisions the wiring moves to a new room, and the old one shows the last edit first', async () => {
    const { room, ada, ben, benchId } = await pair();
    const { record } = await (await school.server.get(ClassRegistry).find(room.classId)).bench(benchId);
    record.tally = { ...record.tally, points: 999 };
    const old = await ben.enter(benchId, 'wiring');
    await ada.edit(benchId, led('a'));
    expect(await old.closed).toBe(SYNC_CLOSE.stale);
    expect(old.doc.getMap('parts').has('a')).toBe(true);
    const { doc } = await ben.enter(benchId, 'wiring');
    await ada.edit(benchId, led('b', 15));
    await expect.poll(() => ['a', 'b'].every((id) => doc.getMap('parts').has(id))).toBe(true);
  });

  test('an imported project keeps unknown parts, and its line ends become the editor’s', async () => {
    const { room, ada } = await pair();
    const parts = [{ id: '__proto__', type: 'wokwi-hx711', x: 1, y: 2, rotate: 0, attrs: { a: 'b' }, leads: {} }];
    const files = { 'sketch.ino': 'a\r\nb\r\n' };
    const { benchId } = await ada.call('createBench', {
      classId: room.classId,
      title: 'Mine',
      bench: { parts },
      files,
    });
    expect(await ada.call('getContent', { benchId })).toEqual({ bench: { parts }, files: { 'sketch.ino': 'a\nb\n' } });
  });
});

test('a tile follows its student from bench to bench, but not away from a raised hand', async () => {
  const { room, ada, benchId } = await pair();
  const { benchId: free } = await ada.call('createBench', { classId: room.classId, title: 'Free' });
  const socket = await room.teacher.connect(room.classId);
  const shown = async () => (await socket.emitWithAck('class:watch', { classId: room.classId })).tiles[0].bench.id;
  await ada.edit(free, led('a'));
  expect(await shown()).toBe(free);
  await ada.call('askForHelp', { benchId });
  await ada.edit(free, led('b', 15));
  expect(await shown()).toBe(benchId);
  await room.teacher.call('resolveHelp', { benchId });
  await ada.edit(free, led('c', 20));
  expect(await shown()).toBe(free);
});

describe('nothing leaves before it is committed', () => {
  /** Stands between one bench and the log. Earlier tests' benches still write their checkpoints when they please. */
  function writesOf(benchId) {
    const log = school.server.get(BenchLog);
    const append = log.append.bind(log);
    const writes = vi.fn((write) => write());
    vi.spyOn(log, 'append').mockImplementation((id, entry) =>
      id === benchId ? writes(() => append(id, entry)) : append(id, entry),
    );
    return writes;
  }

  test('no ack, broadcast or first sync shows what is still being written', async () => {
    const { ada, ben, benchId } = await pair();
    const [wiring, code, typing] = [
      await ben.enter(benchId, 'wiring'),
      await ben.enter(benchId, 'code'),
      await ada.enter(benchId, 'code'),
    ];
    let commit;
    const held = new Promise((resolve) => (commit = resolve));
    const writing = writesOf(benchId).mockImplementation((write) => held.then(write));

    typing.text().insert(0, 'EARLY');
    await expect.poll(() => writing.mock.calls.length).toBe(1);
    const [acked, synced] = [vi.fn(), vi.fn()];
    const waiting = [ada.edit(benchId, led()).then(acked), ben.enter(benchId, 'code').then(synced)];
    const late = await ben.enter(benchId, 'wiring');
    await ben.call('getBench', { benchId });
    expect([acked.mock.calls, synced.mock.calls]).toEqual([[], []]);
    expect([wiring, late].map(({ doc }) => doc.getMap('parts').has('led1'))).toEqual([false, false]);
    expect([code.text().toString(), await codeOf(ada)].join()).not.toContain('EARLY');

    commit();
    await Promise.all(waiting);
    await expect.poll(() => code.text().toString()).toMatch(/^EARLY/);
  });

  test('a failed write is "not saved", changes nothing, and works when it is sent again', async () => {
    const { ada, benchId } = await pair();
    writesOf(benchId).mockRejectedValueOnce('disk full');
    const request = { benchId, client: 'c', counter: 1, operation: edit(led()) };
    expect(await ada.try('operate', request)).toMatchObject({ refused: 'not_saved', status: 503 });
    expect(await partIds(ada)).toEqual([]);
    expect(await ada.try('operate', request)).toEqual({ seq: 1 });
  });

  test('a write that was committed although it reported a fault is applied once', async () => {
    const { ada, benchId } = await pair();
    writesOf(benchId).mockImplementationOnce((write) => write().then(() => Promise.reject('connection lost')));
    const request = { benchId, client: 'c', counter: 1, operation: edit(led()) };
    expect(await ada.try('operate', request)).toMatchObject({ refused: 'not_saved' });
    expect(await ada.try('operate', request)).toEqual({ seq: 1 });
    expect(await partIds(ada)).toEqual(['led1']);
  });

  test('typing whose write failed is sent again by the stock client', async () => {
    const { ada, benchId } = await pair();
    const { text } = await ada.enter(benchId, 'code');
    writesOf(benchId).mockRejectedValueOnce('disk full');
    text().insert(0, '// kept\n');
    await expect.poll(() => codeOf(ada)).toBe(text().toString());
  });

  test('one bench’s failed write fails no other in its group', async () => {
    const { ada } = await pair();
    const entry = { kind: 'visit', seq: 1000, at: 0, by: ada.id };
    const log = school.server.get(BenchLog);
    const results = await Promise.allSettled([log.append('no-such-bench', entry), log.append(ada.benchId, entry)]);
    expect(results.map(({ status }) => status)).toEqual(['rejected', 'fulfilled']);
  });
});

test('after a restart, benches are as they were, and one that cannot be read spoils no other', async () => {
  const { room, ada, ben, benchId } = await pair();
  const [cem, dua] = [await room.addStudent('Cem'), await room.addStudent('Dua')];
  const socket = await ada.connect(room.classId);
  const send = (counter, operation) =>
    socket.emitWithAck('bench:operate', { benchId, client: 'c', counter, operation });
  const first = await send(1, edit(led()));
  const { text } = await ada.enter(benchId, 'code');
  // More than one snapshot's worth, of both kinds.
  for (let n = 2; n < 130; n++) {
    text().insert(0, `${n} `);
    await send(n, edit({ do: 'move_part', part: 'led1', x: n, y: 0 }));
  }
  await expect.poll(() => codeOf(ada)).toBe(text().toString());
  const before = await ada.call('getContent', { benchId });
  const starter = await codeOf(cem);
  for (const user of [cem, dua])
    await (await user.connect(room.classId)).emitWithAck('bench:open', { benchId: user.benchId });
  for (const user of [ada, cem, dua]) user.close();

  const database = school.server.get(Database);
  expect(await database.entry.count({ where: { benchId, kind: 'typed' } })).toBeLessThan(100);
  const { snapshot } = await database.bench.findUnique({ where: { id: cem.benchId } });
  const brokenCode = snapshot.replace(/"updates":\["..../, '"updates":["////');
  await database.bench.update({ where: { id: cem.benchId }, data: { snapshot: brokenCode } });
  await database.bench.update({ where: { id: dua.benchId }, data: { snapshot: '{"format":99}' } });
  await school.server.restart();

  expect(await ben.call('getContent', { benchId })).toEqual(before);
  expect(await ada.try('operate', { benchId, client: 'c', counter: 1, operation: edit(led()) })).toEqual(first);
  await ada.operate(benchId, { op: 'undo' });
  expect((await ada.call('getContent', { benchId })).bench.parts.find(({ id }) => id === 'led1').x).toBe(128);

  expect(await dua.try('getBench', { benchId: dua.benchId })).toMatchObject({ refused: 'server_error' });
  const dashboard = await (
    await room.teacher.connect(room.classId)
  ).emitWithAck('class:watch', { classId: room.classId });
  expect(dashboard.tiles.map(({ student }) => student.name)).toEqual(['Ada', 'Ben', 'Cem', 'Dua']);
  // A broken code document starts again from its last checkpoint.
  expect((await cem.enter(cem.benchId, 'code')).text().toString()).toBe(starter);
});
