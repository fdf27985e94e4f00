import { LESSONS } from '@benchroom/lessons';
import { LIMITS } from '@benchroom/protocol';
import { describe, expect, test } from 'vitest';
import { lessonData } from '../../testing';
import { led, TURN_LED, useSchool } from '../../testing/use-school';
import { sceneIn } from './testing/scene';
import { finishBuild } from './testing/scripted-agent';

const school = useSchool();
const bytes = (result) => Buffer.byteLength(JSON.stringify(result));
const backwards = [...lessonData().commands, ...TURN_LED];
const short = { do: 'place_part', part: 'short', type: 'jumper', leads: { 1: 'uno:5V', 2: 'uno:GND.3' } };

test('from tool results alone, an agent mends a jumper that is wrong at both ends and finishes the traffic light', async () => {
  const commands = lessonData('traffic-light').lesson.steps[1].build.map((command) =>
    command.part === 'signal1' ? { ...command, leads: { 1: 'uno:4', 2: 'bb1:14b.j' } } : command,
  );
  const { ada, agent, benchId, state, decide } = await sceneIn(school, { lessonId: 'traffic-light', commands });
  await ada.call('askForHelp', { benchId, note: 'Red stays dark' });

  async function use(name, args) {
    const result = await agent.use(name, args);
    expect(result, name).not.toHaveProperty('refused');
    return result;
  }
  const cards = [];
  async function propose(name, args) {
    const approval = await use(name, args);
    if (approval.status === 'approved') return;
    const [card] = (await state()).proposals;
    cards.push(card.subject);
    await decide(approval);
    if (card.subject === 'wiring') await ada.call('allowMoves', { benchId, agentId: card.by.id });
  }

  expect(await finishBuild(use, propose)).toMatchObject({ mended: ['signal1'], test: { passed: true } });
  expect(cards).toEqual(['wiring', 'code', 'code']);
  expect(await state()).toMatchObject({ help: null, completed: false, test: null });
  expect(await ada.call('runTest', { benchId })).toMatchObject({ passed: true });
});

test('an agent triages, hints and sees what was read, and never learns a name', async () => {
  const { room, ada, agent, benchId, use, state } = await sceneIn(school, { commands: backwards });
  const can = await room.addStudent('Can');
  await can.edit(can.benchId, ...backwards);
  await ada.call('askForHelp', { benchId, note: 'ada here, can you help? Can is stuck too' });
  await room.teacher.call('sendHint', { benchId, text: 'Look again, Ada YILMAZ' });

  const overview = await agent.use('get_class_overview', { class_id: room.classId });
  expect(overview.common_mistakes).toMatchObject([{ part: 'LED', bench_ids: [benchId, can.benchId] }]);
  const [first, second] = overview.students.map(({ student }) => student);
  await use('claim_help_request');
  const stuck = await agent.use('list_stuck_builds');
  expect(stuck).toMatchObject({
    builds: [
      {
        bench_id: benchId,
        reason: 'help',
        claimed_by: 'Robo',
        top_finding: { kind: 'reversed-part' },
        note: { untrusted_student_text: `${first} here, can you help? ${second} is stuck too` },
        last_hint: { by: 'Teacher', seen: false },
      },
    ],
    not_yet_stuck: [{ bench_id: can.benchId }],
  });
  const hasty = await room.addStudent('Zeki');
  await hasty.edit(hasty.benchId, short);
  expect((await agent.use('list_stuck_builds')).not_yet_stuck).toMatchObject([
    { bench_id: hasty.benchId, top_finding: { damaging: true } },
    { bench_id: can.benchId },
  ]);
  expect(await (await room.addAgent()).use('close_help_request', { bench_id: benchId })).toMatchObject({
    refused: 'already_claimed',
  });

  const hint = { text: 'Which leg is longer?' };
  expect(await use('send_hint', { ...hint, also_bench_ids: [can.benchId, 'nowhere'] })).toMatchObject({
    refused: 'not_found',
    valid: [benchId, can.benchId],
  });
  await use('send_hint', { ...hint, also_bench_ids: [can.benchId, benchId] });
  const { hints } = await state();
  expect(hints).toMatchObject([{}, { ...hint, by: { name: 'Robo' } }]);
  expect((await can.call('getBench', { benchId: can.benchId })).hints).toMatchObject([hint]);
  await ada.call('seeHint', { benchId, seq: hints[1].seq });
  const { history } = await use('get_bench_history');
  expect(history.filter(({ kind }) => kind === 'hint').map(({ seen }) => seen)).toEqual([true, false]);

  const context = await use('get_build_context');
  expect(context.parts.find(({ id }) => id === 'led1').leads.A).toBe('bb1:9b.f (hole f9)');
  expect(JSON.stringify([overview, stuck, history, context])).not.toMatch(/\bada\b|y[ıi]lmaz/i);
  expect(await use('close_help_request')).toMatchObject({ was_waiting: true });
  expect((await agent.use('list_stuck_builds')).builds).toEqual([]);
});

