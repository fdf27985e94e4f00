import { buildBench } from '@benchroom/circuit';
import { LIMITS } from '@benchroom/protocol';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { sceneIn } from '../agents/tools/testing/scene';
import { lessonData, share } from '../testing';
import { led, partIds, TURN_LED, useSchool } from '../testing/use-school';

const school = useSchool();
const MOVE = { part: 'led1', pin: 'A', to: 'bb1:10b.g' };
const leadsOf = ({ bench }) => bench.parts.find(({ id }) => id === 'led1').leads;
const statusOf = async (use, { approval_id }) => (await use('get_approval', { approval_id })).status;
const firstCard = (state) => vi.waitUntil(async () => (await state()).proposals[0], { timeout: 20_000 });

afterEach(() => void vi.useRealTimers());
function skip(ms) {
  vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + ms, shouldAdvanceTime: true });
}

describe('proposed wiring', () => {
  test('changes nothing until it is approved, and several moves are then one undo', async () => {
    const { ada, benchId, use, state, content, decide } = await sceneIn(school);
    const before = await content();
    const approval = await use('propose_moves', { moves: TURN_LED, reason: 'Just to see' });
    expect([approval.status, approval.waits_for, await content()]).toEqual(['pending', 'student', before]);
    expect((await state()).proposals).toMatchObject([
      { subject: 'wiring', commands: TURN_LED, text: approval.card, reason: 'Just to see' },
    ]);

    await decide(approval);
    expect([await statusOf(use, approval), leadsOf(await content())]).toEqual([
      'approved',
      { A: 'bb1:9b.f', C: 'bb1:10b.f' },
    ]);
    expect(await decide(approval)).toMatchObject({ refused: 'proposal_gone' });
    await ada.operate(benchId, { op: 'undo' });
    expect(await content()).toEqual(before);
  });

  test('can be declined, expires, and goes stale for good once what it touches has changed', async () => {
    const { room, ada, benchId, use, state, decide } = await sceneIn(school);
    const [declined, stale] = [await use('attach_lead', MOVE), await use('attach_lead', { ...MOVE, reason: 'Again' })];
    const added = [await use('place_part', { type: 'wokwi-led' }), await use('place_part', { type: 'wokwi-led' })];
    await decide(declined, false);
    await ada.edit(benchId, { do: 'remove_part', part: 'led1' });
    await ada.operate(benchId, { op: 'undo' });
    await decide(added[0]);
    expect(await decide(stale)).toMatchObject({ refused: 'proposal_stale' });
    expect((await state()).proposals).toMatchObject([{ commands: [{ part: 'led3' }] }]);

    skip(LIMITS.lifetime.proposal);
    expect(await decide(added[1])).toMatchObject({ refused: 'proposal_gone' });
    const statuses = await Promise.all([declined, stale, ...added].map((approval) => statusOf(use, approval)));
    expect(statuses).toEqual(['declined', 'stale', 'approved', 'expired']);
    const other = await room.addAgent();
    expect(await other.use('get_approval', { bench_id: benchId, approval_id: stale.approval_id })).toMatchObject({
      refused: 'no_such_approval',
    });
  });

  test('does what its card and ghost show at that moment, though the bench has changed around it', async () => {
    const { ada, benchId, use, state, content, decide } = await sceneIn(school);
    const approval = await use('propose_moves', {
      moves: [led('led2', 25), { do: 'attach_lead', part: 'r1', pin: '2', to: 'bb1:16b.h' }],
    });
    await ada.edit(
      benchId,
      { do: 'move_part', part: 'bb1', x: 192, y: -96 },
      { do: 'attach_lead', part: 'r1', pin: '2', to: 'bb1:17b.h' },
    );
    const ghost = buildBench((await state()).proposals[0].commands, (await content()).bench);
    await decide(approval);
    expect((await content()).bench).toEqual(ghost);
  });

  test('is answered within the call if the student is quick, and withdrawn if the call is cancelled', async () => {
    const { agent, benchId, use, state, decide } = await sceneIn(school);
    const answer = use('attach_lead', { ...MOVE, wait_seconds: 30 });
    await decide({ approval_id: (await firstCard(state)).seq });
    expect(await answer).toMatchObject({ status: 'approved' });

    const cancel = new AbortController();
    const call = { name: 'remove_part', arguments: { bench_id: benchId, part: 'led1', wait_seconds: 30 } };
    const cancelled = agent.callTool(call, { signal: cancel.signal }).catch(() => undefined);
    const approval = { approval_id: (await firstCard(state)).seq };
    cancel.abort();
    await cancelled;
    expect(await use('get_approval', { ...approval, wait_seconds: 30 })).toMatchObject({ status: 'cancelled' });
    expect(await decide(approval)).toMatchObject({ refused: 'proposal_gone' });
  });

  test('needs no card for ten minutes once allowed, for that agent and for wiring alone', async () => {
    const { room, ada, benchId, use, state, decide, set } = await sceneIn(school, { commands: [] });
    /** Whether a proposal went through by itself. */
    async function goesThrough(proposing = use('place_part', { type: 'wokwi-resistor' })) {
      const approval = await proposing;
      if (approval.status === 'pending') await decide(approval, false, room.teacher);
      return approval.status === 'approved';
    }
    await goesThrough();
    const ids = { benchId, agentId: (await state()).present[0].person.id };
    expect(await room.teacher.try('allowMoves', ids)).toMatchObject({ refused: 'forbidden' });
    await ada.call('allowMoves', ids);
    expect([await goesThrough(), await partIds(ada)]).toEqual([true, ['r1']]);
    expect(await goesThrough(use('write_code', { code: '' }))).toBe(false);
    expect(await goesThrough((await room.addAgent()).use('remove_part', { bench_id: benchId, part: 'r1' }))).toBe(
      false,
    );
    for (const settings of [{ paused: true }, { paused: false, hintLevel: 2 }]) {
      await set(settings);
      expect(await goesThrough()).toBe(false);
    }
    await set({ hintLevel: 3 });
    await ada.call('disallowMoves', ids);
    expect(await goesThrough()).toBe(false);

    await ada.call('allowMoves', ids);
    expect((await state()).allowances).toMatchObject([{ agent: { name: 'Robo' } }]);
    skip(LIMITS.approvals.allowanceMs);
    expect([await goesThrough(), (await state()).allowances, await partIds(ada)]).toEqual([false, [], ['r1']]);
  });
});

