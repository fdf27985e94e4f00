// One lesson from the set-up link to the next day, against the installed package. Each test goes on from the one before.
import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest';
import { connectAgent, launch, lessonData, onLan, PASSWORD, User } from './support';
import { benchDriver } from './support/bench-driver';
import { install } from './support/installed';
import { serve } from './support/serve';
import { workbenchOf } from './support/workbench';

const { commands, sketch } = lessonData();
// Not the holes of the lesson's own build.
const elsewhere = JSON.parse(
  JSON.stringify(commands).replace(/bb1:(\d+)/g, (_, column) => `bb1:${Number(column) + 5}`),
);
const backwards = elsewhere.map((command) =>
  command.part === 'led1' ? { ...command, leads: { A: command.leads.C, C: command.leads.A } } : command,
);

let installed, server, chrome, classCode, personalCode, benchId;
let teacher, ada, ben, adasBench;

const start = (port = 0) => serve(installed.dataFolder, port, { installed });

beforeAll(async () => {
  installed = await install();
  [server, chrome] = await Promise.all([start(), launch()]);
}, 900_000);
afterEach(() => expect(chrome.errors.splice(0)).toEqual([]));
afterAll(async () => {
  await chrome.close();
  await server.stop();
  installed.remove();
});

const person = async () => workbenchOf(await chrome.newPage());
const fill = ({ page }, label, text) => page.getByLabel(label, { exact: true }).fill(text);
const shown = ({ page }, label) => page.getByRole('status', { name: label }).first().innerText();
/** A classmate who edits by a link is named on the same tile. */
const tile = (name) => teacher.page.getByRole('article', { name });
const soon = (read) => expect.poll(read, { timeout: 45_000 });

async function typeName(student, name, origin = onLan(server.url)) {
  await student.page.goto(`${origin}/join/${classCode}`);
  await fill(student, 'Your name', name);
  await student.press('Join');
}

async function join(name) {
  const student = await person();
  await typeName(student, name);
  student.code = await shown(student, 'Your personal code');
  await student.press('I wrote it down. Let’s build');
  await student.page.locator('[data-stage]').waitFor();
  return student;
}

async function shareLink(kind) {
  await ada.press('Share');
  await ada.press(kind === 'edit' ? 'Make an edit link' : 'Make a view link');
  const link = await ada.page.getByRole('textbox', { name: `Link to ${kind}` }).inputValue();
  await ada.page.keyboard.press('Escape');
  return link;
}