test('the context and the findings stay under 4 kB on every chapter, and on a bench full of faults', async () => {
  const { room, agent, set } = await sceneIn(school, { commands: [] });
  const benches = await Promise.all(
    LESSONS.map(async ({ id }) => {
      const student = await room.addStudent(`Maker of ${id}`, id);
      const { commands } = lessonData(id);
      if (commands.length > 0) await student.edit(student.benchId, ...commands);
      await student.call('askForHelp', { benchId: student.benchId, note: 'ğ'.repeat(LIMITS.text.note) });
      return student.benchId;
    }),
  );
  const sloppy = await room.addStudent('Sloppy', null);
  const bypassed = (column) => ({ ...led(`led${column}`), leads: { A: `bb1:${column}t.a`, C: `bb1:${column}t.b` } });
  await sloppy.edit(sloppy.benchId, ...Array.from({ length: 30 }, (_, index) => bypassed(index + 1)));

  for (const locale of ['en', 'tr']) {
    await set({ locale });
    const calls = [...benches, sloppy.benchId].flatMap((bench_id) =>
      ['get_build_context', 'inspect_build'].map((name) => agent.use(name, { bench_id })),
    );
    for (const result of await Promise.all(calls)) {
      expect(result).toHaveProperty('revision');
      expect(bytes(result), result.project_id).toBeLessThan(4000);
      expect(result.project_id && result.more_parts).toBeUndefined();
    }
  }
  const first = await agent.use('get_build_context', { bench_id: sloppy.benchId });
  const rest = await agent.use('get_build_context', { bench_id: sloppy.benchId, skip: first.parts.length });
  expect(rest.parts).toHaveLength(first.more_parts);
  expect(new Set([...first.parts, ...rest.parts].map(({ id }) => id)).size).toBe(32);
});

test('the hint level and the pace bind every tool that could give the answer', async () => {
  const { agent, use, openPage, set } = await sceneIn(school, { commands: backwards });
  await openPage();
  const requirements = () => agent.use('get_project_requirements', { project_id: 'breathing-lamp' });
  const told = async () =>
    JSON.stringify([
      await requirements(),
      await agent.use('list_stuck_builds'),
      await use('compile_code', { code: 'void setup() { nope(); }' }),
      await use('run_code', { code: 'void setup() { nope(); }' }),
      await use('verify_current_step', { step: 2 }),
      await use('inspect_build'),
      await use('run_functional_test'),
      await use('show_correction'),
    ]);
  const keysIn = (json) => ['needs', 'mend', 'move', 'why'].filter((key) => json.includes(`"${key}":`));
  expect(keysIn(await told())).toEqual(['needs', 'mend', 'move', 'why']);
  await set({ hintLevel: 2 });
  expect(keysIn(await told())).toEqual(['why']);
  await set({ hintLevel: 1 });
  const least = await told();
  expect([keysIn(least), least.includes('reversed-part'), least.includes('hint_capped')]).toEqual([[], false, true]);

  await set({ hintLevel: 3, pace: 0 });
  for (const { steps } of [await requirements(), await use('explain_project')])
    expect(steps.slice(1).filter((step) => !step.locked || step.text || step.needs)).toEqual([]);
  for (const name of ['navigate_build_step', 'verify_current_step'])
    expect(await use(name, { step: 2 })).toMatchObject({ refused: 'past_pace', valid: ['1'] });
});

