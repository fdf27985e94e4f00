import { readFileSync } from 'node:fs';
import { Cable, EmulatedBoard, USB } from '@benchroom/device/testing';
import { expect, test } from 'vitest';
import { lessonData, onLan, useClassroom, violations } from './support';
import { plugIn } from './support/serial';
import { workbenchOf } from './support/workbench';

const room = useClassroom({ https: {} }, ['--enable-features=WebMCP']);
const PROG_PAGE = 0x64;

const echoing = (word, baud) => `void setup() { Serial.begin(${baud}); Serial.println("${word}"); }
void loop() { if (Serial.available()) { Serial.print("code:"); Serial.println(Serial.read()); } }`;

/** A student's page on the classroom's HTTPS address, with a board on the desk. */
async function openDesk(student, benchId, cable) {
  const page = await room.chrome.open(student, `/bench/${benchId}`, {
    origin: onLan(student.url).replace('http', 'https'),
    ignoreHTTPSErrors: true,
    before: (page) => plugIn(page, cable),
  });
  const bench = workbenchOf(page);
  const panel = page.getByRole('region', { name: 'Board', exact: true });
  return { ...bench, panel, log: panel.getByRole('log'), says: (pattern) => bench.reads(panel, pattern) };
}

test('a student with an empty bench gets past a busy port and a pulled cable, and the sketch runs and prints', async () => {
  const group = await room.school.addClass();
  const student = await group.addStudent('Ada');
  const project = {
    title: 'Desk',
    bench: { parts: [] },
    files: { 'sketch.ino': echoing('Merhaba dünya', '2L * 19200') },
  };
  const { benchId } = await student.call('createBench', { classId: group.classId, ...project });
  const cable = Object.assign(new Cable(new EmulatedBoard({ eager: true })), { plugged: false, busy: true });
  const { page, press, openPanel, panel, says, log, reads } = await openDesk(student, benchId, cable);
  await openPanel('Board');
  await press('Connect');
  await says(/No board was chosen/);
  cable.plugged = true;
  await press('Show every port');
  await says(/Close the Arduino IDE/);
  expect(await violations(page)).toEqual([]);
  cable.busy = false;
  await press('Connect');

  let pages = 0;
  cable.toBoard = (bytes) => (bytes[0] === PROG_PAGE && ++pages === 4 ? cable.unplug() : bytes);
  await press('Upload');
  await says(/The board was unplugged/);

  let packets = 0;
  cable.plugged = true;
  cable.packetBytes = () => 1 + (packets++ % 5);
  cable.fromBoard = (bytes) => (packets === 0 ? [0xff, 0x14, 0x00, ...bytes] : bytes);
  await press('Connect');
  await press('Upload');
  await says(/Uploaded and checked: [\d,]+ bytes/);
  await reads(log, /^Merhaba dünya\s*$/);
  expect(cable.baud).toBe(38_400);

  cable.hear('FramingError');
  await panel.getByRole('textbox').fill('AZ');
  await press('Send');
  await reads(log, /code:65\ncode:90\ncode:10/);
  expect(await violations(page)).toEqual([]);
  await panel.getByRole('tab', { name: 'Plotter' }).click();
  await panel.locator('canvas').waitFor();

  await page.getByRole('link', { name: /chapters/i }).click();
  await expect.poll(() => cable.baud).toBeUndefined();
});

test('an agent deploys over MCP once the student approves, and the browser’s own agent talks to the sketch', async () => {
  const group = await room.school.addClass();
  const student = await group.addStudent('Ada', null);
  const agent = await group.addAgent(['read', 'propose', 'device']);
  const use = (name, args = {}) => agent.use(name, { bench_id: student.benchId, ...args });
  const cable = new Cable(new EmulatedBoard({ eager: true }), USB.ch340);
  const { page, press, openPanel, says, log, reads, button } = await openDesk(student, student.benchId, cable);
  await openPanel('Board');
  await expect.poll(async () => (await use('list_boards')).refused).toBe('no_board');
  await press('Connect');
  await says(/CH340/);
  await press('Board');

  const approve = (text) => button('Approve', page.getByRole('article').filter({ hasText: text })).click();
  const finished = (answer) => use('get_approval', { approval_id: answer.approval_id, wait_seconds: 30 });
  const deploying = use('deploy_code', { code: echoing('from the agent', 115_200), wait_seconds: 30 });
  await press('See the change');
  await button('Approve', page.getByRole('dialog')).click();
  await page.getByText('Upload this bench’s code to your real board.').first().waitFor();
  expect(cable.written).toEqual([]);
  await approve('Upload this');
  expect(await finished(await deploying)).toMatchObject({
    uploaded: true,
    board: { usb: 'CH340', baud: 115_200, sketch: { chip: 'ATmega328P', bootloader: 'optiboot' } },
  });
  await reads(log, /from the agent/);

  const talking = page.webmcp.callTool('serial_monitor', { send: 'A', seconds: 0.2, wait_seconds: 30 });
  await approve('Send “A”');
  expect(JSON.stringify(await talking)).toContain('from the agent');
  await reads(log, /code:65/);
  expect((await use('serial_monitor', { seconds: 0 })).earlier.untrusted_student_text).toContain('code:65');
});

test('a chapter ends at the board, which warns of damage and of D1 before it touches the port', async () => {
  const { commands, sketch } = lessonData();
  const student = await (await room.school.addClass()).addStudent('Ada');
  const { benchId } = student;
  await student.edit(benchId, ...commands);
  await student.type(benchId, sketch);
  const cable = new Cable({ open() {}, write() {}, close() {} });
  const { press, says } = await openDesk(student, benchId, cable);
  await press('Run test');
  await press('Put it on your board');
  await says(/Plug the board into/);
  await student.edit(
    benchId,
    { do: 'attach_lead', part: 'signal1', pin: '2', to: 'bb1:10b.j' },
    { do: 'attach_lead', part: 'r1', pin: '1', to: 'uno:1' },
    { do: 'attach_lead', part: 'r1', pin: '2', to: 'uno:GND.2' },
  );
  await says(/could damage a real part/);
  await press('Connect');
  await press('Upload');
  await says(/could damage a real part[^]*Your circuit uses D1/);
  expect(cable.written).toEqual([]);

  // The upload would give up within seconds, so the port takes its time to open at the second bootloader's speed.
  let release;
  const stopped = new Promise((resolve) => (release = resolve));
  const open = cable.open.bind(cable);
  cable.open = (baud) => (baud === 57_600 ? stopped.then(() => open(baud)) : open(baud));
  await press('Upload anyway');
  await expect.poll(() => cable.written.length).toBeGreaterThan(0);
  await press('Stop upload');
  release();
  await says(/stopped before it finished/);
  await press('Upload');
  await press('Upload anyway');
  await says(/The board did not answer/);
  expect(cable.baud).toBe(9600);
});

test('on plain HTTP the panel says why, and gives the sketch and the hex', async () => {
  const student = await (await room.school.addClass()).addStudent('Ada');
  const { benchId } = student;
  const { page, press, sees, openPanel } = workbenchOf(await room.chrome.open(student, `/bench/${benchId}`));
  await openPanel('Board');
  await sees('This page cannot reach USB boards');
  async function download(name) {
    const [file] = await Promise.all([page.waitForEvent('download'), press(name)]);
    return readFileSync(await file.path(), 'utf8');
  }
  const { files } = await student.call('getContent', { benchId });
  expect(await download('Download the sketch')).toBe(files['sketch.ino']);
  expect(await download('Download the hex')).toBe((await student.call('build', { benchId })).hex);
});