describe('one lesson, the whole way', () => {
  test('the teacher makes an account and a class, and starts it', async () => {
    await soon(server.printed).toContain('/setup#');
    teacher = await person();
    await teacher.page.goto(/\S+\/setup#\S+/.exec(server.printed())[0]);
    await fill(teacher, 'Your name', 'Teacher');
    await fill(teacher, 'Email', 'teacher@example.org');
    await fill(teacher, 'Password', PASSWORD);
    await teacher.press('Create account');
    await fill(teacher, 'Class name', '7B');
    await teacher.press('Create class');
    await teacher.page.getByRole('combobox', { name: 'Today’s lesson' }).selectOption('breathing-lamp');
    await teacher.press('Start class');

    classCode = (await shown(teacher, 'Type the class code')).replace(/\s/g, '');
    const address = await shown(teacher, 'Open this address');
    expect(address).toMatch(new RegExp(`^\\d+\\.\\d+\\.\\d+\\.\\d+:${server.port}$`));
    expect(address).not.toMatch(/^127\./);
    await teacher.page.getByRole('img', { name: `QR code for http://${address}/join/${classCode}` }).waitFor();
  });

  test('over the classroom’s plain HTTP, no page asks for a password', async () => {
    const { page } = await person();
    await page.goto(`${onLan(server.url)}/sign-in`);
    await page.getByText('Sign in on the computer that runs Benchroom').waitFor();
    expect(await page.evaluate(() => [isSecureContext, document.querySelector('[type=password]')])).toEqual([
      false,
      null,
    ]);
    await page.context().close();
  });

  test('a student joins by name and wires the LED backwards; she gets a hint and her tile shows it', async () => {
    ada = await join('Ada');
    personalCode = ada.code;
    benchId = new URL(ada.page.url()).pathname.split('/').at(-1);
    adasBench = benchDriver(ada.page);
    await adasBench.build(backwards);
    await ada.press('Why?');
    await ada.page
      .getByText(/backwards|wrong way/)
      .first()
      .waitFor();
    await soon(() => tile('Ada').innerText()).toMatch(/backwards|wrong way/);
  });

  test('an agent looks, points, hints and proposes; she approves and can undo; revoked, it gets nothing', async () => {
    await ada.press('Ask for help');
    await ada.press('Raise my hand');
    await soon(() => tile('Ada').innerText()).toContain('Hand up');
    await teacher.page.getByRole('link', { name: 'Agents' }).click();
    await fill(teacher, 'Agent name', 'Robo');
    await teacher.page.getByRole('checkbox', { name: /Propose changes/ }).check();
    await teacher.press('Make token');
    const token = await teacher.page.getByRole('textbox', { name: 'Token', exact: true }).inputValue();
    await teacher.press('Done');

    const agent = await connectAgent(`${server.url}/mcp`, token);
    const { classes } = await agent.use('list_classes');
    const { builds } = await agent.use('list_stuck_builds', { class_id: classes[0].class_id });
    const { bench_id } = builds[0];
    const { parts } = await agent.use('get_build_context', { bench_id });
    const { findings } = await agent.use('inspect_build', { bench_id });
    expect(findings.map(({ kind }) => kind)).toEqual(['reversed-part']);
    expect((await agent.use('get_bench_history', { bench_id })).history.map(({ kind }) => kind)).toContain('edit');
    // The renderer, its font and the Servo library are files beside the code, which a package can leave out.
    const picture = await agent.callTool({ name: 'render_bench', arguments: { bench_id } });
    expect(picture.content.map(({ type }) => type)).toContain('image');
    const code = '#include <Servo.h>\nServo arm;\nvoid setup() { arm.attach(9); }\nvoid loop() {}\n';
    expect(await agent.use('compile_code', { bench_id, code })).toMatchObject({ compiled: true });
    await ada.page.getByText('Robo is looking at this bench.').waitFor();

    const led = parts.find(({ id }) => id === findings[0].parts[0]);
    await agent.use('point_at', { bench_id, parts: [led.id] });
    await ada.sees('Robo');
    await agent.use('send_hint', { bench_id, text: 'Which leg is the <b>long</b> one?' });
    await ada.sees('Which leg is the <b>long</b> one?');
    await ada.press('Got it');

    const anode = async () => (await adasBench.part('led1')).leads.A;
    const before = await anode();
    await agent.use('attach_lead', { bench_id, part: led.id, pin: 'A', to: 'bb1:15b.g' });
    await ada.button('Approve').waitFor();
    expect(await anode()).toBe(before);
    await ada.press('Approve');
    await soon(anode).toBe('bb1:15b.g');
    await ada.button('Undo').first().click();
    await soon(anode).toBe(before);

    await teacher.press('Revoke Robo');
    await teacher.page.getByText('Robo no longer has access.').waitFor();
    await expect(agent.use('inspect_build', { bench_id })).rejects.toThrow();
    await expect(connectAgent(`${server.url}/mcp`)).rejects.toThrow();
    await teacher.page.getByRole('link', { name: 'Live' }).click();
    await ada.press('Lower my hand');
  });

  test('a classmate opens her link, and both edit the bench and the code live', async () => {
    ben = await join('Ben');
    await ben.page.goto(await shareLink('edit'));
    await ben.page.waitForURL(`**/bench/${benchId}`);
    await benchDriver(ben.page).flip(adasBench.idOf('led1'));
    await soon(async () => (await adasBench.part('led1')).leads).toEqual(elsewhere[0].leads);

    await ada.write(sketch.replace('= 9;', '= 10;'));
    await ben.openPanel('Code');
    await ben.reads(ben.editor(), /= 10;/);
    await ben.editor().press('ControlOrMeta+Home');
    await ben.page.keyboard.type('// Ben was here\n');
    await ada.reads(ada.editor(), /Ben was here/);
  });

  test('a view-only link shows the bench and cannot write, even from a modified client', async () => {
    const cem = await join('Cem');
    await cem.page.goto(await shareLink('view'));
    await cem.sees('View only');
    const modified = new User(server.url);
    for (const { name, value } of await cem.page.context().cookies()) modified.cookies.set(name, value);
    const removal = { op: 'edit', commands: [{ do: 'remove_part', part: 'uno' }] };
    expect(await modified.operate(benchId, removal)).toMatchObject({ refused: 'forbidden' });
    const code = await modified.enter(benchId, 'code');
    code.text().insert(0, 'sneaked in');
    expect(await code.closed).toBe(4403);
    expect((await modified.call('getContent', { benchId })).files['sketch.ino']).not.toContain('sneaked in');
    modified.close();
    await cem.page.context().close();
  });

  test('the test fails while the sketch drives another pin, and passes when the LED really breathes', async () => {
    await ada.press('Run test');
    await ada.sees('Test failed');
    await ada.write(sketch);
    await ada.press('Run test');
    await ada.press('Keep tinkering');
    await soon(() => tile('Ada').innerText()).toContain('Done');
  });

  test('after kill -9, pages reconnect by themselves to every edit, the undo history and the verdict', async () => {
    await adasBench.connect('bb1:2t.a', 'bb1:6t.a');
    await ada.sees('Saved');
    const acknowledged = await adasBench.bench();
    await server.stop('SIGKILL');
    await ada.page.getByText('You are offline').waitFor();
    server = await start(server.port);
    await ada.page.getByText('You are offline').waitFor({ state: 'hidden' });

    await ben.page.reload();
    await soon(() => benchDriver(ben.page).bench()).toEqual(acknowledged);
    await ada.sees('The last test passed, but the bench has changed since.');
    await ada.button('Undo').first().click();
    await soon(async () => (await benchDriver(ben.page).bench()).parts.length).toBe(acknowledged.parts.length - 1);
    await ada.press('Ask for help');
    await ada.press('Raise my hand');
    await soon(() => tile('Ada').innerText()).toContain('Hand up');
  });

  test('the next day, with no cookies and at a new address, students come back by code or by the teacher’s tap', async () => {
    const yesterday = await adasBench.bench();
    await Promise.all(chrome.browser.contexts().map((context) => context.close()));
    expect(await server.stop()).toEqual([0, null]);
    server = await start();
    expect(server.printed()).not.toContain('/setup#');
    const origin = server.url.replace('127.0.0.1', 'tomorrow.test');

    ada = await person();
    await typeName(ada, 'ADA', origin);
    await ada.press('That’s me');
    await fill(ada, 'Personal code', personalCode);
    await ada.press('Go to my bench');
    await ada.page.waitForURL(`**/bench/${benchId}`);
    await soon(() => benchDriver(ada.page).bench()).toEqual(yesterday);

    teacher = await person();
    await teacher.page.goto(`${server.url}/sign-in`);
    await fill(teacher, 'Email', 'teacher@example.org');
    await fill(teacher, 'Password', PASSWORD);
    await teacher.press('Sign in');
    await teacher.page.getByRole('link', { name: /7B/ }).click();
    ben = await person();
    await typeName(ben, 'Ben', origin);
    await ben.press('That’s me');
    await ben.press('Ask my teacher');
    await teacher.page.getByText(await shown(ben, 'Your number'), { exact: true }).waitFor();
    await teacher.press('Let Ben in');
    await ben.press('I wrote it down. Let’s build');
    await ben.page.locator('[data-stage]').waitFor();
    const names = await teacher.page.getByRole('article').getByRole('heading').allInnerTexts();
    expect(names.flatMap((name) => name.split(' & '))).toEqual(['Ada', 'Ben', 'Cem']);
  });
});
