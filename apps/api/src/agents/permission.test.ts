import { LIMITS, SCOPES } from '@benchroom/protocol';
import { afterEach, beforeAll, describe, expect, test, vi } from 'vitest';
import { Rates } from '../access/rates';
import { isBenchRule, isClassRule } from '../access/rules';
import { Database } from '../storage/database';
import { connectAgent, lessonData, share } from '../testing';
import { led, TURN_LED, useSchool } from '../testing/use-school';
import { Tools } from './tools/tools';

const school = useSchool();
afterEach(() => {
  vi.restoreAllMocks();
  vi.useRealTimers();
});

const tools = () => school.server.get(Tools).all;

async function agentIn({ teacher, classId }, terms = {}) {
  const grant = await teacher.call('createGrant', { classId, name: 'Robo', scopes: SCOPES, ...terms });
  return Object.assign(await connectAgent(`${school.url}/mcp`, grant.token), { grant });
}

/** The agent in a person's own browser, on a bench's page. */
const inPageOf = (user, benchId) => ({
  use: async (tool, { bench_id, class_id, ...input } = {}) => {
    const reply = await user.try('callBenchTool', { benchId, tool, input });
    return reply.result ?? reply;
  },
});

async function classWithAda(settings = {}) {
  const room = await school.addClass(settings);
  const ada = await room.addStudent('Ada Lovelace');
  const { classId, teacher } = room;
  const { benchId } = ada;
  // A page with no board plugged in.
  const page = (await ada.connect(classId)).on('tab:request', (_request, answer) => answer(null));
  await page.emitWithAck('bench:open', { benchId });
  await ada.call('askForHelp', { benchId, note: 'Ada is stuck' });
  return {
    ...room,
    ada,
    benchId,
    at: { bench_id: benchId },
    set: (changes) => teacher.call('updateClass', { classId, ...changes }),
    state: () => ada.call('getBench', { benchId }),
    log: async (before) => teacher.call('listAgentCalls', { classId, ...(before && { before }) }),
  };
}

async function addStuck(room, name) {
  const student = await room.addStudent(name);
  await (await student.connect(room.classId)).emitWithAck('bench:open', { benchId: student.benchId });
  await student.call('askForHelp', { benchId: student.benchId });
  return student;
}

const stuckFor = async (agent, class_id) =>
  (await agent.use('list_stuck_builds', { class_id })).builds.map(({ bench_id }) => bench_id);

