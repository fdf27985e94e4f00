import { afterAll, expect, test } from 'vitest';
import { lessonData, startMockProvider, useClassroom, violations } from './support';
import { seatStudent, workbenchOf } from './support/workbench';

const room = useClassroom();
const mock = await startMockProvider();
afterAll(() => mock.close());

const KEY = 'sk-test-0123456789';
const MARKUP = '<img src="/x" onerror="document.title=1"> [here](http://example.test)';
const { commands, sketch } = lessonData();
const turned = [
  { do: 'attach_lead', part: 'led1', pin: 'A', to: 'bb1:9b.f' },
  { do: 'attach_lead', part: 'led1', pin: 'C', to: 'bb1:10b.f' },
];

/** The real recogniser would go to the browser's maker. */
function standInForSpeech() {
  Object.defineProperty(window, 'isSecureContext', { value: true });
  window.SpeechRecognition = class {
    start = () => setTimeout(() => (this.onresult({ results: [[{ transcript: 'is it right' }]] }), this.onend()));
    abort() {}
  };
  window.spoken = [];
  speechSynthesis.speak = ({ text }) => window.spoken.push(text);
}

test('a teacher sets up the tutor, a student is helped by it, and the teacher reads along', async () => {
  const { group, page, button, press, sees, card, reads } = await seatStudent(room, {
    commands: [...commands, ...turned],
    sketch,
    camera: true,
  });
  await page.evaluate(standInForSpeech);
  expect(await button('Tutor').count()).toBe(0);

  const desk = workbenchOf(await room.chrome.open(group.teacher, `/teach/${group.classId}/tutor`));
  const field = (name) => desk.page.getByLabel(name, { exact: true });
  for (const name of [/^Students can ask/, /^Propose changes/, /^See students’ cameras/])
    await desk.page.getByRole('checkbox', { name }).check();
  await field('Address').fill(`${mock.url}/chat/completions`);
  await field('Model').fill('mock');
  await field('API key').fill(KEY);
  mock.plays({ use: [['ping']] });
  await desk.press('Save and test');
  await desk.sees('Saved. The model answers and calls tools.');
  expect([await field('API key').inputValue(), mock.requests[0].headers.authorization]).toEqual(['', `Bearer ${KEY}`]);

  await press('Tutor');
  const question = page.getByRole('textbox', { name: 'Your question' });
  const log = page.getByRole('log');
  await page.getByText(`go to ${new URL(mock.url).host}`).waitFor();
  expect(await button('Speak your question').count()).toBe(0);
  mock.plays(
    { say: 'Let me look.', use: [['inspect_build']] },
    ({ results }) => ({ use: [['propose_moves', { moves: results[0].findings[0].mend, wait_seconds: 30 }]] }),
    ({ results }) => ({ say: `It was ${results[1].status}. ${MARKUP}` }),
  );
  await question.fill('Why is my LED dark?');
  await question.press('Enter');
  await Promise.all([sees('Let me look.'), card('Tutor suggests a move').waitFor()]);
  await page.setViewportSize({ width: 768, height: 1024 });
  const title = page.getByRole('heading', { level: 1 });
  await expect.poll(() => title.evaluate((heading) => heading.scrollWidth - heading.clientWidth)).toBe(0);
  await page.setViewportSize({ width: 1366, height: 768 });
  await press('Approve');
  await sees(`It was approved. ${MARKUP}`);
  expect(await log.locator('img, a').count()).toBe(0);

  mock.plays({ say: 'A resistor is', until: new Promise(() => {}) }, { say: 'It limits the current.' });
  await question.fill('What is a resistor?');
  await press('Send');
  await sees('A resistor is');
  await press('Stop answer');
  await Promise.all([sees('Stopped.'), mock.requests[0].closed]);
  await press('Ask again');
  await sees('It limits the current.');

  await page.route('**/tutor', (route) => route.abort(), { times: 1 });
  await question.fill('And now,');
  await press('Send');
  await page.getByRole('region', { name: 'Tutor' }).getByRole('status').waitFor();
  expect(await question.inputValue()).toBe('And now,');

  await desk.page.getByRole('checkbox', { name: /^Students can speak/ }).check();
  await desk.press('Save');
  await press('Read answers aloud');
  await press('Speak your question');
  await expect.poll(() => question.inputValue()).toBe('And now, is it right');
  mock.plays({ say: 'Yes. Run the `test`.' });
  await press('Send');
  await expect.poll(() => page.evaluate(() => window.spoken), { timeout: 45_000 }).toEqual(['Yes.', 'Run the test.']);

  await press('Show my desk');
  const photo = { name: 'desk.png', mimeType: 'image/png', buffer: await button('Guide').screenshot() };
  await page.getByRole('region', { name: 'Camera' }).locator('input[type=file]').setInputFiles(photo);
  await press('Send this photo');
  mock.plays({ use: [['look_at_bench']] }, ({ pictures }) => ({ say: `I compared ${pictures} pictures.` }));
  await press('Ask it to look');
  await sees('I compared 2 pictures.');
  expect(await violations(page)).toEqual([]);

  await desk.page.reload();
  await desk.press('Read Ada’s conversation');
  await reads(
    desk.page.getByRole('dialog'),
    /Why is my LED dark\?[^]*It was approved\. <img[^]*Stopped\.[^]*look_at_bench/,
  );
  expect(await violations(desk.page)).toEqual([]);
});
