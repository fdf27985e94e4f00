import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { LIMITS } from '@benchroom/protocol';
import { strFromU8, unzipSync } from 'fflate';
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest';
import { Settings } from '../settings';
import { Database } from '../storage/database';
import { lessonData, share, startMockProvider } from '../testing';
import { TURN_LED, useSchool } from '../testing/use-school';
import { TutorKeys } from './keys';

const KEY = 'sk-test-0123456789';
const NEVER = new Promise(() => {});
const { commands, sketch } = lessonData();
const school = useSchool();
let mock;
beforeAll(async () => {
  mock = await startMockProvider();
});
afterAll(() => mock.close());

async function classWithTutor(tutor = {}, settings = {}) {
  const room = await school.addClass(settings);
  const { teacher, classId } = room;
  const set = (changes = {}) => teacher.try('setTutor', { classId, ...mock.settings({ ...tutor, ...changes }) });
  await set({ key: KEY });
  const spent = async () => (await teacher.call('getTutorUse', { classId })).spent;
  return { ...room, set, spent, ada: await room.addStudent('Ada Lovelace') };
}

const eventsOf = (lines) =>
  lines
    .toString()
    .split('\n')
    .filter(Boolean)
    .map((line) => JSON.parse(line));
const turnsOf = async (student) => (await student.call('getTutorChat', { benchId: student.benchId })).turns;

/** The turn as it ended, or the refusal. */
async function ask(student, question = 'Why is it dark?') {
  const reply = await student.try('askTutor', { benchId: student.benchId, question });
  if (reply.refused) return reply;
  const events = eventsOf(reply);
  const { turn } = events.at(-1);
  expect(events.map(({ text }) => text ?? '').join('')).toBe(turn.answer);
  return { ...turn, problem: turn.problem?.refused, events };
}

const saying = (student, words) => vi.waitUntil(async () => (await turnsOf(student)).at(-1)?.answer === words, 10_000);