test('below the top hint level only a teacher sees a proposal, and a guest never does', async () => {
  const { room, ada, benchId, use, state, content, decide, set } = await sceneIn(school, { guests: true });
  const guest = school.user();
  await share(ada, 'editor', guest);
  const early = await use('attach_lead', MOVE);
  expect([(await state(guest)).proposals, (await decide(early, true, guest)).refused]).toEqual([[], 'proposal_gone']);

  await set({ agents: false });
  expect(await decide(early)).toMatchObject({ refused: 'proposal_gone' });

  await set({ agents: true, hintLevel: 2 });
  const code = await use('write_code', { code: lessonData().sketch });
  const { tiles } = await (
    await room.teacher.connect(room.classId)
  ).emitWithAck('class:watch', { classId: room.classId });
  expect([code.waits_for, (await state()).proposals, tiles[0].bench.proposals]).toEqual(['teacher', [], 2]);
  await set({ hintLevel: 3 });
  expect(await ada.try('getProposalDiff', { benchId, seq: code.approval_id })).toMatchObject({
    refused: 'proposal_gone',
  });
  expect(await decide(code)).toMatchObject({ refused: 'proposal_gone' });
  await decide(code, true, room.teacher);
  expect((await content()).files['sketch.ino']).toBe(lessonData().sketch);
});

