import { readFile } from 'node:fs/promises';
import { readProject } from '@benchroom/circuit/wokwi';
import { LIMITS } from '@benchroom/protocol';
import { describe, expect, test } from 'vitest';
import { lessonData, share, useClassroom, violations } from './support';
import { benchDriver } from './support/bench-driver';
import { seatStudent, workbenchOf } from './support/workbench';

const room = useClassroom();
const { commands, sketch } = lessonData();
const backwards = commands.map((command) =>
  command.part === 'led1' ? { ...command, leads: { A: command.leads.C, C: command.leads.A } } : command,
);

/** Loads the page again with sockets that the test can cut, as a bad network does. */
async function withFaultyNetwork(page) {
  const sockets = [];
  let up = true;
  await page.routeWebSocket(/./, (socket) => (up ? sockets.push(socket, socket.connectToServer()) : socket.close()));
  await page.reload();
  return {
    async cut() {
      up = false;
      await Promise.all(sockets.splice(0).map((socket) => socket.close()));
    },
    mend: () => (up = true),
  };
}

describe('the editor', () => {
  test('marks an error on its line in another file, completes names, and lets the keyboard out', async () => {
    const { page, press, write, editor, content, button, reads } = await seatStudent(room, { commands, sketch });
    const menu = async (item) => {
      await press('File actions');
      await page.getByRole('menuitem', { name: item }).click();
    };
    const name = async (file) => {
      await page.getByRole('textbox', { name: 'File name' }).fill(file);
      await page.keyboard.press('Enter');
    };
    await write(sketch);
    await menu('New file');
    await name('Sketch.ino');
    await page.getByText('There is already a file with this name.').waitFor();
    await name('extra.ino');
    await write('void extra() {\n  nope();\n}\n', 'extra.ino');
    await press('sketch.ino');

    await press('Run');
    await reads(editor('extra.ino').locator('.cm-lintRange-error').first(), /nope/);
    expect(await button('Stop').count()).toBe(0);
    expect(await violations(page)).toEqual([]);

    await page.keyboard.type(' else');
    await page.waitForTimeout(400);
    await page.keyboard.press('Enter');
    await reads(editor('extra.ino'), /else\n/);
    await page.keyboard.type('digitalW');
    await page.getByText('Turns a pin on').waitFor();
    await page.waitForTimeout(100);
    await page.keyboard.press('Enter');
    await reads(editor('extra.ino'), /digitalWrite\(pin, HIGH\)/);
    await page.keyboard.press('Escape');
    await page.keyboard.press('Tab');
    expect(await page.locator('.cm-content:focus').count()).toBe(0);
    await press('Undo typing');
    await expect.poll(() => editor('extra.ino').innerText()).not.toContain('digitalWrite');

    await menu('Rename extra.ino');
    await name('notes.h');
    await expect.poll(async () => (await content()).files['notes.h']).toContain('nope();');
    await menu('Delete notes.h');
    await press('Delete file');
    await expect.poll(async () => (await content()).files).toEqual({ 'sketch.ino': sketch });
  });

  test('refuses text that the server would, mends what is pasted, and brings deleted code back', async () => {
    const seat = await seatStudent(room, { sketch: '// one\r\n// two\r\n' });
    const { page, student, ids, openPanel, editor, content, press, reads } = seat;
    const paste = (text) =>
      editor().evaluate((element, pasted) => {
        const clipboardData = new DataTransfer();
        clipboardData.setData('text/plain', pasted);
        element.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }));
      }, text);
    await openPanel('Code');
    await editor().press('ControlOrMeta+End');
    await paste('x'.repeat(LIMITS.code.characters));
    await page.getByText('That does not fit').waitFor();
    await paste('a\0b');
    await page.getByText('broken character').waitFor();
    await paste('// three\r\nchar c = ‘4’;');
    const whole = "// one\n// two\n// three\nchar c = '4';";
    await expect.poll(async () => (await content()).files['sketch.ino']).toBe(whole);

    await student.call('getHistory', ids);
    await editor().press('ControlOrMeta+a');
    await page.keyboard.press('Delete');
    await page.reload();
    await press('Bring my code back');
    await reads(editor(), /char c/);
    await expect.poll(async () => (await content()).files['sketch.ino']).toBe(whole);
  });
});

