import { readFile } from 'node:fs/promises';
import { expect, test } from 'vitest';
import { lessonData, share, useClassroom, violations } from './support';
import { workbenchOf } from './support/workbench';

const room = useClassroom();
const { commands, sketch } = lessonData();
const TURN_LED = [
  { do: 'attach_lead', part: 'led1', pin: 'A', to: 'bb1:9b.f' },
  { do: 'attach_lead', part: 'led1', pin: 'C', to: 'bb1:10b.f' },
];

test('an assignment is set, handed in, marked through a lost connection, returned and exported', async () => {
  const { classId, teacher, addStudent } = await room.school.addClass({ teacher: await room.school.addTeacher() });
  const ada = await addStudent('Ada');
  const ben = await addStudent('Ben', null);
  await ada.edit(ada.benchId, ...commands, ...TURN_LED);
  await ada.type(ada.benchId, sketch);

  const desk = workbenchOf(
    await room.chrome.open(teacher, `/teach/${classId}/assignments`, { timezoneId: 'Europe/Istanbul' }),
  );
  const link = (name) => desk.page.getByRole('link', { name, exact: true });
  await desk.press('Set an assignment');
  await desk.page.getByLabel('Due date').fill('2099-01-09');
  await desk.page.getByLabel('Full marks').fill('10');
  await desk.press('Set it');
  await desk.page.getByText(/Due .*9 Jan 2099, 23:59 GMT\+3/).waitFor();
  expect(await violations(desk.page)).toEqual([]);

  // The same moment on a clock that is set to another zone.
  const seat = workbenchOf(await room.chrome.open(ada, '/learn', { timezoneId: 'Asia/Tokyo' }));
  await seat.page.getByText(/Due .*10 Jan 2099, 0?5:59 GMT\+9/).waitFor();
  await seat.page.getByRole('button', { name: /^Open ?: / }).click();
  for (const name of ['Why?', 'How do I fix it?', 'Fix it for me', 'Hand in']) await seat.press(name);
  await seat.button('Hand in', seat.page.getByRole('dialog')).click();
  await seat.page.getByText('Your teacher has this version.').waitFor();
  expect(await violations(seat.page)).toEqual([]);
  await seat.page.getByRole('button', { name: 'Done', exact: true }).click();

  await link('Gradebook').click();
  await desk.sees('1 to mark');
  expect(await violations(desk.page)).toEqual([]);
  await desk.page.getByRole('columnheader').getByRole('link').click();
  await desk.sees('“How do I fix it?” × 1');
  await link('Mark').click();
  await desk.sees('This hand-in passes the test');

  const [mark, comment] = [desk.page.getByLabel('Mark, out of 10'), desk.page.getByLabel('Comment for Ada')];
  await mark.fill('8,5');
  await mark.press('Enter');
  await desk.sees('Ben has not opened this lesson');
  await expect.poll(() => mark.evaluate((field) => field === document.activeElement)).toBe(true);
  await link('Previous').click();
  await comment.waitFor();
  expect(await mark.inputValue()).toBe('8.5');

  await desk.page.route('**/draft', (route) => route.abort());
  await comment.fill('Neat wiring');
  await desk.page.reload();
  await desk.sees('Kept on this device');
  expect(await comment.inputValue()).toBe('Neat wiring');
  const work = { classId, lessonId: 'breathing-lamp', id: ada.id };
  const { draft } = (await teacher.call('getMarking', work)).work;
  await teacher.call('saveDraft', { ...work, ...draft, comment: 'A colleague’s words', writer: 'colleague' });
  await desk.page.unroute('**/draft');
  await desk.press('Return');
  await desk.sees('A colleague’s words');
  expect(await violations(desk.page)).toEqual([]);
  await desk.press('Keep mine');
  await desk.press('Return');
  await desk.page.getByText(/^Returned .*\d/).waitFor();

  await seat.page.getByRole('link', { name: 'Back to the chapters' }).click();
  await seat.sees('8.5 / 10');
  await seat.sees('Neat wiring');
  expect(await violations(seat.page)).toEqual([]);

  await link('Back to the gradebook').click();
  await desk.press('Export CSV');
  const downloading = desk.page.waitForEvent('download');
  await desk.press('Download');
  const csv = await readFile(await (await downloading).path(), 'utf8');
  expect(csv).toMatch(/^\ufeffStudent,.*\r\nAda,[^,]+,Returned,8\.5,10,Neat wiring,2099-01-09 23:59,/);

  // A draft that waits on the device follows a merge, and goes with the teacher's sign-out.
  await desk.page.route('**/draft', (route) => route.abort());
  await link('Ben').click();
  await desk.page.getByLabel('Comment for Ben').fill('For the twin');
  await desk.page.goto('about:blank');
  await teacher.call('mergeStudent', { classId, id: ben.id, into: ada.id });
  await desk.page.unroute('**/draft');
  await desk.page.goto(`${room.school.url}/teach/${classId}/gradebook`);
  await desk.page.getByText('Your draft for Ada is only on this device').waitFor();
  await desk.reads(desk.page.getByRole('row', { name: /^Ada/ }), /8\.5 \/ 10\s+85%/);
  await desk.press('Menu for Teacher');
  await desk.page.getByRole('menuitem', { name: 'Sign out' }).click();
  await desk.press('Delete them and sign out');
  await desk.page.getByLabel('Class code').waitFor();
  expect(await desk.page.evaluate(() => JSON.stringify(localStorage))).not.toContain('twin');
});