describe.each(['openai', 'anthropic'])('a provider that speaks %s', (kind) => {
  let room;
  beforeAll(async () => {
    room = await classWithTutor({ kind }, { agentNames: true });
  });

  test('looks, points and proposes, and the student approves', async () => {
    const { ada, teacher, classId } = room;
    const { benchId } = ada;
    await ada.edit(benchId, ...commands, ...TURN_LED);
    await ada.type(benchId, `// by Ada Lovelace\n${sketch}`);
    const before = await room.spent();
    const signed = (results) => /by \w+/.exec(results[1].code)[0];
    mock.plays(
      { say: 'Let me look.', use: [['inspect_build'], ['read_code'], ['render_bench']] },
      ({ results }) => ({ use: [['propose_moves', { moves: results[0].findings[0].mend, wait_seconds: 30 }]] }),
      ({ results }) => ({
        use: [['edit_code', { old_text: signed(results), new_text: `made ${signed(results)}`, wait_seconds: 30 }]],
      }),
      ({ results }) => ({ say: `Both ${results[3].status}, ${results[4].status} 💡 See \`${signed(results)}\`` }),
    );
    const answer = ask(ada, 'I am ada. Why is it dark?');
    for (const subject of ['wiring', 'code']) {
      const next = async () =>
        (await ada.call('getBench', { benchId })).proposals.find((each) => each.subject === subject);
      await ada.call('decideProposal', { benchId, seq: (await vi.waitUntil(next, 20_000)).seq, approve: true });
    }
    const tools = ['inspect_build', 'read_code', 'render_bench', 'propose_moves', 'edit_code'];
    expect(await answer).toMatchObject({
      answer: 'Let me look.\n\nBoth approved, approved 💡 See `by Ada`',
      tools,
      problem: undefined,
    });
    expect((await ada.call('getContent', { benchId })).files['sketch.ino']).toContain('// made by Ada Lovelace');
    expect(await room.spent()).toBe(before + 4 * 1050);

    const [first, second] = mock.requests;
    expect(first.headers.authorization ?? `Bearer ${first.headers['x-api-key']}`).toBe(`Bearer ${KEY}`);
    expect(first.tools).toEqual(expect.arrayContaining([...tools, 'point_at', 'get_approval']));
    expect(first.tools.filter((name) => /class|stuck|send_hint|upload|look_at/.test(name))).toEqual([]);
    expect(second.pictures).toBe(1);
    const { calls } = await teacher.call('listAgentCalls', { classId });
    expect(calls.map(({ agent, tool, bench }) => [agent.name, tool, bench.id]).reverse()).toEqual(
      tools.map((tool) => ['Tutor', tool, benchId]),
    );

    mock.script.push({ say: 'You are welcome.' });
    await ask(ada, 'Thanks');
    expect(mock.requests.at(-1).text).toContain('Let me look.');
    expect(mock.requests.filter(({ text }) => /\b(ada|lovelace)\b/i.test(text.replace(/base64[^}]*/g, '')))).toEqual(
      [],
    );
  });

  test.each([
    ['provider_key', { status: 401, type: 'authentication_error', message: `Wrong key ${KEY}` }],
    ['provider_credit', { status: 429, type: 'insufficient_quota' }],
    ['provider_credit', { status: 400, message: 'Your credit balance is too low' }],
    ['provider_not_found', { status: 404, type: 'not_found_error' }],
    ['provider_not_found', { status: 200, headers: { 'content-type': 'text/html' } }],
    ['provider_no_tools', { status: 400, message: 'mock does not support tools' }],
    ['provider_redirects', () => ({ status: 307, headers: { location: `${mock.url}/messages` } })],
  ])('%s is asked once, costs nothing and keeps the question', async (problem, step) => {
    const before = await room.spent();
    mock.plays(step, { say: 'Never' });
    const turn = await ask(room.ada, 'Hello?');
    expect(turn).toMatchObject({ problem, answer: '' });
    expect([mock.requests.length, await room.spent()]).toEqual([1, before]);
    expect((await turnsOf(room.ada)).at(-1).question).toBe('Hello?');
    const use = await room.teacher.call('getTutorUse', { classId: room.classId });
    expect(use.problem.refused).toBe(problem);
    expect(JSON.stringify([turn, use])).not.toContain(KEY);
  });

  test.each(['socket', 'end', 'error'])(
    'a stream cut off by its %s keeps the words, runs no call and stays paid for',
    async (cut) => {
      const before = await room.spent();
      const until = saying(room.ada, `Half by ${cut}`);
      mock.plays({ say: `Half by ${cut}`, use: [['read_code']], until, cut });
      expect(await ask(room.ada)).toMatchObject({ problem: 'cut_off', answer: `Half by ${cut}`, tools: [] });
      expect(await room.spent()).toBeGreaterThan(before + mock.requests[0].text.length / 2 + LIMITS.tutor.outputTokens);
    },
  );

  test('a refusal is not sent again, and a reply at its length runs no call', async () => {
    mock.plays({ say: 'No', finish: 'refusal' }, { use: [['edit_code', '{"old_te']], finish: 'length' }, {});
    expect(await ask(room.ada, 'Something forbidden')).toMatchObject({ problem: 'declined' });
    expect(await ask(room.ada)).toMatchObject({ problem: 'answer_too_long', tools: [] });
    expect(mock.requests[1].text).not.toContain('Something forbidden');
    expect(await ask(room.ada)).toMatchObject({ problem: 'no_answer' });
  });

  test('too much for the model is sent again without earlier turns, and then without pictures', async () => {
    const overflow = kind === 'openai' ? { type: 'context_length_exceeded' } : { message: 'prompt is too long' };
    mock.plays(
      { status: 400, ...overflow },
      { use: [['render_bench']] },
      { status: 400, message: 'No images' },
      { say: 'Fine' },
    );
    expect(await ask(room.ada)).toMatchObject({ answer: 'Fine', problem: undefined });
    expect(mock.requests.map(({ text, pictures }) => [text.includes('Thanks'), pictures])).toEqual([
      [true, 0],
      [false, 0],
      [false, 1],
      [false, 0],
    ]);
  });

  test('Retry-After is waited for, and a long one keeps the whole class away', async () => {
    const busy = (headers) => ({ status: 429, type: 'rate_limit_error', headers });
    mock.plays(busy({ 'retry-after-ms': '150' }), { status: 529, headers: { 'retry-after': '0' } }, { say: 'At last' });
    expect(await ask(room.ada)).toMatchObject({ answer: 'At last', events: expect.arrayContaining([{ waiting: 1 }]) });
    expect(mock.requests[1].at - mock.requests[0].at).toBeGreaterThanOrEqual(150);

    mock.plays(busy({ 'retry-after': kind === 'openai' ? '600' : new Date(Date.now() + 600_000).toUTCString() }));
    for (const student of [room.ada, await room.addStudent('Bora')])
      expect(await ask(student)).toMatchObject({ problem: 'provider_busy' });
    expect(mock.requests).toHaveLength(1);
  });
});

