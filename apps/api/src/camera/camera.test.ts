import { setTimeout as sleep } from 'node:timers/promises';
import { LIMITS } from '@benchroom/protocol';
import { afterEach, expect, test, vi } from 'vitest';
import { Database } from '../storage/database';
import { greyJpeg, segment, shareCamera } from '../testing/camera';
import { lessonData, share } from '../testing/school';
import { lastHeard, TURN_LED, useSchool } from '../testing/use-school';
import { Views } from './views';

const school = useSchool();
afterEach(() => {
  vi.restoreAllMocks();
  vi.useRealTimers();
});

const LOCATED = greyJpeg({ extras: [segment(0xe1, 'Exif\0\0Ada’s house')] });
const textOf = (base64) => Buffer.from(base64, 'base64').toString('latin1');

async function desk({ paired = false, ...settings } = {}) {
  const room = await school.addClass({ camera: true, ...settings });
  const ada = await room.addStudent('Ada');
  const { classId, teacher, lessonId } = room;
  const pat = paired && (await room.addStudent('Pat'));
  if (pat) {
    await teacher.call('pairStudents', { classId, pairs: [[ada.id, pat.id]] });
    Object.assign(ada, await ada.call('openLesson', { classId, lessonId }));
  }
  const { benchId } = ada;
  const views = async (reader = teacher) => (await reader.call('getBench', { benchId })).camera.views;
  return {
    ...room,
    ada,
    pat,
    benchId,
    views,
    set: (changes) => teacher.call('updateClass', { classId, ...changes }),
    look: (viewId, reader = teacher) => reader.try('lookAtDesk', { benchId, viewId }),
    turnOn: async (frame, student = ada) => shareCamera(await student.connect(classId), benchId, frame),
    async sendPhoto(jpeg = LOCATED) {
      await ada.call('sendPhoto', { benchId, jpeg });
      return (await views())[0].id;
    },
    async agent(scopes = ['camera']) {
      const agent = await room.addAgent(scopes);
      const call = (args = {}) => agent.callTool({ name: 'look_at_bench', arguments: { bench_id: benchId, ...args } });
      return { ...agent, call, look: async (args) => (await call(args)).structuredContent };
    },
  };
}

test('nothing can be shown until the teacher allows it', async () => {
  expect((await school.addClass()).camera).toBe(false);
  const { ada, benchId, classId, turnOn, agent } = await desk({ camera: false });
  expect(await turnOn()).toMatchObject({ refused: 'camera_off' });
  expect(await ada.try('sendPhoto', { benchId, jpeg: LOCATED })).toMatchObject({ refused: 'camera_off' });
  expect(await (await agent()).look()).toMatchObject({ refused: 'camera_off' });
  expect(await ada.try('updateClass', { classId, camera: true })).toMatchObject({ refused: 'forbidden' });
});

test('staff and the student may look; classmates, partners, guests and their agents cannot, or tell that it is on', async () => {
  const room = await desk({ guests: true, paired: true });
  const { ada, pat, benchId, teacher, look, views } = room;
  const [ed, vi, stranger] = await Promise.all(['Ed', 'Vi', 'Sam'].map((name) => room.addStudent(name)));
  const guest = school.user();
  await share(ada, 'editor', ed);
  await share(ada, 'viewer', vi, guest);
  const [photo, camera] = [await room.sendPhoto(), await room.turnOn()];
  const inPageOf = async (user) => (await user.call('callBenchTool', { benchId, tool: 'look_at_bench' })).result;

  for (const viewId of [photo, camera.viewId]) {
    const readers = [ed, vi, guest, pat, stranger, await school.addTeacher()];
    const refusals = await Promise.all(readers.map(async (reader) => (await look(viewId, reader)).refused));
    expect(refusals).toEqual(['forbidden', 'forbidden', 'forbidden', 'nothing_shown', 'not_found', 'not_found']);
  }
  for (const reader of [ed, vi, guest, pat]) {
    expect(await views(reader)).toEqual([]);
    expect((await inPageOf(reader)).refused).toBe(reader === pat ? 'nothing_shown' : 'forbidden');
  }
  for (const other of [ed, teacher]) {
    expect(await room.turnOn(undefined, other)).toMatchObject({ refused: 'forbidden' });
    expect(await other.try('sendPhoto', { benchId, jpeg: LOCATED })).toMatchObject({ refused: 'forbidden' });
  }
  await pat.call('takeBackPhoto', { benchId });
  expect(camera.asked).toEqual([]);

  for (const reader of [ada, teacher, await room.addStaff('assistant', 'Tia')])
    expect(await look(photo, reader)).toMatchObject({ width: 64, height: 48 });
  expect((await inPageOf(ada)).images[0]).toMatch(/^data:image\/jpeg/);
  const names = (await views(ada)).map(({ kind, seenBy }) => [kind, ...seenBy.map(({ person }) => person.name)]);
  expect(names).toEqual([
    ['live', expect.stringMatching(/agent/i)],
    ['photo', 'Teacher', 'Tia'],
  ]);
});