test('offline edits wait through a reload and apply once, and one that no longer fits is explained', async () => {
  const { page, student, ids, sees, write, openPanel, editor, content, press } = await seatStudent(room);
  const network = await withFaultyNetwork(page);
  const bench = benchDriver(page);
  await openPanel('Code');
  await editor().waitFor();
  await network.cut();
  await page.getByText('You are offline').waitFor();
  await bench.connect('bb1:3t.a', 'bb1:7t.a');
  await bench.connect('bb1:12t.a', 'bb1:16t.a');
  await write('// offline');
  await sees('Kept on this device');
  await student.edit(ids.benchId, {
    do: 'place_part',
    part: 'rival',
    type: 'jumper',
    leads: { 1: 'bb1:12t.a', 2: 'bb1:20t.a' },
  });

  await page.reload();
  await sees('Kept on this device');
  network.mend();
  await sees('One of your changes no longer fits');
  await expect.poll(async () => (await content()).files['sketch.ino']).toBe('// offline');
  await sees('Saved');
  await press('OK');

  await page.reload();
  await page.locator('[data-stage]').waitFor();
  await sees('Saved');
  expect(await page.getByText('no longer fits').count()).toBe(0);
  const { bench: saved, files } = await content();
  const wires = saved.parts.filter(({ type }) => type === 'jumper').map(({ leads }) => leads[2]);
  expect(wires.sort()).toEqual(['bb1:20t.a', 'bb1:7t.a']);
  expect(files['sketch.ino']).toBe('// offline');

  // Code from before a restored backup cannot merge.
  const unsent = JSON.stringify({ room: 'code-gone', update: '', files: { 'sketch.ino': '// mine' } });
  await page.evaluate((item) => localStorage.setItem(...item), [`unsent/${student.id}/${ids.benchId}/code/1`, unsent]);
  await page.reload();
  await expect.poll(async () => (await content()).files).toEqual({ ...files, 'my sketch.ino.txt': '// mine' });
  await press('Use my version');
  await expect.poll(async () => (await content()).files).toEqual({ 'sketch.ino': '// mine' });
  await expect.poll(() => page.evaluate(() => localStorage.length)).toBe(0);
});

test('hints climb on request, no higher than the teacher allows, and the mend can be applied', async () => {
  const { page, group, student, ids, press, button } = await seatStudent(room, { commands: backwards, hintLevel: 1 });
  const allow = (hintLevel) => group.teacher.call('updateClass', { classId: group.classId, hintLevel });
  const finding = async () => (await student.call('getBench', ids)).verdict.findings[0];
  const card = page.getByRole('article');
  await card.getByText('The rest is yours to work out').waitFor();
  expect(await card.getByRole('button').allInnerTexts()).toEqual(['Show me']);

  await allow(2);
  await button('Why?').waitFor();
  const { why } = await finding();
  expect(await card.innerText()).not.toContain(why);
  await press('Why?');
  await card.getByText(why).waitFor();
  expect(await card.getByRole('button').allInnerTexts()).toEqual(['Show me']);

  await allow(3);
  await button('See the finished build').waitFor();
  expect(await page.locator('[data-ghost]').count()).toBe(0);
  await press('How do I fix it?');
  await page.locator('[data-ghost]').waitFor({ state: 'attached' });
  expect(await violations(page)).toEqual([]);
  await press('Fix it for me');
  await expect.poll(finding).toBeUndefined();
  await page.keyboard.press('ControlOrMeta+z');
  await expect.poll(async () => (await finding())?.kind).toBe('reversed-part');
});