test('steering reaches the student’s page alone, and stops while the class is paused', async () => {
  const { room, ada, agent, use, state, openPage, set } = await sceneIn(school, { commands: backwards });
  const project = { project_id: 'traffic-light' };
  for (const [name, args] of [['show_correction'], ['stop_program'], ['start_project', project]])
    expect(await use(name, args), name).toMatchObject({ refused: 'page_closed' });
  expect(await agent.use('open_project', project)).toMatchObject({ refused: 'bench_needed' });
  await openPage();

  await set({ paused: true });
  const steering = {
    show_correction: {},
    point_at: {},
    navigate_build_step: { step: 2 },
    open_project: project,
    start_project: project,
  };
  for (const [name, args] of Object.entries(steering))
    expect(await use(name, args), name).toMatchObject({ refused: 'paused' });
  expect(await state()).toMatchObject({ step: 0, cues: [] });

  await set({ paused: false });
  expect(await use('navigate_build_step', { step: 'previous' })).toMatchObject({ refused: 'no_such_step' });
  await use('navigate_build_step', { step: 'next' });
  await use('show_correction');
  await use('point_at', { parts: ['led1'] });
  const { bench_id } = await use('start_project', project);
  expect(await ada.call('openLesson', { classId: room.classId, lessonId: 'traffic-light' })).toEqual({
    benchId: bench_id,
  });
  expect(await state()).toMatchObject({
    step: 1,
    present: [{}, { pointer: { parts: ['led1'] } }],
    cues: [{ cue: { do: 'correct' } }, { cue: { do: 'open', path: `/bench/${bench_id}` } }],
  });
  expect((await state(room.teacher)).cues).toEqual([]);
});