describe('every tool against every kind of caller', () => {
  const STAFF = ['teacher', 'assistant'];
  const BUILDERS = [...STAFF, 'owner', 'editor'];
  const READERS = [...BUILDERS, 'viewer'];
  /** The scopes that pass each rule, and the people whose page's agent does. A tool with a new rule fails until it is here. */
  const PASSES = {
    agent: [SCOPES, [...READERS, 'guest']],
    author: [['author'], ['teacher']],
    'class:author': [['author'], ['teacher']],
    'class:oversee': [['read'], STAFF],
    'class:browse': [['read'], READERS],
    'class:steer': [['hint'], BUILDERS],
    'bench:read': [['read'], [...READERS, 'guest']],
    'bench:hint': [['hint'], STAFF],
    'bench:point': [['hint'], BUILDERS],
    'bench:propose': [['propose'], BUILDERS],
    'bench:device': [['device'], BUILDERS],
    'bench:look': [['camera'], [...STAFF, 'owner']],
    'bench:await': [['propose', 'device'], BUILDERS],
  };
  const SAMPLES = {
    project_id: 'traffic-light',
    part: 'led1',
    pin: 'A',
    to: 'bb1:10b.g',
    type: 'wokwi-led',
    moves: [led('led9', 30)],
    wait_seconds: 0,
  };
  const ANYTHING = ['a', 'main.py', '/main.py', 1, 100, true, {}, [], ['a'], 'uno:9', ['uno:9']];
  const AT_THE_DOOR = ['forbidden', 'not_found', 'agents_off', 'agents_paused', 'consent_needed'];

  let room;
  beforeAll(async () => {
    room = await classWithAda({ guests: true });
    await room.ada.edit(room.benchId, ...lessonData().commands, ...TURN_LED);
  });

  /** Arguments that the tool's schema takes, so that no refusal is merely of the input. */
  function inputFor({ name, schema }) {
    const known = { ...SAMPLES, class_id: room.classId, bench_id: room.benchId };
    const input = {};
    for (const [key, field] of Object.entries(schema.shape)) {
      const wanted = ['class_id', 'bench_id', 'wait_seconds'].includes(key) ? [known[key]] : [undefined, known[key]];
      input[key] = [...wanted, ...(field.options ?? []), ...ANYTHING].find((value) => field.safeParse(value).success);
    }
    expect(schema.safeParse(input).error, `Add a sample for ${name}`).toBeUndefined();
    return input;
  }

  /** How far each tool's call got. A handler runs only if it admits the caller to a bench by itself. */
  async function outcomes(caller) {
    // One caller goes through the whole list several times, faster than a grant may.
    vi.spyOn(school.server.get(Rates), 'spend').mockResolvedValue();
    const calls = tools().map(async (tool) => {
      if (isBenchRule(tool.rule) || !('bench_id' in tool.schema.shape))
        vi.spyOn(tool, 'run').mockImplementation(() => ({}));
      const { refused } = await caller.use(tool.name, inputFor(tool));
      expect(['invalid_input', 'server_error'], tool.name).not.toContain(refused);
      return [tool.name, AT_THE_DOOR.includes(refused) ? refused : 'in'];
    });
    return Object.fromEntries(await Promise.all(calls));
  }
  const table = (outcomeOf) => Object.fromEntries(tools().map((tool) => [tool.name, outcomeOf(tool)]));
  const atBench = ({ schema }) => 'bench_id' in schema.shape;
  const hasTarget = (tool) => atBench(tool) || isClassRule(tool.rule);

  test.each(SCOPES)('a token for %s alone is shown and let into only its own tools', async (scope) => {
    const agent = await agentIn(room, { scopes: [scope] });
    const passes = ({ rule }) => PASSES[rule][0].includes(scope);
    expect(await outcomes(agent)).toEqual(table((tool) => (passes(tool) ? 'in' : 'forbidden')));
    const listed = (await agent.listTools()).tools.map(({ name }) => name);
    expect(listed).toEqual(tools().flatMap((tool) => (passes(tool) ? tool.name : [])));
  });

  test('the default scopes reach no tool that can replace anyone’s work', () => {
    const byDefault = tools().filter(({ rule }) => PASSES[rule][0].some((scope) => ['read', 'hint'].includes(scope)));
    expect(byDefault.filter(({ annotations }) => annotations.destructiveHint)).toEqual([]);
  });

  test.each([...READERS, 'guest'])('the page of the %s', async (role) => {
    const linked = async (user, as) => (await share(room.ada, as, user)) && user;
    const user = await {
      teacher: () => room.teacher,
      assistant: () => room.addStaff('assistant'),
      owner: () => room.ada,
      editor: async () => linked(await room.addStudent('Ed'), 'editor'),
      viewer: async () => linked(await room.addStudent('Vi'), 'viewer'),
      guest: () => linked(school.user(), 'viewer'),
    }[role]();
    const mayAsk = (tool) => tool.name !== 'request_access' || BUILDERS.includes(role);
    const expected = table((tool) => (PASSES[tool.rule][1].includes(role) && mayAsk(tool) ? 'in' : 'forbidden'));
    expect(await outcomes(inPageOf(user, room.benchId))).toEqual(expected);

    const listed = (await user.call('listBenchTools', { benchId: room.benchId })).tools;
    expect(listed.map(({ name }) => name)).toContain('inspect_build');
    expect(listed.filter(({ name }) => expected[name] !== 'in')).toEqual([]);
    expect(JSON.stringify(listed.map(({ inputSchema }) => inputSchema))).not.toMatch(/"(bench|class)_id"/);
  });

  test('a classmate’s page, which names the bench', async () => {
    const ben = await room.addStudent('Ben');
    const use = async (tool, input) => (await ben.call('callClassTool', { classId: room.classId, tool, input })).result;
    const reached = Object.entries(await outcomes({ use })).filter(([, outcome]) => outcome === 'in');
    expect(reached.map(([name]) => name)).toEqual(['list_classes', 'find_projects', 'get_project_requirements']);
  });

  test('an agent of another class, or for another bench', async () => {
    const outsider = await agentIn(await school.addClass());
    expect(await outcomes(outsider)).toEqual(table((tool) => (hasTarget(tool) ? 'not_found' : 'in')));

    const { benchId } = await room.addStudent('Cem');
    const neighbour = await agentIn(room, { benchId, scopes: ['read', 'hint', 'propose', 'device', 'camera'] });
    const expected = (tool) => (atBench(tool) ? 'not_found' : tool.rule.includes('author') ? 'forbidden' : 'in');
    expect(await outcomes(neighbour)).toEqual(table(expected));
  });

  test('an agent while the class’s switch is off, the bench is paused, or consent is missing', async () => {
    const { ada, benchId, set } = room;
    const [agent, page] = [await agentIn(room), inPageOf(room.teacher, benchId)];
    await set({ agents: false });
    expect(await outcomes(agent)).toEqual(table((tool) => (hasTarget(tool) ? 'agents_off' : 'in')));
    expect(await outcomes(page)).toEqual(table(() => 'agents_off'));
    expect(await ada.call('listBenchTools', { benchId })).toEqual({ tools: [] });

    await set({ agents: true, agentConsent: true });
    const unasked = table((tool) => (atBench(tool) && tool.name !== 'request_access' ? 'consent_needed' : 'in'));
    for (const caller of [agent, page]) expect(await outcomes(caller)).toEqual(unasked);

    await set({ agentConsent: false });
    await ada.call('pauseAgents', { benchId, paused: true });
    for (const caller of [agent, page])
      expect(await outcomes(caller)).toEqual(table((tool) => (atBench(tool) ? 'agents_paused' : 'in')));
    await ada.call('pauseAgents', { benchId, paused: false });
  });

  test('with every scope, no tool gives a name or changes the work, and each call is logged', async () => {
    const agent = await agentIn(room, { name: 'Everything' });
    const content = () => room.ada.call('getContent', { benchId: room.benchId });
    await room.teacher.call('sendHint', { benchId: room.benchId, text: 'Look again, Ada Lovelace' });
    const before = await content();
    for (const tool of tools()) {
      const result = await agent.use(tool.name, inputFor(tool));
      expect(JSON.stringify(result), tool.name).not.toMatch(/\bAda\b|Lovelace|server_error/);
      expect((await room.log()).calls[0]).toMatchObject({
        agent: { name: 'Everything' },
        tool: tool.name,
        refused: result.refused ?? null,
      });
    }
    const { bench, files } = await content();
    expect({ bench, files }).toEqual({ bench: before.bench, files: before.files });
  });
});