test('a failed check shows its timeline, goes stale with an edit, and a pass leads to the next chapter', async () => {
  const { page, press, card, write, sees } = await seatStudent(room, { commands });
  await page.emulateMedia({ colorScheme: 'dark' });
  // The guide has caught up with the wiring.
  await sees('Step 4 of 6');
  await press('Run test');
  await card('Test failed').getByRole('button', { name: 'See what happened' }).click();
  const checks = page.getByRole('dialog', { name: 'What the test saw' });
  await checks.getByText('The light rises smoothly').waitFor();
  expect(await checks.locator('figure path.output').count()).toBeGreaterThan(0);
  expect(await violations(page)).toEqual([]);
  await page.keyboard.press('Escape');

  await write(sketch);
  await sees('The bench has changed since the last test. Test it again.');
  await press('Run test');
  await page.getByRole('dialog', { name: 'Chapter complete!' }).waitFor();
  expect(await violations(page)).toEqual([]);
  await press('Next: Traffic light');
  await page.getByRole('heading', { level: 1, name: 'Traffic light' }).waitFor();
});

test('a teacher answers a raised hand with a hint and a pointer', async () => {
  const { page, group, ids, press, card, sees, button } = await seatStudent(room, { commands });
  await press('Ask for help');
  await page.getByRole('textbox', { name: 'What are you stuck on?' }).fill('It is <b>dark</b>');
  await press('Raise my hand');
  await button('Lower my hand').waitFor();

  const teacher = workbenchOf(await room.chrome.open(group.teacher, `/bench/${ids.benchId}`));
  await teacher.sees('It is <b>dark</b>');
  await sees('Teacher is looking at this bench.');
  await teacher.page.getByRole('textbox', { name: 'Hint for Ada' }).fill('Look at pin 9');
  await teacher.press('Send hint');
  await teacher.sees('Not read yet');
  expect(await violations(teacher.page)).toEqual([]);
  await teacher.press('Point');
  const { x, y } = await benchDriver(teacher.page).position('uno:9');
  await teacher.page.mouse.click(x, y);
  await page.locator('[data-ring]').waitFor();

  await card('Hint from Teacher').getByRole('button', { name: 'Got it' }).click();
  await teacher.card('Hint from Teacher').waitFor({ state: 'detached' });
  await teacher.press('Helped: Ada');
  await button('Ask for help').waitFor();
});

test('a viewer on a phone can read but not write, and is told when the link is turned off', async () => {
  const { page, group, student, ids, press, content } = await seatStudent(room, { sketch });
  const classmate = await group.addStudent('Bo');
  await share(student, 'viewer', classmate);
  const phone = { viewport: { width: 390, height: 844 }, hasTouch: true };
  const viewer = workbenchOf(await room.chrome.open(classmate, `/bench/${ids.benchId}`, phone));
  await viewer.sees('View only');
  await viewer.write('vandal');
  expect(await viewer.editor().innerText()).toContain('LED_PIN');
  expect(await viewer.button('Run test').count()).toBe(0);
  expect(await violations(viewer.page)).toEqual([]);

  await press('Share');
  await press('Turn off');
  await viewer.sees('This bench is no longer open to you');
  await press('Close');
  await expect.poll(() => page.locator(':focus').innerText()).toBe('Share');
  expect((await content()).files['sketch.ino']).toBe(sketch);
});

test('a bench can be downloaded and started over, and undoing that in the log brings wiring and code back', async () => {
  const { page, press, openPanel, content } = await seatStudent(room, { commands, sketch });
  const before = await content();
  const menu = async (name) => {
    await page.getByRole('button', { name: /Ada/ }).click();
    await page.getByRole('menuitem', { name }).click();
  };
  const [download] = await Promise.all([page.waitForEvent('download'), menu('Download as a Wokwi zip')]);
  const project = readProject([{ path: download.suggestedFilename(), bytes: await readFile(await download.path()) }]);
  expect(project.files).toEqual(before.files);
  expect(project.bench.parts).toHaveLength(before.bench.parts.length);

  await menu('Start over');
  await press('Start over');
  await expect.poll(async () => (await content()).bench.parts).toHaveLength(2);
  await openPanel('Activity');
  await page
    .getByRole('button', { name: /^Undo this/ })
    .first()
    .click();
  await expect.poll(content).toEqual(before);
});
