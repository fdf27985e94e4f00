import { LIMITS } from '@benchroom/protocol';
import { expect, test } from 'vitest';
import { lessonData, share } from '../testing/school';
import { TURN_LED, useSchool } from '../testing/use-school';

const school = useSchool();
const sketchOf = (setup) => `void setup() { ${setup} }\nvoid loop() {}\n`;
const BOARD = { id: 'one', usb: 'CH340', baud: 9600, uploading: false, sketch: null };
const NO_RESISTOR = { do: 'attach_lead', part: 'signal1', pin: '2', to: 'bb1:10b.j' };

/** An open page that answers as `answers` says, and keeps what it was asked. */
async function openTab(user, { classId }, benchId, answers = {}) {
  const socket = await user.connect(classId);
  const asked = [];
  socket.on('tab:request', ({ name, input }, ack) => {
    asked.push({ name, ...input });
    if (answers[name] !== 'silent') ack(answers[name] ?? null);
  });
  await socket.emitWithAck('bench:open', { benchId });
  return { socket, answers, all: (wanted) => asked.filter(({ name }) => name === wanted) };
}
const withBoard = (id = 'one') => ({ board: { answer: { ...BOARD, id } }, upload: { answer: { ...BOARD, id } } });

async function seat({ scopes = ['read', 'propose', 'device'], ...settings } = {}) {
  const group = await school.addClass(settings);
  const student = await group.addStudent('Ada');
  const agent = await group.addAgent(scopes);
  const { benchId } = student;
  const use = (name, args = {}) => agent.use(name, { bench_id: benchId, ...args });
  return {
    group,
    student,
    benchId,
    use,
    ask: (name, args = {}) => use(name, { wait_seconds: 0, ...args }),
    open: (answers = withBoard(), user = student) => openTab(user, group, benchId, answers),
    async decide({ approval_id }, approve = true, user = student) {
      await user.call('decideProposal', { benchId, seq: approval_id, approve });
      return use('get_approval', { approval_id, wait_seconds: 20 });
    },
  };
}

test('the baud rate is learnt by running the firmware, on a bench with nothing on it', async () => {
  const group = await school.addClass();
  const student = await group.addStudent('Ada');
  async function baudOf(setup) {
    const files = { 'sketch.ino': sketchOf(setup) };
    const { benchId } = await student.call('createBench', {
      classId: group.id,
      title: 'T',
      bench: { parts: [] },
      files,
    });
    return (await student.call('buildForBoard', { benchId })).baud;
  }
  const hidden = '/* Serial.begin(9600) */ volatile long half = 19200; delay(60000); Serial.begin(2 * half);';
  expect(await baudOf(hidden)).toBe(38_461);
  expect(await baudOf('if (millis() > 9) Serial.begin(9600);')).toBeNull();
});

test('what could damage a part is told at every hint level, and so are wires on D0 and D1', async () => {
  const { student, benchId } = await seat({ hintLevel: 1 });
  const { commands, sketch } = lessonData();
  const build = () => student.call('buildForBoard', { benchId });
  await student.type(benchId, sketch);
  await student.edit(benchId, ...commands, ...TURN_LED);
  expect(await build()).toMatchObject({ findings: [], serialPins: [] });
  await student.operate(benchId, { op: 'undo' });
  await student.edit(benchId, ...commands, NO_RESISTOR);
  const { findings } = await build();
  expect(findings).toEqual([expect.objectContaining({ damaging: true })]);
  expect(findings[0]).not.toHaveProperty('kind');
  await student.edit(benchId, { do: 'attach_lead', part: 'signal1', pin: '1', to: 'uno:1' });
  expect((await build()).serialPins).toEqual(['D1']);
});

test('no tab, no board and no scope each say so; a teacher’s or a viewer’s tab is never asked', async () => {
  const { group, student, benchId, use, open } = await seat();
  const viewer = await group.addStudent('Bo');
  await share(student, 'viewer', viewer);
  await Promise.all([open(withBoard(), group.teacher), open(withBoard(), viewer)]);
  expect(await use('list_boards')).toMatchObject({ refused: 'no_tab' });
  await open({});
  expect(await use('upload_code')).toMatchObject({ refused: 'no_board', stage: 'upload' });
  await open();
  expect((await use('list_boards')).boards).toMatchObject([{ board_id: 'one', usb: 'CH340' }]);
  expect(await use('get_board_info', { board_id: 'x' })).toMatchObject({ refused: 'no_such_board', valid: ['one'] });
  const reader = await group.addAgent(['read']);
  expect((await reader.listTools()).tools.map(({ name }) => name)).not.toContain('list_boards');
  const denied = await reader.use('list_boards', { bench_id: benchId }).catch(() => ({ refused: 'forbidden' }));
  expect(denied.refused).toBe('forbidden');
});

