import { USUAL_LIBRARIES } from '@benchroom/toolchain';
import { expect, onTestFinished, test } from 'vitest';
import { mockDownloads, zipOf } from '../../packages/toolchain/src/testing/helpers';
import { onLan, openSchool, share, useClassroom, violations } from './support';

const room = useClassroom();

const press = (page, name) => page.getByRole('button', { name, exact: true }).click();
const seeHeading = (page, name) => page.getByRole('heading', { name }).waitFor();

async function joinAs(page, name) {
  await page.getByLabel('Your name').fill(name);
  await press(page, 'Join');
}

test('the library narrows its chapters by words, level, topic and progress', async () => {
  const { addStudent, teacher, classId } = await room.school.addClass();
  const { lessons } = await teacher.call('listLessons', { classId });
  const titles = (keep) => lessons.filter(keep).map(({ title }) => title);
  const page = await room.chrome.open(await addStudent('Ada'), '/learn');
  const cards = page.getByRole('region', { name: 'Chapters' }).getByRole('link');
  const shown = () => expect.poll(() => cards.allTextContents());
  await shown().toEqual(titles(() => true));
  expect(await violations(page)).toEqual([]);

  await page.getByRole('searchbox').fill(' SERVO ');
  await shown().toEqual(titles(({ id }) => ['soap-dispenser', 'parking-barrier'].includes(id)));
  await page.getByLabel('Level').selectOption('Easy');
  await seeHeading(page, 'No chapter fits');
  await press(page, 'Show all chapters');

  const [topic] = lessons.at(-1).topics;
  await page.getByLabel('Topic').selectOption(topic);
  await shown().toEqual(titles(({ topics }) => topics.includes(topic)));
  await page.getByLabel('Topic').selectOption('Any topic');
  await page.getByRole('combobox', { name: 'Progress' }).selectOption('Started');
  await shown().toEqual(titles(({ id }) => id === 'breathing-lamp'));

  await cards.click();
  await seeHeading(page, 'Your kit');
  expect(await violations(page)).toEqual([]);
});

test('a teacher adds libraries by name, as a zip and in one click, and removes one', async () => {
  const zipNamed = (name) =>
    zipOf({ 'lib/library.properties': `name=${name}\nversion=1.0.0`, [`lib/${name.replaceAll(' ', '')}.h`]: '' });
  const downloads = await mockDownloads();
  const offer = (name, index) => ({ name, version: '1.0.0', ...downloads.offer(`${index}.zip`, zipNamed(name)) });
  downloads.setIndex({ libraries: ['Blinker', ...USUAL_LIBRARIES].map(offer) });
  const school = await openSchool({ toolchain: { libraryIndexUrl: downloads.indexUrl } });
  onTestFinished(school.close);

  const page = await room.chrome.open(await school.addTeacher(), '/teach/libraries');
  const names = () => expect.poll(() => page.getByRole('listitem').locator('strong').allTextContents());
  await page.getByLabel('Library name').fill('Blinkr');
  await press(page, 'Add by name');
  await page.getByRole('alert').filter({ hasText: 'Blinkr' }).waitFor();
  await page.getByLabel('Library name').fill('Blinker');
  await press(page, 'Add by name');
  await names().toContain('Blinker');

  const zip = { name: 'mine.zip', mimeType: 'application/zip', buffer: zipNamed('Mine') };
  await page.locator('input[type=file]').setInputFiles(zip);
  await press(page, 'Add the usual libraries');
  await names().toEqual(expect.arrayContaining(['Mine', 'Servo', ...USUAL_LIBRARIES]));
  expect(await violations(page)).toEqual([]);

  await press(page, 'Remove Blinker');
  await press(page, 'Remove');
  await names().not.toContain('Blinker');
});

test('a new server sends its teacher to the set-up link, and then to a first class', async () => {
  const school = await openSchool();
  onTestFinished(school.close);
  const page = await room.chrome.newPage();
  await page.goto(school.url);
  await page.getByText('Benchroom is not set up yet').waitFor();
  expect(await violations(page)).toEqual([]);

  await page.goto(school.server.running.setupUrl);
  await page.getByLabel('Your name').fill('Ms Kaya');
  await page.getByLabel('Email').fill('kaya@example.org');
  await page.getByLabel('Password').fill('three plain words');
  expect(await violations(page)).toEqual([]);
  await press(page, 'Create account');
  await seeHeading(page, 'Make your first class');
  expect(await violations(page)).toEqual([]);

  await press(page, 'Menu for Ms Kaya');
  await page.getByRole('menuitem', { name: 'Change name' }).click();
  await page.getByRole('dialog').getByLabel('Name').fill('Dr Kaya');
  await press(page, 'Rename');
  await press(page, 'Menu for Dr Kaya');
  await page.getByRole('menuitem', { name: 'Sign out' }).click();
  await page.getByRole('link', { name: 'I’m a teacher' }).click();
  await page.getByLabel('Email').fill('kaya@example.org');
  await page.getByLabel('Password').fill('three plain words');
  expect(await violations(page)).toEqual([]);
  await press(page, 'Sign in');
  await seeHeading(page, 'Make your first class');
});