test('a student imports into a bench, replays its history, reverts a classmate and restores a point', async () => {
  const { addStudent } = await room.school.addClass();
  const [ada, ben] = [await addStudent('Ada'), await addStudent('Ben')];
  const { benchId } = ada;
  const content = () => ada.call('getContent', { benchId });
  await share(ada, 'editor', ben);
  await ada.edit(benchId, ...commands);
  const built = await content();
  await ben.edit(
    benchId,
    { do: 'remove_part', part: 'r1' },
    { do: 'set_attrs', part: 'led1', attrs: { color: 'blue' } },
  );
  await ada.edit(benchId, { do: 'set_attrs', part: 'led1', attrs: { color: 'green' } });

  const { page, press, sees, openPanel } = workbenchOf(await room.chrome.open(ada, `/bench/${benchId}`));
  await openPanel('Activity');
  await page.getByRole('link', { name: 'Replay the history' }).click();
  await sees('3 of 3');
  await page.getByRole('slider').press('Home');
  await sees('The bench as it started.');

  await press('Revert someone’s edits');
  await page.getByLabel('Whose edits').selectOption({ label: 'Ben (1 change)' });
  await sees('The green LED: someone else has changed it since.');
  await press('Revert');
  await sees('These could not be reverted:');
  await sees('4 of 4');
  expect((await content()).bench.parts.map(({ id }) => id)).toEqual(built.bench.parts.map(({ id }) => id));
  expect(await violations(page)).toEqual([]);

  await page.getByRole('slider').fill('1');
  await press('Restore this version');
  await sees('5 of 5');
  expect(await content()).toEqual(built);

  await page.getByRole('link', { name: 'Open the bench' }).click();
  await press('Menu for Ada');
  await page.getByRole('menuitem', { name: 'Import a project into this bench' }).click();
  const diagram = { version: 1, parts: [{ type: 'wokwi-arduino-uno', id: 'uno', top: 0, left: 0 }], connections: [] };
  const file = { name: 'diagram.json', mimeType: 'application/json', buffer: Buffer.from(JSON.stringify(diagram)) };
  await page.locator('input[type=file][multiple]').setInputFiles([file]);
  await press('Put it on this bench');
  await expect.poll(content).toMatchObject({ bench: { parts: [{ id: 'uno' }] }, files: built.files });
  await press('Undo');
  await expect.poll(content).toEqual(built);
});
