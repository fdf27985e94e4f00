// One lesson as its teacher runs it: the teacher and one student in Chromium, and a roomful on sockets.
import { expect, onTestFinished, test } from 'vitest';
import { lessonData, useClassroom, violations } from './support';
import { workbenchOf } from './support/workbench';

const room = useClassroom();
const { commands, sketch } = lessonData();
const turnLed = (A, C) => Object.entries({ A, C }).map(([pin, to]) => ({ do: 'attach_lead', part: 'led1', pin, to }));
const BACKWARDS = turnLed('bb1:9b.f', 'bb1:10b.f');
const MENDED = turnLed('bb1:10b.f', 'bb1:9b.f');
const soon = (read) => expect.poll(read, { timeout: 45_000 });

async function scripted(group, name) {
  const student = await group.addStudent(name);
  const ids = { benchId: student.benchId };
  const socket = await student.connect(group.classId);
  socket.on('lesson:ending', (answer) => answer(true));
  await socket.emitWithAck('bench:open', ids);
  const send = (commands) => {
    const envelope = { client: student.client, counter: ++student.counter };
    return socket.emitWithAck('bench:operate', { ...ids, ...envelope, operation: { op: 'edit', commands } });
  };
  return Object.assign(student, { ids, socket, send, state: () => student.call('getBench', ids) });
}

async function humanAssistant({ teacher, classId }, name) {
  const { id } = await teacher.call('addAssistant', { classId, name });
  const { token } = await teacher.call('inviteForDay', { classId, id });
  const assistant = room.school.user();
  await assistant.call('acceptInvitation', { token });
  return assistant;
}

