import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Cable, UnixBoard, USB } from '@benchroom/device/testing';
import { expect, onTestFinished, test } from 'vitest';
import { flakyLink } from '../faults/flaky-link';
import { useClassroom, violations } from './support';
import { plugIn } from './support/serial';
import { workbenchOf } from './support/workbench';

const room = useClassroom();

/** A student at a new Python bench with nothing on it, and a board on the desk. Loopback is a secure origin. */
async function sitDown(files, before = async () => {}) {
  const group = await room.school.addClass();
  const student = await group.addStudent('Ada');
  const [board, road] = [new UnixBoard({ files }), await flakyLink(student.url)];
  onTestFinished(() => board.remove());
  onTestFinished(() => road.close());
  const cable = Object.assign(new Cable(board, USB.ch340), { packetBytes: () => 1024 });
  const page = await room.chrome.open(student, '/learn', {
    origin: road.origin,
    before: (page) => plugIn(page, cable).then(() => before(page)),
  });
  const bench = workbenchOf(page);
  await bench.press('New free bench');
  await page.getByLabel('Board').selectOption('real-python');
  await page.getByRole('dialog').getByRole('button', { name: /^Make/ }).click();
  await bench.button('Connect').waitFor();
  const dialog = page.getByRole('dialog');
  return {
    ...bench,
    ...{ group, student, road, cable, dialog, root: board.root, benchId: page.url().split('/').at(-1) },
    stored: (name) => (existsSync(join(board.root, name)) ? readFileSync(join(board.root, name), 'utf8') : undefined),
    prints: (pattern) => bench.reads(page.getByRole('log'), pattern),
    async choose(menu, item) {
      await bench.press(menu);
      await page.getByRole('menuitem', { name: item }).click();
    },
    async type(keys) {
      await page.getByLabel('Type Python for the board').focus();
      await page.keyboard.type(keys);
    },
  };
}
const BUSY = 'import time\nwhile True:\n    print("busy")\n    time.sleep(0.05)\n';

