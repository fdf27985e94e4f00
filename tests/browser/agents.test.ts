import { once } from 'node:events';
import { createServer } from 'node:http';
import { expect, onTestFinished, test } from 'vitest';
import { connectAgent, lessonData, useClassroom, violations } from './support';
import { seatStudent, workbenchOf } from './support/workbench';

const room = useClassroom({}, ['--enable-features=WebMCP']);
const soon = (read) => expect.poll(read, { timeout: 45_000 });

test('a teacher lets an agent in; the student consents, sees it and pauses it; the teacher reads the log and revokes', async () => {
  const ada = await seatStudent(room);
  const { teacher, classId } = ada.group;
  const at = { bench_id: ada.ids.benchId };
  const page = await room.chrome.open(teacher, `/teach/${classId}/agents`, { permissions: ['clipboard-read'] });
  const { press, sees } = workbenchOf(page);
  await page.getByLabel('Ask each student first').check();
  await page.getByLabel('Agent name').fill('Robo');
  await page.getByLabel('Where it may go').selectOption({ label: 'One bench' });
  await page.getByLabel('Send hints').uncheck();
  await press('Make token');
  await page.getByRole('dialog').getByRole('button', { name: 'Copy' }).last().click();
  expect(await violations(page)).toEqual([]);
  const { url, headers } = JSON.parse(await page.evaluate(() => navigator.clipboard.readText())).mcpServers.benchroom;
  await press('Done');

  const agent = await connectAgent(url, headers.Authorization.replace('Bearer ', ''));
  expect(await agent.use('list_classes')).toMatchObject({ scopes: ['read'], only_bench_id: at.bench_id });
  expect(await agent.use('read_code', at)).toMatchObject({ refused: 'consent_needed' });
  await agent.use('request_access', { ...at, reason: 'I can help with the LED.' });
  await ada.sees('I can help with the LED.');
  expect(await violations(ada.page)).toEqual([]);
  await ada.press('Yes, it may look');
  await soon(() => agent.use('request_access', at)).toMatchObject({ status: 'granted' });
  expect(await agent.use('read_code', at)).toHaveProperty('code');

  await ada.press('Robo is here');
  await ada.sees('Robo may look at this bench.');
  expect(await violations(ada.page)).toEqual([]);
  await ada.press('Pause AI helpers');
  await ada.button('AI paused').waitFor();
  expect(await agent.use('read_code', at)).toMatchObject({ refused: 'agents_paused' });

  // On a classroom's plain HTTP the browser has no WebMCP, and the page asks for nothing of it.
  const fetched = await ada.page.evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name));
  expect([
    fetched.some((name) => name.includes('/api/benches/')),
    fetched.some((name) => name.endsWith('/tools')),
  ]).toEqual([true, false]);

  await page.reload();
  await soon(() => page.getByRole('row').nth(1).innerText()).toMatch(
    /Robo\s+Ada\s+Student 1.*read_code\s+Refused\s+agents_paused/s,
  );
  expect(await violations(page)).toEqual([]);
  await press('Revoke Robo');
  await sees('No agent has been let in');
  await expect(agent.use('list_classes')).rejects.toThrow();
});

test('an app sends the teacher to sign in and choose, and gets them back with a code', async () => {
  const { teacher, classId } = await room.school.addClass({
    teacher: await room.school.addTeacher(),
    name: 'Robotics',
  });
  await room.school.addClass({ teacher, name: 'Physics' });
  const app = createServer((_request, response) => response.end('Back in the app')).listen(0, '127.0.0.1');
  onTestFinished(() => app.close().closeAllConnections());
  await once(app, 'listening');
  const redirect_uri = `http://127.0.0.1:${app.address().port}/callback`;
  const body = JSON.stringify({ client_name: 'Desk app', redirect_uris: [redirect_uri] });
  const { client_id } = await (await fetch(`${room.school.url}/api/oauth/register`, { method: 'POST', body })).json();
  const pkce = { code_challenge: 'c'.repeat(43), code_challenge_method: 'S256' };
  const query = new URLSearchParams({ client_id, redirect_uri, response_type: 'code', state: 'a&b', ...pkce });

  const page = await room.chrome.newPage();
  const { press, sees } = workbenchOf(page);
  await page.goto(`${room.school.url}/authorize?${query}`);
  await page.getByLabel('Email').fill(teacher.account.email);
  await page.getByLabel('Password').fill(teacher.account.password);
  await press('Sign in');
  await sees('Let Desk app in?');
  await press('Let it in');
  await sees('Choose at least one class.');
  await page.getByLabel('Robotics').check();
  await page.getByLabel('Propose changes').check();
  expect(await violations(page)).toEqual([]);
  await press('Let it in');
  await sees('Back in the app');

  const back = Object.fromEntries(new URL(page.url()).searchParams);
  expect(back).toEqual({ code: expect.any(String), state: 'a&b', iss: room.school.url });
  expect((await teacher.call('listGrants', { classId })).grants).toMatchObject([
    { name: 'Desk app', oauth: true, scopes: ['read', 'hint', 'propose'], otherClasses: [] },
  ]);
});