describe('a grant', () => {
  test('for one bench lists no other, and one for a class reaches no teacher’s bench', async () => {
    const room = await classWithAda();
    const { classId, teacher, benchId } = room;
    const ben = await addStuck(room, 'Ben');
    const one = await agentIn(room, { benchId, scopes: ['read', 'hint'] });
    expect(one.grant.bench).toMatchObject({ student: 'Ada Lovelace', alias: 'Student 1' });
    expect(await stuckFor(one, classId)).toEqual([benchId]);
    expect(JSON.stringify(await one.use('get_class_overview'))).not.toMatch(new RegExp(`${ben.benchId}|Student 2`));
    const hint = { ...room.at, text: 'Hi', also_bench_ids: [ben.benchId] };
    expect(await one.use('send_hint', hint)).toMatchObject({ refused: 'not_found' });
    expect((await ben.call('getBench', { benchId: ben.benchId })).hints).toEqual([]);
    const authoring = { classId, benchId, name: 'Robo', scopes: ['author'] };
    expect(await teacher.try('createGrant', authoring)).toMatchObject({ refused: 'one_bench_only' });

    const own = await teacher.call('createBench', { classId, title: 'Answers' });
    const all = await agentIn(room);
    expect(await all.use('read_code', { bench_id: own.benchId })).toMatchObject({ refused: 'not_found' });
    expect(await inPageOf(teacher, own.benchId).use('read_code')).toHaveProperty('code');
  });

  test('for several classes takes only the teacher’s own, and is revoked from all at once', async () => {
    const [first, second] = [await classWithAda(), await classWithAda({ name: 'Second' })];
    const foreign = await school.addClass({ teacher: await school.addTeacher() });
    const terms = { classId: first.classId, name: 'Robo', otherClassIds: [foreign.classId] };
    expect(await first.teacher.try('createGrant', terms)).toMatchObject({ refused: 'not_found' });

    const agent = await agentIn(first, { otherClassIds: [second.classId] });
    expect(await stuckFor(agent, second.classId)).toEqual([second.benchId]);
    expect([(await first.log()).calls.length, (await second.log()).calls.length]).toEqual([0, 1]);
    await second.set({ agents: false });
    expect((await agent.use('list_classes')).classes).toMatchObject([{ class_id: first.classId }]);

    await agent.use('point_at', { ...first.at, parts: ['uno'] });
    await second.teacher.call('revokeGrant', { classId: second.classId, id: agent.grant.id });
    await expect(agent.use('list_classes')).rejects.toThrow();
    expect((await first.state()).present.map(({ person }) => person.kind)).toEqual(['student']);
    expect((await first.log()).calls[0]).toMatchObject({ agent: { name: 'Robo' }, tool: 'point_at' });
  });

  test('leaves a class with the co-teacher who gave it, and stays where its revoker does not teach', async () => {
    const room = await classWithAda();
    const { classId, teacher } = room;
    const colleague = await room.addStaff('teacher');
    const own = await school.addClass({ teacher: colleague });
    const terms = { otherClassIds: [classId] };
    const [revoked, orphaned] = [await agentIn(own, terms), await agentIn(own, terms)];
    const reach = async (agent) => (await agent.use('list_classes')).classes.map(({ class_id }) => class_id);
    expect((await teacher.call('listGrants', { classId })).grants).toMatchObject([{ otherClasses: [] }, {}]);

    await teacher.call('revokeGrant', { classId, id: revoked.grant.id });
    expect([await reach(revoked), await reach(orphaned)]).toEqual([[own.classId], [classId, own.classId]]);
    await teacher.call('removeStaff', { classId, id: colleague.id });
    expect(await orphaned.use('read_code', room.at)).toMatchObject({ refused: 'not_found' });
  });

  test('reaches no student who was removed', async () => {
    const room = await classWithAda();
    const agents = [await agentIn(room), await agentIn(room, { benchId: room.benchId, scopes: ['read'] })];
    await room.teacher.call('removeStudent', { classId: room.classId, id: room.ada.id });
    for (const agent of agents) expect(await agent.use('read_code', room.at)).toMatchObject({ refused: 'not_found' });
  });

  test('in a page never answers about the open bench when another was named', async () => {
    const { ada, benchId, addStudent } = await classWithAda();
    const input = { bench_id: (await addStudent('Ben')).benchId };
    const { result } = await ada.call('callBenchTool', { benchId, tool: 'read_code', input });
    expect(result).toMatchObject({ refused: 'not_found' });
  });

  test('ends on time', async () => {
    const room = await school.addClass();
    const agent = await agentIn(room, { hours: 1 });
    vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + 3_600_000 });
    await expect(agent.use('list_classes')).rejects.toThrow();
    expect(await room.teacher.call('listGrants', { classId: room.classId })).toEqual({ grants: [] });
  });

  test.each([
    ['revoked', 'not_found', ({ teacher, classId }, { id }) => teacher.call('revokeGrant', { classId, id })],
    ['paused', 'agents_paused', ({ ada, benchId }) => ada.call('pauseAgents', { benchId, paused: true })],
  ])('that is %s stops the call that is running', async (_how, refused, end) => {
    const room = await classWithAda();
    const agent = await agentIn(room);
    vi.spyOn(school.server.get(Tools).find('read_code'), 'run').mockImplementation(async (_who, _input, { signal }) => {
      await end(room, agent.grant);
      await expect.poll(() => signal.aborted).toBe(true);
      return { code: 'too late' };
    });
    expect(await agent.use('read_code', room.at)).toMatchObject({ refused });
    expect((await room.log()).calls).toMatchObject([{ tool: 'read_code', refused }]);
  });

  test('has a rate of its own', async () => {
    const room = await classWithAda();
    const [eager, calm] = [await agentIn(room), await agentIn(room)];
    const point = (agent) => agent.use('point_at', room.at);
    const replies = await Promise.all(Array.from({ length: LIMITS.rate.toolActions.points + 1 }, () => point(eager)));
    expect(replies.flatMap(({ refused }) => refused ?? [])).toEqual(['too_fast']);
    expect([(await point(calm)).refused, (await eager.use('list_classes')).refused]).toEqual([undefined, undefined]);
  });
});

