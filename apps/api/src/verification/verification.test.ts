import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { LIMITS } from '@benchroom/protocol';
import { afterEach, expect, test, vi } from 'vitest';
import { counts } from '../monitoring/instruments';
import { lessonData } from '../testing';
import { lastHeard, TURN_LED, useSchool } from '../testing/use-school';
import { Compiler } from './compiler';
import { Pools } from './pools';

const school = useSchool();
const { commands, sketch } = lessonData();
afterEach(() => {
  vi.restoreAllMocks();
  vi.useRealTimers();
});

async function wired(settings = {}, build = commands) {
  const room = await school.addClass(settings);
  const ada = await room.addStudent();
  const { benchId } = ada;
  const [page, dashboard] = [await ada.connect(room.classId), await room.teacher.connect(room.classId)];
  await page.emitWithAck('bench:open', { benchId });
  await dashboard.emitWithAck('class:watch', { classId: room.classId });
  await ada.edit(benchId, ...build);
  const tile = () => dashboard.heard.flatMap(({ data }) => data.tiles).at(-1);
  return { room, ada, benchId, tile, state: () => lastHeard(page, 'bench:state') };
}

test('a reversed LED reaches the student and the dashboard, and counts as stuck once it has stood a while', async () => {
  const { room, ada, benchId, tile, state } = await wired();
  const { seq } = await ada.edit(benchId, ...TURN_LED);
  await expect
    .poll(() => state()?.verdict)
    .toMatchObject({ revision: seq, findings: [{ kind: 'reversed-part', parts: ['led1'] }] });
  await expect
    .poll(tile)
    .toMatchObject({ state: 'working', online: true, bench: { finding: { kind: 'reversed-part' } } });

  vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + LIMITS.stuck.findingAge, shouldAdvanceTime: true });
  await room.teacher.call('updateClass', { classId: room.classId, name: 'Later' });
  await expect.poll(tile).toMatchObject({ state: 'stuck', bench: { stuck: { reason: 'finding' } } });

  await ada.edit(benchId, ...state().verdict.findings[0].mend);
  await expect.poll(tile).toMatchObject({ state: 'working', bench: { finding: null } });
});

test('the hint cap binds the student on every transport, and not the teacher', async () => {
  const { room, ada, benchId, state } = await wired({ hintLevel: 1 }, [...commands, ...TURN_LED]);
  await expect.poll(() => state()?.verdict.findings.length).toBe(1);
  const verdicts = [
    state().verdict,
    (await ada.call('getBench', { benchId })).verdict,
    await ada.call('runTest', { benchId }),
  ];
  for (const finding of verdicts.flatMap(({ findings }) => findings)) {
    expect(Object.keys(finding).filter((key) => ['kind', 'title', 'why', 'move', 'mend'].includes(key))).toEqual([]);
  }
  expect(await ada.call('getLesson', { classId: room.classId, lessonId: 'breathing-lamp' })).not.toHaveProperty(
    'picture',
  );
  expect((await room.teacher.call('getBench', { benchId })).verdict.findings[0].mend).toBeDefined();
});

test('the firmware tier runs by itself when edits settle', async () => {
  const { ada, benchId, state } = await wired();
  await ada.type(benchId, 'void setup() {}\nvoid loop() {\n  delay(1)\n}\n');
  await expect
    .poll(() => state()?.verdict)
    .toMatchObject({ tier: 'firmware', findings: [{ kind: 'compile-error', source: { file: 'sketch.ino' } }] });
  expect(state().test).toBeNull();
  expect(await ada.call('build', { benchId })).toMatchObject({ hex: null, findings: [{ kind: 'compile-error' }] });
});

test('a sketch is not tokenised on the thread that serves the class', async () => {
  const { ada, benchId } = await wired({}, [commands[0]]);
  const scan = vi.spyOn(RegExp.prototype, Symbol.matchAll);
  await ada.type(benchId, '#if 1\nvoid setup() { elsewhere(); }\n#endif\nvoid loop() {}\nvoid elsewhere() {}\n');
  expect((await ada.call('build', { benchId })).hex).toMatch(/^:/);
  expect(scan.mock.calls.filter(([text]) => text.includes('elsewhere'))).toEqual([]);
});

test('a worker that fails while idle is logged and replaced', async () => {
  const [logged, { wiring }] = [vi.spyOn(counts.faults, 'inc'), school.server.get(Pools)];
  vi.spyOn(console, 'error').mockReturnValue();
  const [thread] = wiring.threads;
  thread.emit('error', new Error());
  expect(logged).toHaveBeenCalledOnce();
  expect(wiring.threads).not.toContain(thread);
  const { ada, benchId } = await wired({}, [...commands, ...TURN_LED]);
  expect((await ada.call('getBench', { benchId })).verdict).toMatchObject({ findings: [{ kind: 'reversed-part' }] });
});

test('a job that a stop cuts short is no fault', async () => {
  const pools = new Pools();
  const job = pools.run('readSketch', { step: 'includes', input: [[]] }, 10_000).catch((error) => error);
  await pools.onModuleDestroy();
  expect(await job).toMatchObject({ reason: { code: 'busy' } });
});

test('workers do not load by `require`, during which ending one can abort Node 20', async () => {
  const filename = join(school.server.settings.dataFolder, 'how.mjs');
  writeFileSync(filename, 'export default () => process.features.require_module');
  expect(await school.server.get(Pools).wiring.run(null, { filename })).toBe(false);
});

test('with no compiler the wiring is still judged, and no fail is recorded', async () => {
  vi.spyOn(school.server.get(Compiler), 'isReady', 'get').mockReturnValue(false);
  const { ada, benchId } = await wired({}, [...commands, ...TURN_LED]);
  await ada.type(benchId, `${sketch}// not cached`);
  expect(await ada.try('runTest', { benchId })).toMatchObject({ refused: 'compiler_unavailable' });
  expect(await ada.call('getBench', { benchId })).toMatchObject({
    test: null,
    verdict: { findings: [{ kind: 'reversed-part' }] },
  });
});

test('a test runs the student’s firmware on the student’s wiring, and its verdict outlives a restart', async () => {
  const shifted = JSON.parse(
    JSON.stringify(commands).replace(/bb1:(\d+)/g, (_, column) => `bb1:${Number(column) + 7}`),
  );
  const { ada, benchId, tile } = await wired({}, shifted);
  await ada.type(benchId, sketch.replace(/= 9;/, '= 10;'));
  expect(await ada.call('runTest', { benchId })).toMatchObject({ passed: false, findings: [{ kind: 'wrong-pin' }] });
  await ada.call('runTest', { benchId });
  await expect.poll(tile).toMatchObject({ state: 'stuck', bench: { stuck: { reason: 'tests' } } });

  await ada.type(benchId, sketch);
  const verdict = await ada.call('runTest', { benchId });
  expect(verdict).toMatchObject({ passed: true, findings: [] });
  await expect.poll(tile).toMatchObject({ state: 'done' });

  await school.server.restart();
  expect(await ada.call('getBench', { benchId })).toMatchObject({
    completed: true,
    revision: verdict.revision,
    verdict,
    test: verdict,
  });
});