test('the browser’s own agent gets each page’s tools, and works through the same approvals', async () => {
  const { teacher, classId, addStudent } = await room.school.addClass();
  const ada = await addStudent('Ada');
  const { benchId } = ada;
  await ada.edit(benchId, ...lessonData().commands, { do: 'attach_lead', part: 'led1', pin: 'A', to: null });
  const page = await room.chrome.open({ ...ada, url: ada.url.replace('127.0.0.1', 'localhost') }, '/learn');
  const { press, sees } = workbenchOf(page);
  const names = async (on = page) => (await on.webmcp.tools()).map(({ name }) => name).sort();
  const use = (name, input = {}) => page.webmcp.callTool(name, input);

  await sees('Browser agent connected');
  expect(await names()).toEqual(['find_projects', 'get_project_requirements', 'open_project', 'start_project']);
  expect(await use('start_project', { project_id: 'breathing-lamp' })).toMatchObject({ bench_id: benchId });
  await soon(names).toContain('inspect_build');
  expect((await names()).filter((name) => ['send_hint', 'list_stuck_builds', 'draft_lesson'].includes(name))).toEqual(
    [],
  );

  await page.setViewportSize({ width: 420, height: 720 });
  const context = await use('get_build_context');
  expect([context.student, context.content]).toEqual(['Student 1', undefined]);
  expect(await use('attach_lead', { part: 7 })).toMatchObject({ refused: 'invalid_input' });
  expect((await use('render_bench')).images[0]).toMatch(/^data:image\/png;base64,/);
  const fixing = use('attach_lead', { part: 'led1', pin: 'A', to: 'bb1:10b.f', wait_seconds: 30 });
  await page.getByRole('button', { name: 'Approve', exact: true }).waitFor();
  await press('Approve');
  expect(await fixing).toMatchObject({ status: 'approved' });
  expect((await page.locator('[data-stage]').boundingBox()).height).toBeGreaterThan(200);
  expect(await violations(page)).toEqual([]);

  const described = async () => (await page.webmcp.tools()).find(({ name }) => name === 'read_code')?.description;
  await page.getByRole('banner').getByRole('button').last().click();
  await page.getByText('Türkçe').click();
  await soon(described).toMatch(/[ıışğ]/);

  const { bench_id } = await use('start_project', { project_id: 'traffic-light' });
  await page.waitForURL(`**/bench/${bench_id}`);
  await soon(() => use('get_build_context').then(JSON.stringify, String)).toContain('traffic-light');
  await teacher.call('updateClass', { classId, agents: false });
  await soon(names).toEqual([]);
  expect(await page.getByText('Tarayıcı ajanı bağlı').count()).toBe(0);
  await teacher.call('updateClass', { classId, agents: true });

  await ada.call('askForHelp', { benchId: bench_id });
  const dashboard = await room.chrome.open(teacher, `/teach/${classId}`);
  await soon(() => names(dashboard)).toContain('send_hint');
  expect(await dashboard.webmcp.callTool('list_stuck_builds', {})).toMatchObject({
    builds: [{ bench_id, student: 'Student 1' }],
  });
  await dashboard.getByRole('link', { name: 'Lessons', exact: true }).click();
  await soon(() => names(dashboard)).toContain('draft_lesson');
  expect(await names(dashboard)).not.toContain('send_hint');
  const { example: lesson } = await dashboard.webmcp.callTool('get_lesson_format', {});
  const unsolved = { lesson: { ...lesson, solution: lesson.starter } };
  expect(await dashboard.webmcp.callTool('check_lesson', unsolved)).toMatchObject({ clean: false });
  expect(await dashboard.webmcp.callTool('draft_lesson', { lesson })).toMatchObject({ status: 'draft' });
  await dashboard.getByText(lesson.words.en.title).first().waitFor();
  await dashboard.getByRole('link', { name: 'All classes' }).click();
  await soon(() => names(dashboard)).toEqual([]);
});