describe('setting it up', () => {
  test('it is off until a teacher turns it on, and revoking its grant turns it off', async () => {
    const { teacher, classId, addStudent } = await school.addClass();
    const ada = await addStudent();
    const offered = async () => (await ada.call('getBench', { benchId: ada.benchId })).agents.tutor !== null;
    expect([await offered(), (await ask(ada)).refused]).toEqual([false, 'tutor_off']);
    for (let round = 0; round < 2; round++) {
      await teacher.call('setTutor', { classId, ...mock.settings() });
      mock.plays({ use: [['read_code']] }, ({ results }) => ({ say: results[0].refused ?? 'Read' }));
      expect([await offered(), (await ask(ada)).answer]).toEqual([true, 'Read']);
      const [{ id }] = (await teacher.call('listGrants', { classId })).grants;
      await teacher.call('revokeGrant', { classId, id });
      expect([await offered(), (await ask(ada)).refused]).toEqual([false, 'tutor_off']);
      expect((await teacher.call('getTutor', { classId })).settings.on).toBe(false);
    }
  });

  test('the key stays with its address, and the server’s own is never used', async () => {
    const { teacher, classId, set } = await classWithTutor({ kind: 'anthropic' });
    const other = await startMockProvider();
    vi.stubEnv('ANTHROPIC_API_KEY', 'the-servers-own');
    const tried = async (provider, step) => {
      provider.plays(step);
      return [(await teacher.call('testTutor', { classId })).callsTools, provider.requests[0].headers['x-api-key']];
    };
    expect(JSON.stringify(await set({ model: 'other', url: `${mock.url}/` }))).not.toContain(KEY);
    expect(await tried(mock, { use: [['ping']] })).toEqual([true, KEY]);
    expect((await set({ url: other.url })).settings.hasKey).toBe(false);
    expect(await tried(other, { say: 'Pong' })).toEqual([false, '']);
    await set({ url: other.url, key: ' Bearer new-key\n' });
    expect(await tried(other, { say: 'Pong' })).toEqual([false, 'new-key']);
    expect(await set({ key: 'two words' })).toMatchObject({ refused: 'key_invalid' });
    vi.unstubAllEnvs();
    other.close();
  });

  test('each reader has its name in their own language', async () => {
    const { ada } = await classWithTutor();
    mock.plays({ use: [['read_code']] }, { say: 'Read' });
    await ask(ada);
    const visitor = async () => (await ada.call('listActivity', { benchId: ada.benchId })).activity[0].by.name;
    expect(await visitor()).toBe('Tutor');
    ada.extraHeaders['accept-language'] = 'tr';
    expect(await visitor()).toBe('Eğitmen');
  });

  test('a teacher can try it on a bench of their own', async () => {
    const { teacher, classId } = await classWithTutor();
    const { benchId } = await teacher.call('createBench', { classId, title: 'Mine' });
    mock.plays({ use: [['read_code']] }, ({ results }) => ({ say: results[0].refused ?? 'Read' }));
    expect(await ask({ benchId, try: teacher.try.bind(teacher) })).toMatchObject({ answer: 'Read' });
  });

  test('OpenAI is told to store nothing, and a server that names a field gets the request in its own dialect', async () => {
    const { ada, spent } = await classWithTutor();
    const errors = ["Use 'max_completion_tokens' instead.", "Set reasoning_effort to 'none'.", 'Unknown name "store"'];
    mock.plays(...errors.map((message) => ({ status: 400, message })), { say: 'Hello', usage: [9, 56, 302] });
    expect(await ask(ada)).toMatchObject({ answer: 'Hello' });
    const { outputTokens } = LIMITS.tutor;
    const fields = ['max_tokens', 'max_completion_tokens', 'reasoning_effort', 'store'];
    expect(mock.requests.map(({ body }) => fields.map((field) => body[field]))).toEqual([
      [outputTokens, undefined, undefined, false],
      [undefined, outputTokens, undefined, false],
      [undefined, outputTokens, 'none', false],
      [undefined, outputTokens, 'none', undefined],
    ]);
    expect(await spent()).toBe(302);
  });

  test('Gemini gets the signature of each of its calls back', async () => {
    const { ada } = await classWithTutor();
    const signed = { google: { thought_signature: 'c2lnbmVk' } };
    mock.plays({ use: [['read_code']], signed }, { say: 'Read' });
    await ask(ada);
    expect(mock.requests[1].body.messages.at(-2).tool_calls).toMatchObject([{ extra_content: signed }]);
  });

  test('a key is sealed, also one that 0.1.0 stored, and follows the server to a shared secret', async () => {
    const { teacher, classId, set } = await classWithTutor();
    const [{ tutor }, settings] = [school.server.get(Database), school.server.get(Settings)];
    const where = { classId };
    const stored = async () => (await tutor.findUnique({ where })).key;
    const start = () => school.server.get(TutorKeys).onModuleInit();
    const sent = async () => {
      mock.plays({ use: [['ping']] });
      return (await teacher.try('testTutor', where)).refused ?? mock.requests[0].headers.authorization;
    };
    expect(await stored()).not.toContain(KEY);
    await tutor.update({ where, data: { key: KEY } });
    await start();
    expect([await stored(), await sent()]).toEqual([expect.not.stringContaining(KEY), `Bearer ${KEY}`]);
    expect(mock.requests[0].tools).toContain('read_code');

    settings.secret = 'one that every server is given, of some length';
    await start();
    rmSync(join(settings.dataFolder, 'secret.key'));
    expect(await sent()).toBe(`Bearer ${KEY}`);
    const { secret } = settings;
    settings.secret = 'another server’s';
    await start();
    expect([(await set()).settings.hasKey, await sent()]).toEqual([false, 'provider_key_sealed']);
    settings.secret = secret;
    expect(await sent()).toBe(`Bearer ${KEY}`);
  });
});

