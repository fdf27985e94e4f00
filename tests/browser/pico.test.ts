import { expect, test } from 'vitest';
import { lessonData, useClassroom, violations } from './support';
import { benchDriver } from './support/bench-driver';
import { seatStudent, workbenchOf } from './support/workbench';

const room = useClassroom();

const glow = (page) =>
  page.locator('[data-part*="wokwi-led"] [data-glow]').evaluateAll(([led]) => Number(led?.style.opacity ?? 0));
const serialOf = (page) => page.getByRole('log', { name: 'What the board prints' });

test('a student wires a Pico chapter, mends an error in its Python, watches it run and passes', async () => {
  const { commands, sketch } = lessonData('pico-night-light');
  const { page, press, write, reads } = await seatStudent(room, { lessonId: 'pico-night-light' });
  await benchDriver(page).build(commands);

  await write(sketch.replace('else:', 'else'), 'main.py');
  await press('Run');
  await reads(serialOf(page), /File "main.py", line 18\nSyntaxError/);
  await page.getByText('Look at line 18 of main.py.').first().waitFor();

  await write(sketch, 'main.py');
  await press('Run new code');
  await reads(serialOf(page), /^(0\n){3}/);
  expect(await glow(page)).toBe(0);
  await page.getByRole('button', { name: /Wave/ }).first().click();
  await expect.poll(() => glow(page)).toBeGreaterThan(0.3);
  await expect.poll(() => glow(page)).toBe(0);
  expect(await violations(page)).toEqual([]);

  await press('Run test');
  await page.getByRole('dialog', { name: 'Chapter complete!' }).waitFor();
});

test('a free Pico bench completes Python, and runs it apart from the page of a teacher who opens it', async () => {
  const { addStudent, teacher } = await room.school.addClass();
  const page = await room.chrome.open(await addStudent('Ada'), '/learn');
  const { press, write, editor, sees } = workbenchOf(page);
  await press('New free bench');
  await page.getByLabel('Board').selectOption('Raspberry Pi Pico, with Python');
  await page.getByRole('dialog').getByRole('button', { name: /^Make/ }).click();

  await write('', 'main.py');
  await page.keyboard.press('Delete');
  await page.keyboard.type('if True:\nled.tog');
  await page.getByRole('option', { name: 'toggle' }).click();
  expect(await editor('main.py').innerText()).toBe('if True:\n    led.toggle()');
  await write('import js\nprint([hasattr(js, name) for name in ("fetch", "postMessage", "self")])', 'main.py');
  await sees('Saved');

  const watching = await room.chrome.open(teacher, new URL(page.url()).pathname);
  const staff = workbenchOf(watching);
  await staff.openPanel('Code');
  await staff.reads(staff.editor('main.py'), /hasattr/);
  await staff.press('Run');
  await staff.reads(serialOf(watching), /^\[False, False, False\]\n[^]*>>>/);
  await watching.getByLabel('Type Python for the board').focus();
  await watching.keyboard.type("open('note.txt', 'w').write('saved') * 7\n");
  await staff.reads(serialOf(watching), /\* 7\n35\n/);

  // The same file browser, here on plain HTTP with no Web Serial.
  await watching.getByRole('tab', { name: 'Files' }).click();
  await watching.getByRole('button', { name: /^main.py \d+ bytes/ }).click();
  await watching.getByRole('dialog').getByRole('textbox').fill('print("from flash")');
  await staff.press('Save on the board');
  await staff.press('Replace');
  await staff.reads(editor('main.py'), /from flash/);
  await watching.getByRole('tab', { name: 'REPL' }).click();
  await staff.press('Soft reset');
  await staff.reads(serialOf(watching), /35\n+MPY: soft reboot\nfrom flash\n/);
});