test('the dashboard puts a raised hand first, saves settings, and explains an empty room', async () => {
  const { teacher, classId, addStudent } = await room.school.addClass({ name: 'Robotics' });
  await addStudent('Ada');
  const zoe = await addStudent('Zoe');
  await (await zoe.connect(classId)).emitWithAck('bench:open', { benchId: zoe.benchId });
  const page = await room.chrome.open(teacher, '/teach', { colorScheme: 'dark' });
  await page.clock.install();
  await seeHeading(page, 'Your classes');
  expect(await violations(page)).toEqual([]);
  await page.getByRole('link', { name: 'Robotics' }).click();
  await seeHeading(page, 'Nobody is waiting for you');

  await zoe.call('askForHelp', { benchId: zoe.benchId, note: '<b>It stays dark</b>' });
  await seeHeading(page, 'One student needs you');
  expect(await page.getByRole('region', { name: 'Help queue' }).textContent()).toMatch(
    /Zoe.*Hand up.*<b>It stays dark<\/b>/s,
  );

  await press(page, 'Start class');
  onTestFinished(() => teacher.call('stopClass', { classId }));
  await page.getByRole('button', { name: 'Hide' }).waitFor();
  await page.clock.fastForward('01:00');
  // A machine with no network has no address to show, and says that instead.
  await page.getByText(/firewall may be blocking|is not on a network/).waitFor();
  expect(await violations(page)).toEqual([]);

  await page.getByRole('link', { name: 'Settings' }).click();
  await page.getByLabel('Class name').fill('Robots');
  await press(page, 'Save settings');
  await expect.poll(async () => (await zoe.call('getBench', { benchId: zoe.benchId })).className).toBe('Robots');
  expect(await violations(page)).toEqual([]);
});

test('a second student with a taken name adds a surname, and lands on the bench that was shared', async () => {
  const { code, addStudent, teacher, classId } = await room.school.addClass();
  const ada = await addStudent('Ada');
  const { token } = await share(ada, 'viewer');
  const page = await room.chrome.newPage({ viewport: { width: 390, height: 844 } });
  await page.goto(onLan(`${room.school.url}/share#${token}`));
  await page.getByLabel('Class code').fill(code.toLowerCase());
  expect(await violations(page)).toEqual([]);
  await press(page, 'Next');
  await joinAs(page, 'Ada');
  await press(page, 'That’s me');
  expect(await violations(page)).toEqual([]);
  const dashboard = await teacher.connect(classId);
  const asking = () => expect.poll(async () => (await dashboard.emitWithAck('class:watch', { classId })).readmissions);
  await press(page, 'Ask my teacher');
  await seeHeading(page, 'Show this to your teacher');
  await asking().toHaveLength(1);
  await press(page, 'Back');
  await asking().toHaveLength(0);
  await press(page, 'Back');
  await press(page, 'I’m someone else');
  await joinAs(page, 'Ada J');
  await press(page, 'I typed my name wrong');
  await joinAs(page, 'Ada K');
  await page.waitForFunction(() => sessionStorage.getItem('benchroom.joining')?.includes('personId'));
  const personalCode = await page.getByRole('status', { name: 'Your personal code' }).innerText();
  await page.reload();
  await page.getByText(personalCode).waitFor();
  await seeHeading(page, 'You’re in, Ada K!');
  expect(await violations(page)).toEqual([]);
  await page.getByRole('button', { name: 'I wrote it down' }).click();
  await page.waitForURL(`**/bench/${ada.benchId}`);
  await expect.poll(() => page.evaluate(() => JSON.stringify(sessionStorage))).not.toContain(personalCode);
  const { students } = await teacher.call('listStudents', { classId });
  expect(students.map(({ person }) => person.name)).toEqual(['Ada', 'Ada K']);

  await page.goto(onLan(`${room.school.url}/join/${code}`));
  await press(page, 'No, I’m someone else');
  await page.getByLabel('Your name').waitFor();
});