describe('as an agent', () => {
  test('it reaches only the asking student’s bench, within its scopes and the hint level', async () => {
    const room = await classWithTutor({ scopes: ['hint'] }, { hintLevel: 1 });
    const { ada } = room;
    const bora = await room.addStudent('Bora');
    await bora.type(bora.benchId, '// a secret');
    await share(bora, 'editor', ada);
    await ada.edit(ada.benchId, ...commands, ...TURN_LED);
    const use = [
      ['read_code', { bench_id: bora.benchId }],
      ['inspect_build'],
      ['remove_part', { part: 'led1' }],
      ['send_hint', { text: 'Hi', also_bench_ids: [bora.benchId] }],
      ['list_stuck_builds'],
      ['read_code', '{broken'],
      ['no_such_tool'],
    ];
    mock.plays({ use }, { say: 'Done' });
    expect(await ask(ada)).toMatchObject({ answer: 'Done' });
    const { text, results } = mock.requests[1];
    expect(text).not.toContain('a secret');
    expect(results[1].findings[0]).not.toHaveProperty('mend');
    expect(results.map(({ refused }) => refused)).toEqual([
      undefined,
      undefined,
      'forbidden',
      'forbidden',
      'forbidden',
      'invalid_input',
      'not_found',
    ]);
    expect(await ada.try('askTutor', { benchId: bora.benchId, question: 'Hi' })).toMatchObject({
      refused: 'forbidden',
    });
  });

  test('nothing is sent without consent, which a new provider must ask for again', async () => {
    const { ada, set } = await classWithTutor({}, { agentConsent: true });
    const { benchId } = ada;
    mock.plays({ say: 'Hello' });
    expect(await ask(ada)).toMatchObject({ refused: 'consent_needed' });
    expect(mock.requests).toEqual([]);
    const [{ agent, reason }] = (await ada.call('getBench', { benchId })).agents.asking;
    expect(reason).toContain(new URL(mock.url).host);
    await ada.call('answerAgent', { benchId, id: agent.id, allow: true });
    expect(await ask(ada)).toMatchObject({ answer: 'Hello' });
    await set({ kind: 'anthropic' });
    expect(await ask(ada)).toMatchObject({ refused: 'consent_needed' });
  });

  test.each([
    ['agents_paused', ({ ada }) => ada.call('pauseAgents', { benchId: ada.benchId, paused: true })],
    ['agents_off', ({ teacher, classId }) => teacher.call('updateClass', { classId, agents: false })],
    ['paused', ({ teacher, classId }) => teacher.call('updateClass', { classId, paused: true })],
    ['tutor_off', ({ set }) => set({ on: false })],
  ])('%s stops an answer under way, and the next question', async (refused, close) => {
    const room = await classWithTutor();
    mock.plays({ say: 'Well', until: NEVER });
    const answer = ask(room.ada);
    await saying(room.ada, 'Well');
    await close(room);
    expect(await answer).toMatchObject({ answer: 'Well', problem: refused === 'paused' ? 'interrupted' : refused });
    await mock.requests[0].closed;
    expect(await ask(room.ada)).toMatchObject({ refused });
  });

  test('a model that never stops calling or talking is stopped', async () => {
    const { ada } = await classWithTutor();
    mock.plays(...Array(20).fill({ use: [['read_board_notes']] }));
    expect(await ask(ada)).toMatchObject({ problem: 'too_many_steps' });
    expect(mock.requests).toHaveLength(LIMITS.tutor.steps);
    mock.plays({ say: 'a\0'.repeat(LIMITS.tutor.answer / 2 + 10), until: NEVER });
    const { problem, answer } = await ask(ada);
    expect([problem, answer.length]).toEqual(['answer_too_long', LIMITS.tutor.answer]);
  });
});

