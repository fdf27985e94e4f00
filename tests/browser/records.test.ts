import { expect, test } from 'vitest';
import { useClassroom, violations } from './support';

const classroom = useClassroom();

test('a teacher moves a class to a new one, then erases a student and the old class', async () => {
  const room = await classroom.school.addClass({ name: '7-B' });
  await room.addStudent('Işık');
  await room.addStudent('Ada');
  const page = await classroom.chrome.open(room.teacher, `/teach/${room.classId}/settings`);
  const press = (name) => page.getByRole('button', { name, exact: true }).click();
  async function saved(action) {
    const [download] = await Promise.all([page.waitForEvent('download'), action()]);
    return download;
  }

  const file = await saved(() => press('Export class'));
  expect(file.suggestedFilename()).toBe('7-B.benchroom');
  await room.teacher.call('updateClass', { classId: room.classId, archived: true });
  await press('Erase class');
  await page.getByLabel('Type “7-B” to go on').fill('7-A');
  await press('Erase');
  await page.getByText('That is not the name.').waitFor();
  expect(await violations(page)).toEqual([]);
  await page.getByLabel('Type “7-B” to go on').fill('7-b');
  await press('Erase');
  await page.waitForURL('**/teach');
  expect((await room.teacher.call('listClasses')).classes).toEqual([]);

  await page.getByRole('button', { name: 'Import a class' }).waitFor();
  await page.locator('input[type=file]').setInputFiles(await file.path());
  await page.getByRole('button', { name: 'More for Işık' }).click();
  await page.getByRole('menuitem', { name: 'Erase their data' }).click();
  expect((await saved(() => press('Save a copy first'))).suggestedFilename()).toBe('Işık.zip');
  await page.getByLabel('Type “Işık” to go on').fill('Işık');
  await press('Erase');
  await page.getByRole('button', { name: 'More for Işık' }).waitFor({ state: 'detached' });
  await expect
    .poll(async () => (await room.teacher.call('listClasses')).classes)
    .toMatchObject([{ name: '7-B', students: 1 }]);
});