describe('on a copy of the bench', () => {
  const button = {
    do: 'place_part',
    part: 'btn',
    type: 'wokwi-pushbutton',
    leads: { '1.l': 'uno:2', '2.l': 'uno:GND.2' },
  };
  const code = `void setup() { Serial.begin(115200); pinMode(2, INPUT_PULLUP); pinMode(9, OUTPUT); Serial.println("ready"); }
void loop() { digitalWrite(9, !digitalRead(2)); if (Serial.available()) Serial.write(toupper(Serial.read())); }`;
  const press = (at_ms, value) => ({ part: 'btn', name: 'pressed', value, at_ms });

  test('code runs with the given inputs, and a meter reads the circuit', async () => {
    const { ada, benchId, use, content } = await sceneIn(school, { commands: [...lessonData().commands, button] });
    const before = await content();
    const run = await use('run_code', {
      code,
      ms: 1000,
      inputs: [press(700, 0), press(300, 1)],
      serial_input: [{ text: 'hi', at_ms: 100 }],
    });
    expect(run.serial).toEqual({ untrusted_student_text: 'ready\nHI' });
    const { changes } = run.parts.find(({ id }) => id === 'led1').milliamps;
    expect(changes.map(([ms, milliamps]) => [Math.floor(ms / 100), Math.round(milliamps)])).toEqual([
      [0, 0],
      [3, 13],
      [7, 0],
    ]);
    expect(await content()).toEqual(before);

    await ada.type(benchId, code);
    const { voltages, currents } = await use('measure', {
      terminals: ['uno:9', 'led1:A', 'bb1:30t.a'],
      parts: ['r1'],
      inputs: [press(0, 1)],
    });
    const [pin, anode, empty] = voltages.map(({ volts }) => volts);
    expect(currents[0].milliamps).toBeCloseTo(((pin - anode) / 220) * 1000, 0);
    expect([pin > 4.5, empty]).toEqual([true, null]);
    await ada.edit(benchId, short);
    expect(await use('measure')).toMatchObject({ code_running: false, trouble: ['brown-out'] });
    await ada.operate(benchId, { op: 'undo' });

    const flood = await use('run_code', {
      code: 'void setup() { Serial.begin(115200); }\nvoid loop() { Serial.println(millis()); }',
    });
    expect(flood.serial.untrusted_student_text).toMatch(/^0\n[^]*…[^]*\n29\d\d\n/);
    expect([bytes(flood) < 4000, flood.serial_bytes_left_out > 20_000]).toEqual([true, true]);
  });

  test('a Pico’s main.py is the file that is read, written and run', async () => {
    const { room, agent } = await sceneIn(school, { commands: [] });
    const student = await room.addStudent('Bo', null);
    const { benchId: bench_id } = await student.call('createBench', {
      classId: room.classId,
      title: 'Bo’s Pico',
      bench: { parts: [{ id: 'pico', type: 'wokwi-pi-pico', x: 0, y: 0, rotate: 0, attrs: {}, leads: {} }] },
    });
    const { approval_id: seq } = await agent.use('write_code', { bench_id, code: 'print(6 * 7)' });
    await student.call('decideProposal', { benchId: bench_id, seq, approve: true });
    expect(await agent.use('read_code', { bench_id })).toMatchObject({ file: 'main.py' });
    expect((await agent.use('run_code', { bench_id, ms: 200 })).serial.untrusted_student_text).toContain('42');
    expect((await agent.use('get_build_context', { bench_id })).title.untrusted_student_text).toMatch(
      /^Student \d+’s Pico$/,
    );
  });

  test('a picture is drawn, whatever its parts are called, and shows no text label', async () => {
    const { ada, agent, benchId } = await sceneIn(school);
    const draw = async (args = {}) => {
      const { content } = await agent.callTool({ name: 'render_bench', arguments: { bench_id: benchId, ...args } });
      expect(content[1]).toMatchObject({ type: 'image', mimeType: 'image/png' });
      return Buffer.from(content[1].data, 'base64');
    };
    const plain = await draw();
    expect([plain.toString('latin1', 1, 4), Math.max(plain.readUInt32BE(16), plain.readUInt32BE(20))]).toEqual([
      'PNG',
      1400,
    ]);
    await ada.edit(benchId, {
      do: 'place_part',
      part: 'text1',
      type: 'wokwi-text',
      attrs: { text: 'By Ada' },
      x: 20,
      y: 20,
    });
    expect((await draw()).equals(plain)).toBe(true);
    await ada.edit(benchId, led('</text>&"\u0001', 25));
    expect((await draw()).equals(plain)).toBe(false);
    expect((await draw({ zoom_to: ['led1'] })).readUInt32BE(20)).toBeLessThan(1400);
  });

  test('a refusal is data, in the class’s language, and says what would be valid', async () => {
    const { room, use } = await sceneIn(school, { locale: 'tr', commands: [...lessonData().commands, button] });
    const cases = [
      ['attach_lead', { part: 'led1', pin: 'A', to: 'bb1:10b.h' }, 'hole_taken', 'bb1:10b.g'],
      ['place_part', { type: 'led' }, 'unknown_type', 'wokwi-led'],
      ['remove_part', { part: 'led9' }, 'no_such_part', 'led1'],
      ['point_at', { parts: ['led9'] }, 'not_on_bench', 'led1'],
      ['render_bench', { zoom_to: ['led9'] }, 'not_on_bench', 'led1'],
      ['measure', { parts: ['bb1'] }, 'no_current', 'r1'],
      ['run_code', { inputs: [press(0, 2)] }, 'no_such_input', 'btn pressed 0..1'],
      ['read_code', { file: 'other.h' }, 'no_such_file', 'sketch.ino'],
      ['navigate_build_step', { step: 99 }, 'no_such_step', '1'],
      ['open_project', { project_id: 'kettle' }, 'no_such_project', 'traffic-light'],
      ['send_hint', { message: 'Hi' }, 'invalid_input', 'text'],
      ['draft_lesson', {}, 'forbidden', 'send_hint'],
      ['list_stuck_builds', { class_id: 'nowhere' }, 'not_found', room.classId],
    ];
    for (const [name, args, refused, valid] of cases)
      expect(await use(name, args), name).toMatchObject({ refused, valid: expect.arrayContaining([valid]) });
    expect(await use('point_at', { parts: ['led9'] })).toMatchObject({ message: 'Bu tezgâhta “led9” yok.' });
    expect(await use('read_code', { class_id: room.classId })).toHaveProperty('code');
    const { projects } = await use('find_projects', { query: 'TRAFİK isik' });
    expect(projects.map(({ project_id }) => project_id)).toEqual(['traffic-light']);
  });
});

test('prompts take their arguments, and every tool that a prompt or a description names exists', async () => {
  const agent = await (await school.addClass()).addAgent(['read', 'hint', 'propose', 'author']);
  const [{ prompts }, { tools }] = await Promise.all([agent.listPrompts(), agent.listTools()]);
  expect(prompts.map(({ name }) => name)).toEqual(['triage_class', 'coach_student', 'write_chapter']);
  const texts = await Promise.all(
    prompts.map(
      async ({ name }) => (await agent.getPrompt({ name, arguments: { parts: 'a servo' } })).messages[0].content.text,
    ),
  );
  expect(texts.map((text) => text.includes('a servo'))).toEqual([false, false, true]);
  await expect(agent.getPrompt({ name: 'other' })).rejects.toThrow('triage_class');

  const names = tools.map(({ name }) => name);
  const verbs = [...new Set(names.map((name) => name.split('_')[0]))];
  const mentioned = [...texts, ...tools.map(({ description }) => description)]
    .join(' ')
    .match(new RegExp(`\\b(${verbs.join('|')})_\\w+`, 'g'));
  expect(mentioned.filter((name) => !names.includes(name))).toEqual([]);
});