describe('a student', () => {
  test('sees a visit, and a pause takes the bench out of every list until they end it', async () => {
    const room = await classWithAda();
    const { ada, benchId, classId, state } = room;
    const agent = await agentIn(room);
    await agent.use('read_code', room.at);
    expect((await state()).present).toMatchObject([{}, { person: { name: 'Robo', kind: 'agent' } }]);
    expect((await ada.call('listActivity', { benchId })).activity[0]).toMatchObject({ kind: 'visit' });

    await ada.call('pauseAgents', { benchId, paused: true });
    expect(await state()).toMatchObject({ agents: { paused: true }, present: [{ person: { kind: 'student' } }] });
    expect(await stuckFor(agent, classId)).toEqual([]);
    expect(await agent.use('get_class_overview')).toMatchObject({ students: [] });
    expect(await room.teacher.try('pauseAgents', { benchId, paused: false })).toMatchObject({ refused: 'forbidden' });

    await ada.call('pauseAgents', { benchId, paused: false });
    expect(await stuckFor(agent, classId)).toEqual([benchId]);
  });

  test('is asked once for consent, can take it back, and gives it to one agent only', async () => {
    const room = await classWithAda({ agentConsent: true });
    const { ada, benchId, classId, state } = room;
    const ben = await addStuck(room, 'Ben');
    const [agent, other] = [await agentIn(room), await agentIn(room, { name: 'Other' })];
    expect(await stuckFor(agent, classId)).toEqual([]);
    expect(await agent.use('request_access', { reason: 'May I help?' })).toEqual({
      granted: 0,
      pending: 2,
      declined: 0,
    });
    const { agents, present } = await state();
    expect([agents.asking, present.length]).toMatchObject([[{ agent: { name: 'Robo' }, reason: 'May I help?' }], 1]);

    const { id } = agents.asking[0].agent;
    expect(await room.teacher.try('answerAgent', { benchId, id, allow: true })).toMatchObject({ refused: 'forbidden' });
    await ada.call('answerAgent', { benchId, id, allow: true });
    await ben.call('answerAgent', { benchId: ben.benchId, id, allow: false });
    await school.server.restart();
    const again = await connectAgent(`${school.url}/mcp`, agent.grant.token);
    expect(await again.use('request_access')).toEqual({ granted: 1, pending: 0, declined: 1 });
    expect((await ben.call('getBench', { benchId: ben.benchId })).agents.asking).toEqual([]);
    expect([await stuckFor(again, classId), await stuckFor(other, classId)]).toEqual([[benchId], []]);

    await ada.call('answerAgent', { benchId, id, allow: false });
    expect(await again.use('read_code', room.at)).toMatchObject({ refused: 'consent_needed' });
    expect(await inPageOf(ada, benchId).use('read_code')).toHaveProperty('code');

    vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + LIMITS.lifetime.consentRequest + 1 });
    expect(await again.use('request_access', room.at)).toMatchObject({ status: 'pending' });
    expect((await state()).agents.asking).toHaveLength(1);
  });

  test('who joins a pair keeps their pause, and cannot consent for the other', async () => {
    const room = await classWithAda({ agentConsent: true });
    const { ada, classId } = room;
    const ben = await room.addStudent('Ben', null);
    await ada.call('pauseAgents', { benchId: room.benchId, paused: true });
    await room.teacher.call('pairStudents', { classId, pairs: [[ada.id, ben.id]] });
    const { benchId } = await ben.call('openLesson', { classId, lessonId: room.lessonId });
    const agent = await agentIn(room);
    const ask = () => agent.use('request_access', { bench_id: benchId });
    expect(await ask()).toMatchObject({ refused: 'agents_paused' });

    await ada.call('pauseAgents', { benchId, paused: false });
    await ask();
    const yes = { benchId, id: (await ben.call('getBench', { benchId })).agents.asking[0].agent.id, allow: true };
    await ada.call('answerAgent', yes);
    expect(await ask()).toMatchObject({ status: 'pending' });
    await ben.call('answerAgent', yes);
    expect(await ask()).toMatchObject({ status: 'granted' });
  });

  test('is named only while the teacher shares names, and a viewer’s agent learns no more than the viewer', async () => {
    const room = await classWithAda({ guests: true });
    const [agent, guest] = [await agentIn(room), school.user()];
    await share(room.ada, 'viewer', guest);
    const student = async (caller) => (await caller.use('get_build_context', room.at)).student;
    expect([await student(agent), await student(inPageOf(room.ada, room.benchId))]).toEqual(['Student 1', 'Student 1']);
    await room.set({ agentNames: true });
    expect(await student(agent)).toBe('Ada Lovelace');

    const page = inPageOf(guest, room.benchId);
    await room.teacher.call('sendHint', { benchId: room.benchId, text: 'Between us' });
    for (const name of ['get_build_context', 'get_bench_history', 'read_board_notes', 'explain_project'])
      expect(JSON.stringify(await page.use(name)), name).not.toMatch(/\bAda\b|is stuck|Between us/);
  });
});

