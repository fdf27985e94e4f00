import { expect, test } from 'vitest';
import { onLan, PASSWORD, useClassroom, violations } from './support';

const room = useClassroom();

const press = (page, name) => page.getByRole('button', { name, exact: true }).click();
const confirm = (page, name) => press(page.getByRole('dialog'), name);
const seeHeading = (page, name) => page.getByRole('heading', { name }).waitFor();

async function choose(page, person, item) {
  await press(page, `More for ${person}`);
  await page.getByRole('menuitem', { name: item }).click();
}

test('a class list becomes cards, students, a pair, a merge and at last an archive', async () => {
  const { teacher, classId, code, addStudent } = await room.school.addClass({ joining: 'open' });
  const ada = await addStudent('Ada');
  const page = await room.chrome.open(teacher, `/teach/${classId}/people`);
  const names = () =>
    expect.poll(() =>
      page
        .getByRole('region', { name: /student/ })
        .locator('li strong:visible')
        .allTextContents(),
    );

  await press(page, 'Add students');
  // As Turkish Windows saves it.
  const buffer = Buffer.from('7/B Sýnýf Listesi\nNo;Adý;Soyadý\n1;IÞIL;KAYA\n2;ADA;\n3;IÞIL;KAYA\n', 'latin1');
  await page.locator('input[type=file]').setInputFiles({ name: '7b.csv', mimeType: 'text/csv', buffer });
  await page.getByRole('radio', { name: /^Sınıf/ }).check();
  await page.getByText('Listed twice').waitFor();
  expect(await violations(page)).toEqual([]);
  await page.getByLabel('Name in row 5').fill('Işıl N. Kaya');
  await confirm(page, 'Add 2 students');
  await names().toEqual(['Ada', 'Işıl Kaya', 'Işıl N. Kaya']);
  expect(await violations(page)).toEqual([]);

  // Ada uses her code, so she gets no card unless the teacher says so.
  await page.getByRole('link', { name: 'Join cards' }).click();
  await press(page, 'Make 2 cards');
  const personalCode = await page
    .getByRole('listitem')
    .filter({ hasText: 'Işıl Kaya' })
    .getByRole('definition')
    .last()
    .textContent();
  expect(await violations(page)).toEqual([]);
  await page.getByRole('link', { name: 'People' }).first().click();
  await confirm(page, 'Leave');
  await press(page, 'One bench: Ada');
  expect(await page.getByRole('link', { name: 'Breathing lamp' }).getAttribute('href')).toBe(`/bench/${ada.benchId}`);
  expect(await violations(page)).toEqual([]);
  await page.keyboard.press('Escape');

  const tablet = await room.chrome.newPage();
  await tablet.goto(`${onLan(room.school.url)}/join/${code}#name=${encodeURIComponent('Işıl Kaya')}`);
  await tablet.getByLabel('Personal code').fill(personalCode);
  await press(tablet, 'Go to my bench');
  await tablet.waitForURL(/bench/);

  await choose(page, 'Ada', 'Pair with');
  await page.getByLabel('Partner', { exact: true }).selectOption('Işıl Kaya');
  await confirm(page, 'Make the pair');
  await tablet.getByRole('link', { name: 'Go to that bench' }).click();
  await seeHeading(tablet, /^Ada and Işıl Kaya/);
  expect(tablet.url()).toContain((await ada.call('openLesson', { classId, lessonId: 'breathing-lamp' })).benchId);

  // Her page moves to her copy by itself, and after a merge asks for her by the name that is kept.
  const shared = tablet.url();
  await choose(page, 'Ada', 'Split');
  await confirm(page, 'Split');
  await tablet.getByText('You work on your own now').waitFor();
  await tablet.waitForURL((url) => url.href !== shared);
  await tablet.getByRole('button', { name: 'Ask for help' }).waitFor();
  await choose(page, 'Işıl Kaya', 'Merge');
  await page.getByLabel('The name to keep').selectOption('Işıl N. Kaya');
  await confirm(page, 'Merge');
  await tablet.getByRole('button', { name: /^Yes.*Işıl N\. Kaya/ }).click();
  await choose(page, 'Işıl N. Kaya', 'Rename');
  await page.getByRole('dialog').getByLabel('Name').fill('Işıl Kaya');
  await confirm(page, 'Rename');
  await choose(page, 'Ada', 'Remove');
  await confirm(page, 'Remove');
  await names().toEqual(['Işıl Kaya']);

  await teacher.call('updateClass', { classId, joining: 'approve' });
  const newcomer = await room.chrome.newPage();
  await newcomer.goto(`${onLan(room.school.url)}/join/${code}`);
  await newcomer.getByLabel('Your name').fill('Ben');
  await press(newcomer, 'Join');
  await page.getByText(await newcomer.getByLabel('Your number').textContent(), { exact: true }).waitFor();
  await press(page, 'Let Ben in');
  await seeHeading(newcomer, 'You’re in, Ben!');
  await names().toEqual(['Ben', 'Işıl Kaya']);

  await page.getByRole('link', { name: 'Settings' }).click();
  await press(page, 'Archive the class');
  await confirm(page, 'Archive the class');
  await tablet.getByText('This class is archived').waitFor();
  for (const [section, name] of Object.entries({
    Assignments: 'Set an assignment',
    Lessons: 'New lesson',
    Tutor: 'Save and test',
  })) {
    await page.getByRole('link', { name: section }).click();
    expect(await page.getByRole('button', { name }).isDisabled()).toBe(true);
  }
  await page.getByRole('link', { name: 'All classes' }).click();
  await page.getByText('Archived classes (1)').waitFor();
  expect(await violations(page)).toEqual([]);
});

test('a TA helps from a phone without a password, and a co-teacher makes an account', async () => {
  const { teacher, classId, addStudent } = await room.school.addClass({ name: '8A' });
  const ada = await addStudent('Ada');
  await ada.call('askForHelp', { benchId: ada.benchId });
  const page = await room.chrome.open(teacher, `/teach/${classId}/people`);
  async function invite(who, name = undefined) {
    await press(page, 'Invite someone');
    await page.getByLabel('Invite', { exact: true }).selectOption(who);
    if (name) await page.getByLabel('Name', { exact: true }).fill(name);
    await confirm(page, 'Make the link');
    const link = await page.getByLabel('Link', { exact: true }).inputValue();
    await confirm(page, 'Done');
    return link;
  }

  const other = await room.chrome.newPage({ viewport: { width: 390, height: 800 } });
  await other.goto(onLan(await invite('An assistant, for today', 'Sam')));
  await press(other, 'Start helping');
  await other.getByRole('link', { name: /Ada/ }).first().click();
  await seeHeading(other, /^Ada.*Breathing lamp/);
  await other.goBack();
  await seeHeading(other, '8A');
  expect(await other.getByRole('link', { name: /People|Settings|Gradebook/ }).count()).toBe(0);
  await choose(page, 'Sam', 'Remove');
  await confirm(page, 'Remove');
  await other.getByText('your access has ended').waitFor();

  const link = await invite('A co-teacher');
  await other.goto(onLan(link));
  await other.getByText('This connection is not encrypted').waitFor();
  await other.goto(link);
  await other.getByLabel('Your name').fill('Grace');
  await other.getByLabel('Email').fill('grace@example.org');
  await other.getByLabel('Password').fill(PASSWORD);
  expect(await violations(other)).toEqual([]);
  await press(other, 'Create account');
  await other.getByRole('link', { name: 'People' }).click();
  await other.getByText('grace@example.org').waitFor();
});
