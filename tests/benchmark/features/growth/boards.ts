// The tools for real boards, from the agent through the student's tab to an emulated board and back.
import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { Cable, EmulatedBoard, UnixBoard, USB } from '@benchroom/device/testing';
import { plugIn } from '../../../browser/support/serial';
import { workbenchOf } from '../../../browser/support/workbench';
import { addAgent } from './tools';

/** A new bench of the student's, open on loopback, which is a secure origin, with `peer` on its cable. */
async function openDesk({ student, classId, url }, chrome, project, peer) {
  const { benchId } = await student.call('createBench', { classId, title: 'Desk', ...project });
  const page = await chrome.open(student, `/bench/${benchId}`, {
    origin: url,
    async before(page) {
      // tsx wraps named functions in this, and `plugIn` sends some to the page as text.
      await page.addInitScript('window.__name = (named) => named');
      await plugIn(page, Object.assign(new Cable(peer, USB.ch340), { packetBytes: () => 64 }));
    },
  });
  return { benchId, ...workbenchOf(page) };
}

/** Gives timed calls, once the board is connected. The student approves each at once, which is part of its time. */
async function callsAt({ student, time }, agent, { benchId }) {
  const call = (name, input) => agent.use(name, { bench_id: benchId, ...input });
  for (let tries = 0; tries < 200 && (await call('list_boards')).refused; tries++) await sleep(100);
  async function approving(name, input) {
    const asked = await call(name, { ...input, wait_seconds: 0 });
    if (asked.status !== 'pending') return asked;
    await student.call('decideProposal', { benchId, seq: asked.approval_id, approve: true });
    const answer = await call('get_approval', { approval_id: asked.approval_id, wait_seconds: 30 });
    assert.equal(answer.status, 'approved', answer.message);
    // `deploy_code` has only written the code so far, and uploads it when it is called again.
    return name === 'deploy_code' && asked.stage === 'write' ? approving(name, input) : answer;
  }
  return {
    look: (name, input = {}) => time(`board: ${name}`, () => call(name, input)),
    ask: (name, input = {}) => time(`board: ${name}`, () => approving(name.split(',')[0], input)),
  };
}

async function uno(world, chrome, agent) {
  const { student, size, fresh } = world;
  const sketch = () => `const char table[${1000 * size}] PROGMEM = {1};
void setup() { Serial.begin(115200); Serial.println(${fresh()}); }
void loop() { if (Serial.available()) Serial.println(pgm_read_byte(table + Serial.read())); }`;
  const { bench } = await student.call('getContent', { benchId: student.benchId });
  const project = { bench, files: { 'sketch.ino': sketch() } };
  const desk = await openDesk(world, chrome, project, new EmulatedBoard({ eager: true }));
  await desk.openPanel('Board');
  await desk.press('Connect');
  const { look, ask } = await callsAt(world, agent, desk);
  for (const name of ['list_boards', 'get_board_info']) await look(name);
  await ask('upload_code');
  await ask('deploy_code', { code: sketch() });
  await ask('serial_monitor', { send: 'A'.repeat(10 * size), seconds: 0 });
  await desk.page.context().close();
}

async function microPython(world, chrome, agent) {
  const lines = (count) => Array.from({ length: count * world.size }, (_, n) => `print("line ${n}")\n`).join('');
  const code = lines(60);
  const others = Array.from({ length: 10 * world.size }, (_, n) => [`part${n}.py`, code]);
  const peer = new UnixBoard({ files: Object.fromEntries(others) });
  try {
    const desk = await openDesk(world, chrome, { language: 'real-python' }, peer);
    await desk.press('Connect');
    await desk.page.getByText(/^Ready/).waitFor();
    const { look, ask } = await callsAt(world, agent, desk);
    const path = 'lib/lamp.py';
    await ask('make_device_dir', { path: 'lib' });
    await ask('write_device_file', { path, content: code });
    await ask('edit_device_file', { path, old_text: '"line 0"', new_text: '"first"' });
    await ask('list_device_files');
    for (const name of ['read_device_file', 'open_device_file_in_editor']) await ask(name, { path });
    await ask('save_editor_to_device', { file: 'lamp.py' });
    await ask('delete_device_file', { path });
    await ask('run_snippet', { code: lines(30) });
    await look('read_repl_history');
    await ask('deploy_code, MicroPython', { code: `${code}import time\nwhile True:\n    time.sleep(0.05)\n` });
    await ask('stop_program');
    await desk.page.context().close();
  } finally {
    peer.remove();
  }
}

export async function boards(world, chrome) {
  const agent = await addAgent(world);
  for (const part of [uno, microPython]) await part(world, chrome, agent);
  await agent.close();
}