test('proposed code never takes away what the student typed meanwhile', async () => {
  const { ada, benchId, use, content, decide } = await sceneIn(school, { commands: [] });
  const sketch = async () => (await content()).files['sketch.ino'];
  await ada.type(benchId, 'int a = 1;\nint b = 1;\n');
  expect(await use('edit_code', { old_text: '= 1', new_text: '' })).toMatchObject({ refused: 'many_matches' });
  expect(await use('edit_code', { old_text: 'c = 1', new_text: '' })).toMatchObject({ refused: 'no_match' });
  expect(await use('write_code', { code: '\uFEFFint a = 1;\r\nint b = 1;\r\n' })).toMatchObject({
    refused: 'no_change',
  });
  expect(await use('write_code', { file: 'big.h', code: 'x'.repeat(LIMITS.code.characters) })).toMatchObject({
    refused: 'text_too_long',
  });

  const whole = await use('write_code', { code: '// mine\n' });
  const passage = await use('edit_code', { old_text: 'a = 1;\r\n', new_text: 'a = 2; // $&\r\n' });
  const file = await use('write_code', { file: 'pins.h', code: '#define LED 9\n' });
  const [before, after] = ['int a = 1;\nint b = 7;\n', 'int a = 2; // $&\nint b = 7;\n'];
  await ada.type(benchId, before);
  expect(await decide(whole)).toMatchObject({ refused: 'proposal_stale' });
  expect(await ada.call('getProposalDiff', { benchId, seq: passage.approval_id })).toEqual({
    diff: { file: 'sketch.ino', before, after },
  });

  const { text } = await ada.enter(benchId, 'code');
  await decide(file);
  await decide(passage);
  await vi.waitUntil(() => text().toString() === after, { timeout: 20_000 });
  expect(await use('read_code', { file: 'pins.h' })).toMatchObject({ code: '#define LED 9\n' });
  await ada.operate(benchId, { op: 'undo' });
  expect(await sketch()).toBe(before);
});

test('board notes are shared with the agent, keep what both wrote, and outlive a restart with their proposals', async () => {
  const { room, ada, benchId, use, decide } = await sceneIn(school, { commands: [] });
  const base = 'LED: pin 9\nTo do:';
  await ada.call('saveNotes', { benchId, base: '', text: base });
  expect(await use('read_board_notes')).toEqual({ notes: base, untrusted: ['notes'] });
  const [edit, whole] = [
    await use('edit_board_notes', { old_text: 'pin 9', new_text: 'pin D9' }),
    await use('write_board_notes', { notes: 'New' }),
  ];
  await decide(edit);
  expect([await statusOf(use, edit), await statusOf(use, whole)]).toEqual(['approved', 'stale']);
  expect(await ada.call('saveNotes', { benchId, base, text: `${base} fade` })).toMatchObject({
    text: 'LED: pin D9\nTo do: fade',
  });

  const viewer = await room.addStudent('Bo');
  await share(ada, 'viewer', viewer);
  expect(await viewer.try('getNotes', { benchId })).toMatchObject({ refused: 'forbidden' });

  const later = await use('edit_board_notes', { old_text: 'fade', new_text: 'fade slowly' });
  await school.server.restart();
  await decide(later);
  expect(await ada.call('getNotes', { benchId })).toMatchObject({ text: 'LED: pin D9\nTo do: fade slowly' });
});

test('below the top hint level, no card for a real board shows a student an agent’s own code', async () => {
  const room = await school.addClass({ hintLevel: 2 });
  const [{ benchId }, agent] = [await room.addStudent(), await room.addAgent(['read', 'device'])];
  const calls = {
    run_snippet: { code: 'print(1)' },
    write_device_file: { path: 'main.py', content: 'print(1)' },
    edit_device_file: { path: 'main.py', old_text: '1', new_text: '2' },
  };
  const refusals = () =>
    Promise.all(
      Object.entries(calls).map(
        async ([name, input]) => (await agent.use(name, { bench_id: benchId, ...input })).refused,
      ),
    );
  expect(await refusals()).toEqual(['hint_capped', 'hint_capped', 'hint_capped']);
  await room.teacher.call('updateClass', { classId: room.classId, hintLevel: 3 });
  expect(await refusals()).not.toContain('hint_capped');
});