test('only what the student approved is flashed, and only on their own board', async () => {
  const { group, student, benchId, ask, use, open, decide } = await seat();
  const partner = await group.addStudent('Bo');
  await share(student, 'editor', partner);
  const tab = await open();
  expect((await decide(await ask('upload_code'), false)).status).toBe('declined');
  expect(await decide(await ask('upload_code'), true, partner)).toMatchObject({ refused: 'not_their_board' });

  const { approval_id } = await ask('upload_code');
  const approval = { benchId, seq: approval_id, approve: true };
  expect(await group.teacher.try('decideProposal', approval)).toHaveProperty('refused');
  await student.type(benchId, sketchOf('Serial.begin(9600);'));
  expect(await student.try('decideProposal', approval)).toMatchObject({ refused: 'proposal_stale' });
  expect([(await use('get_approval', { approval_id })).status, tab.all('upload')]).toEqual(['stale', []]);

  const partners = await open(withBoard('two'), partner);
  expect(await decide(await ask('upload_code'))).toMatchObject({ status: 'approved', uploaded: true });
  const { hex } = await student.call('build', { benchId });
  expect([tab.all('upload'), partners.all('upload')]).toMatchObject([[{ boardId: 'one', hex, baud: 9615 }], []]);
});

test('deploy_code names the stage that failed, and code that does not compile changes nothing', async () => {
  const { group, student, benchId, ask, open, decide } = await seat();
  const tab = await open({ ...withBoard(), upload: { refused: 'verify_failed', message: 'Try another cable.' } });
  const broken = await ask('deploy_code', { code: sketchOf('oops();') });
  expect(broken).toMatchObject({ refused: 'compile_failed', stage: 'compile', findings: [{ source: { line: 1 } }] });
  expect((await student.call('getBench', { benchId })).proposals).toEqual([]);

  const code = sketchOf('pinMode(3, OUTPUT);');
  const narrow = await group.addAgent(['read', 'device']);
  const unwritten = await narrow.use('deploy_code', { bench_id: benchId, code });
  expect(unwritten).toMatchObject({ refused: 'forbidden', stage: 'write' });
  const writing = await ask('deploy_code', { code });
  expect(writing).toMatchObject({ stage: 'write', status: 'pending' });
  await decide(writing);
  const uploading = await ask('deploy_code', { code });
  expect([uploading, tab.all('upload')]).toMatchObject([{ stage: 'upload', status: 'pending' }, []]);
  expect(await decide(uploading)).toEqual({
    valid: [],
    refused: 'verify_failed',
    message: 'Try another cable.',
    stage: 'upload',
  });
});

test('listening needs no approval but sending does; a tab’s answers are checked, and its requests bounded', async () => {
  const { use, ask, open, decide } = await seat();
  const heard = { baud: 9600, earlier: '', printed: 'hi', cut: false };
  const tab = await open({ ...withBoard(), serial: { answer: heard } });
  expect((await use('serial_monitor')).printed).toEqual({ untrusted_student_text: 'hi' });
  const sending = await ask('serial_monitor', { send: 'go' });
  expect(tab.all('serial')).toHaveLength(1);
  await decide(sending);
  expect(tab.all('serial')[1].send).toBe('go\n');

  tab.answers.serial = { answer: { ...heard, printed: 'x'.repeat(LIMITS.tab.serialText + 1) } };
  expect((await use('serial_monitor')).refused).toBe('tab_garbled');

  tab.answers.serial = 'silent';
  const waiting = [];
  while (waiting.length < LIMITS.tab.pending) {
    waiting.push(use('serial_monitor', { seconds: 20 }));
    await expect.poll(() => tab.all('serial').length).toBe(3 + waiting.length);
  }
  expect((await use('serial_monitor')).refused).toBe('tab_busy');
  tab.socket.close();
  expect(new Set((await Promise.all(waiting)).map(({ refused }) => refused))).toEqual(new Set(['tab_closed']));
});

const withPython = (running) => ({
  board: { answer: { ...BOARD, python: { version: '1.27.0', machine: 'Pico', folders: true, running } } },
  readFile: { answer: { content: null } },
  interrupt: { answer: {} },
});

test('stop_program interrupts a real MicroPython board only with the device scope and approval', async () => {
  const { group, benchId, ask, open, decide } = await seat({ scopes: ['read', 'hint', 'device'] });
  const tab = await open({});
  expect(await ask('stop_program')).toEqual({ stop_sent: true });
  Object.assign(tab.answers, withBoard());
  expect(await ask('stop_program')).toEqual({ stop_sent: true, real_board: 'runs_on' });
  Object.assign(tab.answers, withPython(true));
  const narrow = await group.addAgent(['read', 'hint']);
  expect(await narrow.use('stop_program', { bench_id: benchId })).toEqual({ stop_sent: true });
  expect((await decide(await ask('stop_program'), false)).status).toBe('declined');
  expect(tab.all('interrupt')).toEqual([]);
  expect(await decide(await ask('stop_program'))).toMatchObject({ real_board: 'stopped' });
  expect(tab.all('interrupt')).toHaveLength(1);
});

test('deployed Python gets the editor’s line breaks, and its card warns of wiring that could do damage', async () => {
  const { student, benchId, ask, open, decide } = await seat({ lessonId: 'pico-night-light' });
  await open(withPython(false));
  await student.edit(benchId, ...lessonData('pico-night-light').commands);
  await decide(await ask('deploy_code', { code: 'print(1)\r\nprint(2)\r\n' }));
  expect((await student.call('getContent', { benchId })).files['main.py']).toBe('print(1)\nprint(2)\n');

  const cards = async () => JSON.stringify((await student.call('getBench', { benchId })).proposals);
  await ask('upload_code');
  expect(await cards()).toMatch(/and start it\."/);
  await student.edit(benchId, { do: 'attach_lead', part: 'pir-plus', pin: '1', to: 'bb1:19b.j' });
  await ask('upload_code');
  expect(await cards()).toMatch(/could damage a real part/);
});