test('a frame is asked for only when someone looks, once for all who wait, and a second after the last', async () => {
  const { turnOn, look, views, ada, teacher, classId, benchId } = await desk();
  const looks = vi.spyOn(school.server.get(Views), 'noteLook');
  const { viewId, asked, socket } = await turnOn(async () => {
    // The second frame is not sent before all three looks have arrived.
    while (asked.length > 1 && looks.mock.calls.length < 4) await sleep(5);
    return LOCATED;
  });
  await socket.emitWithAck('bench:open', { benchId });
  const wall = await (await teacher.connect(classId)).emitWithAck('class:watch', { classId });
  expect(wall.tiles[0].bench.camera).toBe('live');
  expect(asked).toEqual([]);

  vi.useFakeTimers({ toFake: ['Date'] });
  const began = performance.now();
  expect(textOf((await look(viewId)).jpeg)).not.toContain('house');
  const frames = await Promise.all([look(viewId), look(viewId), look(viewId)]);
  expect(frames.map(({ width }) => width)).toEqual([64, 64, 64]);
  expect(asked).toHaveLength(2);
  expect(asked[1] - began).toBeGreaterThan(0.9 * LIMITS.camera.everyMs);
  expect((await views(ada))[0].seenBy).toMatchObject([{ person: { name: 'Teacher' }, looking: true }]);

  vi.setSystemTime(Date.now() + LIMITS.camera.lookingMs);
  await teacher.call('updateClass', { classId, muted: true });
  expect((await views(ada))[0].seenBy).toMatchObject([{ looking: false }]);
});

test('a page’s frames and photos are checked, and a bad photo leaves the earlier one', async () => {
  const { turnOn, look, sendPhoto, ada, benchId } = await desk();
  const heavy = (kind) => greyJpeg({ scan: Buffer.alloc(LIMITS.camera[kind].bytes) });
  const answers = { no_frame: heavy('live'), picture_too_large: greyJpeg({ width: 2000 }), bad_picture: 'AAAA' };
  for (const [refused, jpeg] of Object.entries(answers))
    expect(await look((await turnOn(() => jpeg)).viewId)).toMatchObject({ refused });

  const photo = await sendPhoto();
  for (const [refused, jpeg] of Object.entries({ invalid_input: heavy('photo'), bad_picture: 'AAAA' }))
    expect(await ada.try('sendPhoto', { benchId, jpeg })).toMatchObject({ refused });
  expect(textOf((await look(photo)).jpeg)).not.toContain('house');
  const flood = Array.from({ length: LIMITS.rate.photos.points }, () =>
    ada.try('sendPhoto', { benchId, jpeg: LOCATED }),
  );
  expect((await Promise.all(flood)).map(({ refused }) => refused)).toContain('too_fast');
});

test.each(
  Object.entries({
    'the student stops and takes it back': ({ ada, benchId }, socket) =>
      Promise.all([socket.emitWithAck('camera:off', { benchId }), ada.call('takeBackPhoto', { benchId })]),
    'the switch goes off and on again': ({ set }) => set({ camera: false }).then(() => set({ camera: true })),
    'the student signs out': ({ ada }) => ada.call('signOut'),
    'the lesson ends': ({ teacher, classId }) => teacher.call('endLesson', { classId }),
    'the student is removed': ({ teacher, classId, ada }) => teacher.call('removeStudent', { classId, id: ada.id }),
    'the class is archived': ({ set }) => set({ archived: true }),
  }),
)('when %s, the camera and the photo are gone, and a frame on its way is dropped', async (_, end) => {
  const room = await desk();
  const photo = await room.sendPhoto();
  const camera = await room.turnOn(() => end(room, camera.socket).then(() => LOCATED));
  expect(await room.look(camera.viewId)).toMatchObject({ refused: 'view_ended' });
  expect((await room.look(photo)).refused).toBeDefined();
  expect(await room.views()).toEqual([]);
  await expect.poll(() => !camera.socket.connected || lastHeard(camera.socket, 'camera:ended')).toBeTruthy();
});