describe('the audit log', () => {
  test('has each bench of a call, the name beside the pseudonym, and calls that were nonsense', async () => {
    const room = await classWithAda();
    const ben = await room.addStudent('Ben');
    const agent = await agentIn(room);
    await agent.use('send_hint', { ...room.at, text: 'Hi', also_bench_ids: [ben.benchId] });
    await agent.use('send_hint', { ...room.at, text: 'a\0' });
    await expect(agent.use('no\0such_tool', { bench_id: { nested: true } })).rejects.toMatchObject({
      code: -32602,
      data: { refused: 'not_found', valid: expect.arrayContaining(['send_hint']) },
    });
    await inPageOf(room.ada, room.benchId).use('read_code');
    expect((await room.log()).calls.reverse()).toMatchObject([
      {
        tool: 'send_hint',
        input: expect.stringContaining('"Hi"'),
        bench: { student: 'Ada Lovelace', alias: 'Student 1' },
      },
      { tool: 'send_hint', refused: null, bench: { student: 'Ben' } },
      { tool: 'send_hint', refused: 'bad_text', bench: { id: room.benchId } },
      { tool: 'no\uFFFDsuch_tool', refused: 'not_found', bench: null },
      { tool: 'read_code', agent: { name: 'Browser agent' }, actsFor: { name: 'Ada Lovelace' } },
    ]);
    expect(await room.ada.try('listAgentCalls', { classId: room.classId })).toMatchObject({ refused: 'forbidden' });
  });

  test('is bounded, and reads never push out what an agent did', async () => {
    const room = await classWithAda();
    const { classId } = room;
    const agent = await agentIn(room);
    const database = school.server.get(Database);
    const { id: agentId } = await database.person.findFirst({ where: { grantId: agent.grant.id } });
    const most = LIMITS.count.auditLinesPerAgent;
    await database.agentCall.create({
      data: { at: new Date(), tool: 'send_hint', input: '', acted: true, classId, agentId },
    });
    await database.$executeRaw`INSERT INTO "AgentCall" (at, tool, input, acted, "classId", "agentId")
      SELECT now(), 'read_code', '', false, ${classId}, ${agentId} FROM generate_series(0, ${most}::int)`;
    await agent.use('list_classes');
    const count = (acted) => database.agentCall.count({ where: { agentId, acted } });
    expect([await count(false), await count(true)]).toEqual([most, 1]);

    const { calls, more } = await room.log();
    expect([calls[0].tool, more]).toEqual(['list_classes', true]);
    expect((await room.log(calls.at(-1).id)).calls[0].id).toBe(calls.at(-1).id - 1);
  });
});