test('a teacher runs a lesson of 30, from the first wire to "End lesson"', async () => {
  const group = await room.school.addClass({ name: '7B' });
  const { classId } = group;
  const pupils = await Promise.all(Array.from({ length: 26 }, (_, index) => scripted(group, `Pupil ${index + 1}`)));
  const [ada, mia, noa] = [await group.addStudent('Ada'), await scripted(group, 'Mia'), await group.addStudent('Noa')];
  await group.teacher.call('addStudents', {
    classId,
    names: ['Zoe', ...Array.from('UVWXYZ', (letter) => `Zoe ${letter}`)],
  });
  await group.teacher.call('pairStudents', { classId, pairs: [[mia.id, noa.id]] });
  const pair = { benchId: (await mia.call('openLesson', { classId, lessonId: group.lessonId })).benchId };
  await mia.socket.emitWithAck('bench:open', pair);

  const teacher = workbenchOf(await room.chrome.open(group.teacher, `/teach/${classId}`));
  const student = workbenchOf(await room.chrome.open(ada, `/bench/${ada.benchId}`));
  const { page } = teacher;
  const tiles = page.getByRole('article');
  const tile = (name) => page.getByRole('article', { name, exact: true });
  const queue = page.getByRole('region', { name: 'Help queue' });
  const queued = () => queue.getByRole('heading', { level: 3 }).allInnerTexts();

  // The room builds, and nine put the LED in backwards.
  await teacher.sees('Nobody is waiting for you');
  await Promise.all(pupils.slice(0, 20).map((pupil) => pupil.send(commands)));
  await Promise.all(pupils.slice(0, 8).map((pupil) => pupil.send(BACKWARDS)));
  await ada.edit(ada.benchId, ...commands, ...BACKWARDS);
  await pupils[10].type(pupils[10].benchId, sketch);
  await pupils[10].call('runTest', pupils[10].ids);
  pupils[25].socket.close();
  await pupils[1].call('askForHelp', { ...pupils[1].ids, note: 'It is dark' });
  for (let run = 0; run < 2; run++) await pupils[0].call('runTest', pupils[0].ids);
  await mia.call('askForHelp', pair);

  await soon(queued).toEqual(['Pupil 2', 'Pupil 1', 'Mia & Noa']);
  expect(await queue.innerText()).toMatch(/Hand up.*It is dark.*Turn the red LED round.*Tests failing/s);
  expect(await page.title()).toBe('(4) 7B · Benchroom');
  const states = {
    'Pupil 2': 'Hand up',
    'Pupil 1': 'Stuck',
    Ada: 'Working',
    'Pupil 11': 'Done',
    'Pupil 26': 'Away',
    Zoe: 'Not joined',
  };
  for (const [name, state] of Object.entries(states)) await teacher.reads(tile(name), new RegExp(state));
  const bottoms = await tiles.evaluateAll((all) => all.map((each) => each.getBoundingClientRect().bottom));
  expect([bottoms.length, Math.max(...bottoms) <= page.viewportSize().height]).toEqual([35, true]);
  expect(await violations(page)).toEqual([]);

  // One hint to all nine, who then mend it.
  const mistake = '9 students: A part is the wrong way round (LED)';
  await teacher.press(mistake);
  await soon(() => tiles.count()).toBe(9);
  await teacher.press(`Hint all: ${mistake}`);
  await page.getByRole('button', { name: /^The red LED lets current/ }).click();
  expect(await violations(page)).toEqual([]);
  await teacher.press('Send hint');
  await student.reads(student.card('Hint from Teacher'), /one way only/);
  await teacher.sees('Hint sent to 9 students.');
  expect([(await pupils[7].state()).hints.length, (await pupils[8].state()).hints.length]).toEqual([1, 0]);
  await Promise.all(pupils.slice(0, 8).map((pupil) => pupil.send(MENDED)));
  await soon(() => tiles.count()).toBe(35);
  await soon(queued).toEqual(['Pupil 2', 'Mia & Noa']);

  // A human TA takes the pair, and the teacher goes from bench to bench past them.
  const sam = await humanAssistant(group, 'Sam');
  await sam.call('claimHelp', pair);
  await teacher.sees('Sam is helping');
  expect(await group.teacher.try('claimHelp', pair)).toMatchObject({ refused: 'already_claimed' });
  expect(await sam.try('endLesson', { classId })).toMatchObject({ refused: 'forbidden' });
  await ada.call('askForHelp', { benchId: ada.benchId });
  await queue.getByRole('link', { name: 'Pupil 2' }).click();
  await teacher.press('Helped: Pupil 2');
  await page.getByRole('link', { name: 'Next: Ada', exact: true }).click();
  await teacher.press('On it: Ada');
  await student.sees('Teacher is coming to help.');
  await student.sees('Teacher is looking at this bench.');
  await teacher.press('Helped: Ada');
  await student.button('Ask for help').waitFor();
  await page.goto(`${room.school.url}/teach/${classId}`);

  // The pace, and the grid that says when to lift it.
  await page.getByLabel('How far students may go').selectOption({ index: 2 });
  // Her guide had followed her wiring.
  await student.page.getByRole('button', { name: /^Step 1:/ }).click();
  await student.press('Next step');
  await student.sees('Your teacher will open the next step.');
  expect(await student.button('Step 3 is not open yet').isDisabled()).toBe(true);
  await teacher.press('Students by steps');
  await teacher.reads(page.getByRole('columnheader', { name: /^2\./ }), /21 of 29 done/);
  expect(await violations(page)).toEqual([]);
  await page.getByLabel('How far students may go').selectOption('All steps open');
  await student.press('Next step');
  await student.reads(student.page.getByRole('region', { name: 'Guide' }), /Connect pin 9\s+\S.*pin/s);

  await teacher.press('Controls');
  await page.getByLabel('How far hints go').selectOption('2 · Where, and why it matters');
  await page.getByLabel('New students').selectOption('Cannot join');
  await page.getByLabel('Mute buzzers').check();
  await page.getByLabel('Allow sharing').uncheck();
  await page.getByLabel('Allow agents').uncheck();
  expect(await violations(page)).toEqual([]);
  await teacher.press('Done');
  await student.button('Share').waitFor({ state: 'detached' });
  await soon(async () => (await group.teacher.call('listClasses')).classes.at(-1)).toMatchObject({
    hintLevel: 2,
    joining: 'closed',
    muted: true,
    agents: false,
  });

  // Eyes to the front.
  await student.write('// before the pause');
  await teacher.press('Pause all');
  await student.sees('Your teacher has paused the class');
  await student.page.keyboard.type('typed in the pause');
  expect(await student.editor().innerText()).toBe('// before the pause');
  expect(await pupils[22].send(commands)).toMatchObject({ refused: 'paused' });
  expect(await violations(student.page)).toEqual([]);

  const [projector] = await Promise.all([page.waitForEvent('popup'), teacher.press('Projector')]);
  const benches = projector.getByRole('link', { name: /^Show bench/ });
  await soon(() => benches.count()).toBe(27);
  const expectNoNames = async () => {
    expect(await projector.locator('main').innerHTML()).not.toMatch(/Pupil|\b(Ada|Mia|Noa|Zoe|Sam)\b|Hand up|Stuck/);
    expect(await violations(projector)).toEqual([]);
  };
  await expectNoNames();
  expect(await projector.evaluate(() => document.documentElement.scrollHeight <= innerHeight)).toBe(true);
  await benches.first().click();
  await projector.getByRole('img', { name: 'A student’s bench' }).waitFor();
  await expectNoNames();
  await projector.close();

  await page.getByLabel('Today’s lesson').selectOption('Today: Traffic light');
  await student.sees('The class is now on “Traffic light”');
  await teacher.press('Students by steps');
  await tile('Pupil 20').getByRole('img', { name: 'Not on today’s lesson' }).waitFor();

  await teacher.press('Start class');
  onTestFinished(() => group.teacher.call('stopClass', { classId }));
  await teacher.press('Hide');
  await teacher.press('End lesson');
  await teacher.press('Save and end');
  await student.sees('That’s all for today');
  await teacher.sees('Nobody is waiting for you');
  await teacher.button('Pause all').waitFor();
  await teacher.button('Start class').waitFor();
  expect(await pupils[0].try('getBench', pupils[0].ids)).toMatchObject({ refused: 'signed_out' });
  const { files } = await group.teacher.call('getContent', { benchId: ada.benchId });
  expect(files['sketch.ino']).toBe('// before the pause');
  await student.page.getByRole('link', { name: 'Go to the start page' }).click();
  await student.page.getByLabel('Class code').waitFor();
}, 240_000);

test('a human TA has the queue and the wall in Turkish, and no controls', async () => {
  const group = await room.school.addClass();
  const ada = await scripted(group, 'Ada');
  await ada.call('askForHelp', ada.ids);
  const sam = await humanAssistant(group, 'Sam');
  const options = { locale: 'tr-TR', colorScheme: 'dark', viewport: { width: 820, height: 1180 }, hasTouch: true };
  const { page, press, sees, button } = workbenchOf(await room.chrome.open(sam, `/teach/${group.classId}`, options));
  await press('Bende: Ada');
  await sees('Siz ilgileniyorsunuz');
  expect(await page.getByRole('navigation').getByRole('link').allInnerTexts()).toEqual([
    expect.stringMatching(/^Canlı/),
  ]);
  expect([await button('Duraklat').count(), await button('Dersi bitir').count()]).toEqual([0, 0]);
  expect(await violations(page)).toEqual([]);
  await press('Bitti: Ada');
  await sees('Sizi bekleyen yok');
  await page.goto(`${page.url()}/settings`);
  await sees('Bu sayfa sınıfın öğretmenleri içindir');
});