test('a second tab takes the camera over, closing it ends it, and a photo runs out', async () => {
  const { turnOn, views, sendPhoto, look, benchId } = await desk();
  const [first, second] = [await turnOn(), await turnOn()];
  await first.socket.emitWithAck('camera:off', { benchId });
  expect(lastHeard(first.socket, 'camera:ended')).toBe(first.viewId);
  expect(await views()).toMatchObject([{ id: second.viewId }]);
  second.socket.close();
  await expect.poll(views).toEqual([]);

  const photo = await sendPhoto();
  vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + LIMITS.camera.photoMs });
  expect(await look(photo)).toMatchObject({ refused: 'view_ended' });
  expect(await views()).toEqual([]);
});

test('an agent needs its own scope, and loses a frame if it is paused while that is on its way', async () => {
  const { turnOn, agent, ada, benchId } = await desk();
  const robo = await agent();
  expect(await robo.look()).toMatchObject({ refused: 'nothing_shown' });
  const { asked } = await turnOn(() => ada.call('pauseAgents', { benchId, paused: true }).then(() => LOCATED));
  expect(await (await agent(['read', 'hint', 'propose', 'device'])).look()).toMatchObject({ refused: 'forbidden' });
  expect(asked).toEqual([]);
  expect(await robo.call()).toMatchObject({ structuredContent: { refused: 'agents_paused' }, content: [{}] });
});

test('look_at_bench gives the desk with what to compare it to, within the hint level, and nothing is stored', async () => {
  const { ada, benchId, agent, sendPhoto, set, turnOn } = await desk();
  const robo = await agent();
  const typesOf = async (args) => (await robo.call(args)).content.map(({ mimeType, type }) => mimeType ?? type);
  vi.useFakeTimers({ toFake: ['Date'] });
  const photo = await sendPhoto();
  vi.setSystemTime(Date.now() + 90_000);
  const first = await robo.look();
  expect(first).toMatchObject({ desk: { kind: 'photo', width: 64 }, expected: { source: 'chapter' } });
  expect(first.desk.age_seconds).toBe(90);
  vi.useRealTimers();
  const cathodeIn = ({ expected }) => expected.connections.find((pins) => /short leg/.test(pins)).join();
  expect(cathodeIn(first)).toContain('GND');
  expect(await typesOf()).toEqual(['text', 'image/jpeg', 'image/png']);

  await set({ hintLevel: 2 });
  expect((await robo.look()).expected).toBeNull();
  expect(await typesOf()).toEqual(['text', 'image/jpeg']);
  await ada.edit(benchId, ...lessonData().commands, ...TURN_LED);
  expect(cathodeIn(await robo.look())).toContain('resistor');
  const hidden = { refused: 'nothing_to_compare', valid: ['virtual_bench'] };
  expect(await robo.look({ compare_with: 'chapter' })).toMatchObject(hidden);
  await set({ hintLevel: 3, pace: 0 });
  expect(await robo.look({ compare_with: 'chapter' })).toMatchObject(hidden);

  await turnOn();
  expect(await robo.look()).toMatchObject({ desk: { kind: 'live' }, other_views: [{ view_id: photo }] });
  const { content } = await robo.call({ view_id: photo });
  const database = school.server.get(Database);
  const tables = await database.$queryRaw`SELECT tablename::text FROM pg_tables WHERE schemaname = 'public'`;
  let stored = '';
  for (const { tablename } of tables)
    stored += JSON.stringify(await database.$queryRawUnsafe(`SELECT t::text AS row FROM "${tablename}" t`));
  expect(stored).toContain('look_at_bench');
  for (const trace of [content[1].data.slice(0, 24), LOCATED.slice(0, 24), 'ffd8ffe0', 'ffd8ffe1'])
    expect(stored).not.toContain(trace);
});

test('a bench with no parts and no chapter can be looked at', async () => {
  const { ada, classId, addAgent } = await desk();
  const { benchId } = await ada.call('createBench', { classId, title: 'Desk', bench: { parts: [] } });
  await shareCamera(await ada.connect(classId), benchId);
  vi.useFakeTimers({ toFake: ['Date'] });
  const seen = await (await addAgent(['camera'])).use('look_at_bench', { bench_id: benchId });
  expect(seen).toMatchObject({ desk: { kind: 'live', age_seconds: 0 }, expected: null });
});