test('a student stops a busy board, runs code, follows its traceback and looks after its files', async () => {
  const withoutPickers = (page) => page.addInitScript(() => delete window.showDirectoryPicker);
  const desk = await sitDown({ 'main.py': BUSY, 'notes.txt': 'one\r\ntwo\r\n' }, withoutPickers);
  const { page, press, button, write, editor, prints, choose, stored, dialog, reads } = desk;
  await press('Connect');
  await page.getByText(/^Ready. MicroPython 1\./).waitFor();

  const chooser = page.waitForEvent('filechooser');
  await choose('File actions', 'Open files…');
  const helper = Buffer.from('\uFEFF# ışık\r\ndef half(n):\r\n    return n / 0\r\n');
  await (await chooser).setFiles({ name: 'helper.py', mimeType: 'text/plain', buffer: helper });
  await reads(editor('helper.py'), /^# ışık\ndef half/);
  await press('main.py');
  await write('import helper\nprint("\\x1b[32mgreen\\x1b[0m")\nhelper.half(4)', 'main.py');
  await press('Run on board');
  await prints(/green\nTraceback.*\n.*"main.py", line 3[^]*ZeroDivisionError.*\n>>> $/);
  expect(stored('main.py')).toBe(BUSY);
  await reads(page.locator('.xterm-fg-2'), /green/);
  await page.getByRole('button', { name: /^helper.py, line 3 ZeroDivisionError/ }).click();
  await reads(page.locator('.cm-activeLine'), /return n \/ 0/);
  const link = await page.locator('.xterm-fg-1', { hasText: '"main.py"' }).last().boundingBox();
  await page.mouse.move(link.x + 60, link.y + 8, { steps: 3 });
  await page.mouse.click(link.x + 60, link.y + 8);
  await reads(page.locator('.cm-activeLine'), /helper.half/);
  expect(await violations(page)).toEqual([]);

  await write('print("kept")', 'main.py');
  await choose('More for the board', 'Save on the board and start');
  await reads(dialog, /different version of main.py/);
  await press('Replace');
  await prints(/soft reboot\nkept\n[^]*>>> $/);

  await page.getByRole('tab', { name: 'Files' }).click();
  await page.getByRole('button', { name: /^notes.txt/ }).click();
  await dialog.getByRole('textbox').fill('üç\ndört\n');
  expect(await violations(page)).toEqual([]);
  writeFileSync(join(desk.root, 'notes.txt'), 'changed meanwhile');
  await press('Save on the board');
  await press('Replace it anyway');
  await expect.poll(() => stored('notes.txt')).toBe('üç\r\ndört\r\n');
  await choose('Add', 'New folder');
  await dialog.getByLabel('Name').fill('lib');
  await press('Make');
  await choose('More for notes.txt', 'Rename');
  await dialog.getByLabel('Name').fill('lib/çay.txt');
  await button('Rename', dialog).click();
  await page.getByRole('button', { name: /^lib Folder/ }).click();
  const download = page.waitForEvent('download');
  await choose('More for çay.txt', 'Save on this computer');
  expect(readFileSync(await (await download).path(), 'utf8')).toBe('üç\r\ndört\r\n');
  expect(await violations(page)).toEqual([]);
  await press('Up one folder');
  await choose('More for lib', 'Delete');
  await button('Delete', dialog).click();
  await expect.poll(() => existsSync(join(desk.root, 'lib'))).toBe(false);

  desk.cable.unplug();
  await page.getByText(/The board was unplugged/).waitFor();
});

test('an agent changes a board only as its student approves, while they type', async () => {
  const desk = await sitDown({ 'config.py': 'SPEED = 1\r\nNAME = "a"\r\n' });
  const { page, press, button, write, prints, type, stored, dialog, reads, benchId, student } = desk;
  const agent = await desk.group.addAgent(['read', 'propose', 'device']);
  const use = (name, args = {}) => agent.use(name, { bench_id: benchId, ...args });
  const ask = (name, args) => use(name, { wait_seconds: 0, ...args });
  const outcome = ({ approval_id }) => use('get_approval', { approval_id, wait_seconds: 30 });
  async function approved(asking) {
    const asked = await asking;
    expect(asked).toMatchObject({ status: 'pending', waits_for: 'student' });
    await student.call('decideProposal', { benchId, seq: asked.approval_id, approve: true });
    return outcome(asked);
  }
  await press('Connect');
  await page.getByText(/^Ready/).waitFor();
  expect((await use('get_board_info')).micropython).toMatchObject({ folders: true, running: false });

  await type('print(10');
  const writing = await ask('write_device_file', { path: 'config.py', content: 'SPEED = 2\r\nNAME = "ğ"\r\n' });
  await press('See the change');
  await reads(dialog.getByRole('textbox').first(), /SPEED = 1/);
  await reads(dialog.getByRole('textbox').last(), /SPEED = 2/);
  expect(stored('config.py')).toContain('SPEED = 1');
  await button('Approve', dialog).click();
  await dialog.waitFor({ state: 'detached' });
  await type('0 + 23)\n');
  expect(await outcome(writing)).toMatchObject({ status: 'approved', written: ['config.py'] });
  expect(stored('config.py')).toBe('SPEED = 2\r\nNAME = "ğ"\r\n');
  await prints(/>>> print\(100 \+ 23\)\n123\n>>> $/);
  expect((await use('read_repl_history')).history.untrusted_student_text).toMatch(/\n123\n/);

  await approved(ask('edit_device_file', { path: 'config.py', old_text: '2\nNAME', new_text: '3\nNAME' }));
  expect((await use('read_device_file', { path: 'config.py' })).content).toBe('SPEED = 3\r\nNAME = "ğ"\r\n');
  const overtaken = await ask('write_device_file', { path: 'config.py', content: '' });
  writeFileSync(join(desk.root, 'config.py'), 'MINE = 1\n');
  expect([(await approved(overtaken)).refused, stored('config.py')]).toEqual(['file_changed', 'MINE = 1\n']);
  await approved(ask('make_device_dir', { path: 'lib' }));
  await approved(ask('write_device_file', { path: 'lib/raw', content: 'AAQD/w==', encoding: 'base64' }));
  expect(await use('read_device_file', { path: '/lib/raw' })).toMatchObject({
    encoding: 'base64',
    content: 'AAQD/w==',
  });
  await approved(ask('save_editor_to_device', { path: 'lib/copy.py' }));
  await approved(ask('delete_device_file', { path: 'lib/raw' }));
  expect((await use('list_device_files', { path: 'lib' })).files).toEqual([
    { name: 'copy.py', bytes: expect.any(Number) },
  ]);
  await approved(ask('open_device_file_in_editor', { path: 'config.py' }));
  expect((await use('read_code', { file: 'config.py' })).code).toBe('MINE = 1\n');

  await write(BUSY, 'main.py');
  await press('Run on board');
  await prints(/busy\nbusy/);
  const held = await ask('list_device_files');
  expect([held.stage, (await use('list_boards')).boards[0].micropython.running]).toEqual(['stop', true]);
  await student.call('decideProposal', { benchId, seq: held.approval_id, approve: false });
  await approved(ask('read_device_file', { path: 'config.py' }));
  expect((await use('read_device_file', { path: 'config.py' })).content).toBe('MINE = 1\n');
  expect(await approved(ask('run_snippet', { code: 'print("out")\n1/0' }))).toMatchObject({
    stdout: 'out\n',
    stderr: expect.stringContaining('ZeroDivisionError'),
  });

  expect(await ask('deploy_code', { code: 'if' })).toMatchObject({ refused: 'compile_failed', stage: 'compile' });
  const code = 'import config\nprint("deployed", config.MINE)\n';
  await approved(ask('deploy_code', { code }));
  expect(await approved(ask('deploy_code', { code }))).toMatchObject({ uploaded: true, written: ['main.py'] });
  await prints(/deployed 1/);
});

test('a bench keeps its editor and REPL without the server, and signing out takes it off the device', async () => {
  // The pickers give the browser's own private folder, as nobody is here to choose one.
  const withFolder = (page) =>
    page.addInitScript(() => (window.showDirectoryPicker = () => navigator.storage.getDirectory()));
  const desk = await sitDown({}, async (page) => {
    await withFolder(page);
    await page.addInitScript(
      () => location.pathname === '/learn' && !localStorage.old && caches.open((localStorage.old = 'pages/old')),
    );
  });
  const { page, press, write, editor, sees, prints, reads, road, choose, student, benchId } = desk;
  const stores = () =>
    page.evaluate(async () => (await caches.keys()).map((name) => name.replace(/\/(?!old).*/, '')).sort());
  await write('print("one")\n', 'main.py');
  await sees('Saved');
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await expect.poll(stores).toEqual(['pages', 'student']);
  const { errors, data } = await (await page.context().newCDPSession(page)).send('Page.getAppManifest');
  expect([errors, JSON.parse(data).display]).toEqual([[], 'standalone']);

  road.setDown(true);
  await editor('main.py').press('ControlOrMeta+End');
  await page.keyboard.insertText('print("two")\n');
  await page.goto(road.origin);
  await page.getByRole('region', { name: 'On this device' }).getByRole('link').click();
  await editor('main.py').press('ControlOrMeta+End');
  await page.keyboard.insertText('print("three")');
  await page.reload();
  await press('Connect');
  await press('Run on board');
  await prints(/one\ntwo\nthree\n>>> $/);

  await choose('File actions', 'Save all files…');
  await sees('Your files are saved on this computer.');
  await write('lost', 'main.py');
  await choose('File actions', 'Open a folder…');
  await press('Replace');
  await reads(editor('main.py'), /three/);

  road.setDown(false);
  await sees('Saved');
  const { files } = await student.call('getContent', { benchId });
  expect(files).toEqual({ 'main.py': 'print("one")\nprint("two")\nprint("three")' });

  await page.getByRole('button', { name: /Ada/ }).click();
  await page.getByRole('menuitem', { name: 'Sign out' }).click();
  await press('Sign out');
  await page.waitForURL(`${road.origin}/`);
  expect(await stores()).toEqual(['pages']);
  road.setDown(true);
  await page.goto(`${road.origin}/bench/${benchId}`);
  await page.getByRole('button', { name: 'Try again' }).waitFor();
});

const namesIn = (page) =>
  page.evaluate(async () => (await caches.keys()).filter((name) => name.startsWith('student/')));

test('a device forgets a student whose lesson ended while it was offline, and keeps their unsent work', async () => {
  const { page, write, sees, road, group, benchId } = await sitDown({});
  await write('print("sent")', 'main.py');
  await sees('Saved');
  await expect.poll(() => namesIn(page)).toHaveLength(1);
  road.setDown(true);
  await write('print("unsent")', 'main.py');
  await group.teacher.call('endLesson', { classId: group.id, force: true });
  road.setDown(false);
  await expect.poll(() => namesIn(page)).toEqual([]);
  expect(await page.evaluate(() => Object.keys(localStorage))).toContainEqual(
    expect.stringContaining(`${benchId}/code`),
  );
});