test('a screen left alone asks who is there, and the next student cannot see or delete waiting work', async () => {
  const ada = await (await room.school.addClass()).addStudent('Ada');
  const page = await room.chrome.open(ada, '/learn');
  await page.clock.install();
  await page.reload();
  await seeHeading(page, 'Hi, Ada!');
  await page.evaluate((key) => localStorage.setItem(key, '{}'), `unsent/${ada.id}/${ada.benchId}/edits/1`);

  await page.clock.fastForward('31:00');
  await seeHeading(page, 'Still you?');
  expect(await page.getByRole('link').count()).toBe(0);
  expect(await violations(page)).toEqual([]);
  await press(page, 'No, I’m someone else');
  await seeHeading(page, 'Join your class');
  expect(await ada.try('getBench', { benchId: ada.benchId })).toMatchObject({ refused: 'signed_out' });
  expect(await page.evaluate(() => localStorage.length)).toBe(1);
});

test('signing out deletes unsent work on request, and then leaves nothing on the device', async () => {
  const ada = await (await room.school.addClass()).addStudent('Ada');
  const page = await room.chrome.open(ada, '/learn');
  await page.evaluate((key) => localStorage.setItem(key, '{}'), `unsent/${ada.id}/${ada.benchId}/edits/1`);
  await press(page, 'Menu for Ada');
  expect(await violations(page)).toEqual([]);
  await page.getByRole('menuitem', { name: 'Sign out' }).click();
  await seeHeading(page, 'Some work is not saved yet');
  await page.getByLabel('Delete them from this device').check();
  await press(page, 'Delete them and sign out');
  await seeHeading(page, 'Join your class');
  expect(await page.evaluate(() => Object.keys(localStorage))).toEqual([]);
  expect(await page.evaluate(() => JSON.stringify(sessionStorage))).not.toContain(ada.id);
  expect(await page.context().cookies()).toEqual([]);
});

test('signing out offline ends the session later, and the work that it keeps is sent at the next sign-in', async () => {
  const { code, addStudent, teacher } = await room.school.addClass();
  const ada = await addStudent('Ada', null);
  const page = await room.chrome.open(ada, '/learn');
  const commands = [{ do: 'place_part', part: 'late', type: 'jumper', leads: { 1: 'bb1:1t.a', 2: 'bb1:2t.a' } }];
  const letter = JSON.stringify({ client: ada.client, counter: 1, operation: { op: 'edit', commands }, at: 1 });
  await seeHeading(page, 'Hi, Ada!');
  await page.evaluate(
    (item) => localStorage.setItem(...item),
    [`unsent/${ada.id}/${ada.benchId}/edits/${ada.client}.1`, letter],
  );
  await page.route('**/api/**', (route) => route.abort());
  await press(page, 'Menu for Ada');
  await page.getByRole('menuitem', { name: 'Sign out' }).click();
  await press(page, 'Sign out');
  await page.getByRole('button', { name: 'Try again' }).waitFor();
  await page.unrouteAll();
  await page.goto(onLan(`${room.school.url}/join/${code}#name=Ada`));
  await page.getByLabel('Personal code').fill(ada.personalCode);
  expect(await ada.try('getBench', { benchId: ada.benchId })).toMatchObject({ refused: 'signed_out' });

  // This opens today's lesson, and not her free bench.
  await press(page, 'Go to my bench');
  const parts = async () => (await teacher.call('getContent', { benchId: ada.benchId })).bench.parts;
  await expect.poll(parts).toContainEqual(expect.objectContaining({ id: 'late' }));
  await expect.poll(() => page.evaluate(() => Object.keys(localStorage))).toEqual([]);
});

test('a page that cannot reach the server says so in the reader’s language, and recovers by itself', async () => {
  const page = await room.chrome.newPage({ locale: 'tr-TR' });
  await page.route('**/api/**', (route) => route.abort());
  await page.goto(onLan(room.school.url));
  await seeHeading(page, 'Bağlantı yok');
  expect(await violations(page)).toEqual([]);
  await page.unrouteAll();
  await seeHeading(page, 'Sınıfına katıl');

  await page.getByRole('button', { name: 'Türkçe' }).click();
  await page.getByRole('menuitemradio', { name: 'English' }).click();
  await page.goto(onLan(`${room.school.url}/demo#wrong`));
  await seeHeading(page, 'This link didn’t open');
  expect(await page.locator('html').getAttribute('lang')).toBe('en');
  expect(await violations(page)).toEqual([]);
});
