import { beforeAll, expect, test } from 'vitest';
import { lessonData } from '../testing';
import { TURN_LED, useSchool } from '../testing/use-school';
import { sceneIn } from './tools/testing/scene';

const school = useSchool();
let scene;
beforeAll(async () => {
  scene = await sceneIn(school, { commands: [...lessonData().commands, ...TURN_LED] });
});

test('a slip with one meaning gives the same result as the clean call', async () => {
  for (const [name, slip, clean] of [
    ['verify_current_step', { step: '2' }, { step: 2 }],
    ['navigate_build_step', { step: '2' }, { step: 2 }],
    ['read_code', { file: null, class_id: scene.room.classId }, {}],
    ['point_at', { parts: 'led1' }, { parts: ['led1'] }],
    ['point_at', { parts: '["led1"]' }, { parts: ['led1'] }],
    ['point_at', { terminals: ['bb1:9b.f (hole f9)'] }, { terminals: ['bb1:9b.f'] }],
  ]) {
    const result = await scene.use(name, slip);
    expect(result, name).not.toHaveProperty('refused');
    expect(result).toEqual(await scene.use(name, clean));
  }
});

test('a refusal names every wrong argument, and what would work', async () => {
  const lead = { part: 'led1', pin: 'A' };
  for (const [name, args, refused, message, first] of [
    ['send_hint', { message: 'Hi' }, 'invalid_input', /text: .*"message"/, 'bench_id'],
    ['point_at', { terminals: ['E12'] }, 'invalid_input', /as in uno:9/, 'bench_id'],
    ['attach_lead', { ...lead, to: 'null' }, 'invalid_input', /to: /, 'bench_id'],
    ['inspect_build', { bench_id: 'Student 1' }, 'not_found', /no bench/, 'get_class_overview'],
    ['point_at', { terminals: ['uno:GND'] }, 'not_on_bench', /uno:GND/, 'uno:GND.1'],
    ['attach_lead', { ...lead, to: 'bb1:20t.f' }, 'no_such_terminal', /20t/, 'bb1:20t.a'],
    ['claim_help_request', {}, 'not_in_queue', /not waiting/, 'list_stuck_builds'],
    ['edit_code', { old_text: 'nope', new_text: '' }, 'no_match', /old_text/, undefined],
    ['draft_lesson', {}, 'forbidden', /the author scope/, 'request_access'],
  ]) {
    const result = await scene.use(name, args);
    expect([result.refused, result.message, result.valid[0]]).toEqual([refused, expect.stringMatching(message), first]);
  }
});

test('a proposal that is made twice is one card, and closing a request says what is still wrong', async () => {
  const first = await scene.use('remove_part', { part: 'r1' });
  expect(first).toMatchObject({ status: 'pending', nobody_there: true });
  expect((await scene.use('remove_part', { part: 'r1' })).approval_id).toBe(first.approval_id);
  expect((await scene.state()).proposals).toHaveLength(1);
  await scene.decide(first, false);
  expect(await scene.use('get_approval', { approval_id: first.approval_id, wait_seconds: 60 })).toMatchObject({
    status: 'declined',
  });
  await scene.use('inspect_build');
  expect((await scene.use('close_help_request')).still_wrong).toMatchObject({ kind: 'reversed-part' });
});

test('no tool’s schema has a pattern, which some providers cannot compile', async () => {
  const wide = await scene.room.addAgent(['read', 'hint', 'propose', 'device', 'camera', 'author']);
  const { tools } = await wide.listTools();
  expect(tools.length).toBeGreaterThan(50);
  expect(JSON.stringify(tools)).not.toContain('"pattern"');
});