describe('the spending limit', () => {
  test('holds when everyone asks at once, and for each student', async () => {
    const room = await classWithTutor();
    const students = [room.ada, await room.addStudent('Bora'), await room.addStudent('Cem')];
    mock.plays({ say: 'Uncounted', usage: null });
    await ask(room.ada, 'Hi');
    const most = await room.spent();

    // Room for two more requests, though the shares of those who have not asked would allow three.
    const monthlyTokens = Math.round(most * 3.5);
    await room.teacher.call('eraseStudent', { classId: room.classId, id: room.ada.id });
    students[0] = await room.addStudent('Deniz');
    await room.set({ monthlyTokens });
    const { promise: until, resolve } = withResolvers();
    mock.plays(...Array(3).fill({ say: 'Hello', until }));
    const answers = students.map((student) => ask(student, 'Hi'));
    expect(await Promise.race(answers)).toMatchObject({ problem: 'class_limit', question: 'Hi' });
    expect(await room.spent()).toBe(3 * most);
    resolve();
    await Promise.all(answers);
    expect([mock.requests.length, await room.spent()]).toEqual([2, most + 2 * 1050]);

    mock.plays({ say: 'Long', usage: [Math.round(most / 2), 1] }, { say: 'Hello' });
    expect(await ask(students[1], 'Hi')).toMatchObject({ answer: 'Long' });
    expect(await ask(students[1], 'Hi')).toMatchObject({ problem: 'own_limit' });
    expect(await ask(students[2], 'Hi')).toMatchObject({ answer: 'Hello' });
  });
});

function withResolvers() {
  let resolve;
  return { promise: new Promise((done) => (resolve = done)), resolve };
}

test('a conversation outlasts a hang-up and a restart, follows its student, is exported and is erased', async () => {
  const room = await classWithTutor();
  const { teacher, classId, ada } = room;
  const bora = await room.addStudent('Bora', null);
  await teacher.call('pairStudents', { classId, pairs: [[ada.id, bora.id]] });
  const { benchId } = await ada.call('openLesson', { classId, lessonId: 'traffic-light' });
  ada.benchId = bora.benchId = benchId;

  mock.plays({ say: 'One', until: NEVER }, { say: 'Two', until: NEVER }, { say: 'Three', until: NEVER });
  const hangUp = new AbortController();
  const body = JSON.stringify({ question: 'First' });
  await fetch(`${school.url}/api/benches/${benchId}/tutor`, {
    method: 'POST',
    headers: bora.headers,
    body,
    signal: hangUp.signal,
  });
  await saying(bora, 'One');
  hangUp.abort();
  await mock.requests[0].closed;
  const second = ask(bora, 'Second');
  await saying(bora, 'Two');
  const third = ask(bora, 'Third').catch(() => {});
  await Promise.all([second, saying(bora, 'Three')]);
  const spent = await room.spent();
  await school.server.restart();
  await third;
  expect(await room.spent()).toBe(spent);

  const read = async (classId, id) =>
    (await teacher.call('listTutorTurns', { classId, id })).turns.map((turn) => [
      turn.question,
      turn.answer,
      turn.problem.refused,
    ]);
  const said = [
    ['First', 'One', 'stopped'],
    ['Second', 'Two', 'stopped'],
    ['Third', 'Three', 'interrupted'],
  ];
  expect(await read(classId, bora.id)).toEqual(said);
  expect(await turnsOf(ada)).toEqual([]);

  const file = await teacher.try('exportClass', { classId });
  expect(gunzipSync(file).toString()).not.toMatch(new RegExp(`${KEY}|${mock.url}`));
  const { id: copy } = await teacher.try('importClass', {}, file);
  expect(await read(copy, (await teacher.call('getTutorUse', { classId: copy })).askers[0].person.id)).toEqual(said);
  expect(await teacher.call('getTutor', { classId: copy })).toEqual({ settings: null });

  await teacher.call('eraseStudent', { classId, id: ada.id });
  const files = unzipSync(await teacher.try('exportStudent', { classId, id: bora.id }));
  expect(eventsOf(strFromU8(files['tutor.jsonl'])).map(({ answer }) => answer)).toEqual(['One', 'Two', 'Three']);
  await teacher.call('eraseStudent', { classId, id: bora.id });
  // The imported class has the one that is left.
  expect(await school.server.get(Database).tutorTurn.count({ where: { question: 'First' } })).toBe(1);
  expect(await room.spent()).toBe(spent);
});
