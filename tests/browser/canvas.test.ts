import { expect, test } from 'vitest';
import { lessonData, share, useClassroom, violations } from './support';
import { benchDriver } from './support/bench-driver';
import { fingersOf, mouseOf, pressByKeys, tabTo } from './support/bench/hands';
import { cameraOf, stillCamera } from './support/bench/view';

const room = useClassroom();

const PHONE = { hasTouch: true, isMobile: true, viewport: { width: 390, height: 844 }, colorScheme: 'dark' };
const place = (part, type, leads, attrs) => ({ do: 'place_part', part, type, leads, attrs });
const LED = place('led', 'wokwi-led', { C: 'bb1:9b.f', A: 'bb1:10b.f' });
const WIRE = place('w', 'jumper', { 1: 'uno:9', 2: 'bb1:10b.j' });

/** A student's page on the first chapter with code, which starts with an Uno and a breadboard. */
async function openBench(commands, options = {}) {
  const klass = await room.school.addClass({ hintLevel: 3 });
  const student = await klass.addStudent();
  const { benchId } = student;
  if (commands.length > 0) await student.edit(benchId, ...commands);
  const page = await room.chrome.open(student, `/bench/${benchId}`, options);
  await page.locator('[data-world] wokwi-arduino-uno').waitFor();
  const bench = benchDriver(page, options.hasTouch ? 'touch' : 'mouse');
  const mouse = mouseOf(page);
  return {
    klass,
    student,
    page,
    bench,
    mouse,
    button: (name) => page.getByRole('button', { name, exact: true }),
    /** The parts of a type as the server holds them. */
    saved: async (type) =>
      (await student.call('getContent', { benchId })).bench.parts.filter((part) => part.type === type),
    async drag(from, to) {
      await mouse.down(await bench.position(from));
      await mouse.move(await bench.position(to));
      await mouse.up();
    },
  };
}

const leadsOf = (parts) => parts.map((part) => part.leads);

test('a mouse seats, bends, moves, turns, copies and removes parts, and draws and replugs wires', async () => {
  const { page, bench, mouse, drag, saved, button } = await openBench([]);
  const expectLed = async (A, C) => expect((await bench.part('led')).leads).toEqual({ A: `bb1:${A}`, C: `bb1:${C}` });

  await bench.build([LED]);
  await drag('led:A', 'bb1:12b.f');
  await expectLed('12b.f', '9b.f');
  await drag('bb1:10t.e', 'bb1:15t.e');
  await expectLed('17b.f', '14b.f');
  await button('Turn round').click();
  await expectLed('14b.f', '17b.f');

  const wire = await bench.connect('uno:GND.1', 'bb1:17b.j');
  await drag('bb1:17b.j', 'bb1:17b.i');
  expect(await bench.part(wire)).toMatchObject({ leads: { 2: 'bb1:17b.i' }, attrs: { color: 'black' } });

  await mouse.move(await bench.position('bb1:17b.g'));
  expect(await page.locator('[data-hole-name]').innerText()).toMatch(
    /^Hole g17\nJoined to: pin GND, short leg \(−\) of the red LED$/,
  );
  // Five holes, a leg, two wire ends and the three GND pins.
  expect(await page.locator('[data-lit]').getAttribute('data-lit')).toBe('11');

  await mouse.tap(await bench.position('uno:9'));
  await mouse.tap(await bench.position('bb1:14b.j'));
  await button('purple').click();
  await expect.poll(async () => (await saved('jumper')).map(({ attrs }) => attrs.color)).toEqual(['black', 'purple']);

  await bench.build([place('r', 'wokwi-resistor', { 1: 'bb1:2t.a', 2: 'bb1:8t.a' })]);
  await page.getByRole('combobox', { name: 'Resistance' }).selectOption({ label: '4.7 kΩ' });
  await button('Copy').click();
  await mouse.tap(await bench.position('bb1:22t.b'));
  await button('Rotate').click();
  await bench.remove('r');
  await expect
    .poll(() => saved('wokwi-resistor'))
    .toMatchObject([{ attrs: { value: '4700' }, rotate: 90, leads: { 1: 'bb1:22t.b', 2: 'bb1:22b.f' } }]);
  expect(leadsOf(await saved('wokwi-led'))).toEqual([{ A: 'bb1:14b.f', C: 'bb1:17b.f' }]);
});

test('what is carried stays under the pointer while the view moves, and a drop that does not fit changes nothing', async () => {
  const { page, bench, mouse, drag } = await openBench([LED, WIRE]);
  const before = await bench.bench();
  const stage = await page.locator('[data-stage]').boundingBox();
  const edge = { x: stage.x + stage.width - 6, y: stage.y + stage.height / 2 };
  const start = await cameraOf(page);

  await mouse.down(await bench.position('w:2'));
  await mouse.move({ ...edge, x: edge.x - 60 });
  await page.mouse.wheel(0, -120);
  await expect.poll(async () => (await cameraOf(page)).zoom).toBeGreaterThan(start.zoom);
  const zoomed = await cameraOf(page);
  await mouse.move(edge);
  await expect.poll(async () => (await cameraOf(page)).x).toBeLessThan(zoomed.x - 40);
  const rest = { ...edge, x: edge.x - 60 };
  await mouse.move(rest);
  await stillCamera(page);
  expect(await bench.position('w:2')).toEqual({ x: expect.closeTo(rest.x, 0), y: expect.closeTo(rest.y, 0) });
  await page.keyboard.press('Escape');
  await mouse.up();

  await page.keyboard.press('0');
  await stillCamera(page);
  await drag('bb1:20b.j', 'uno:9');
  await page.getByText('Something is already plugged in there').first().waitFor();
  expect(await bench.bench()).toEqual(before);
});

test('fingers pinch, pan, ask what a hole is joined to and build without dragging', async () => {
  const { page, bench, saved, button } = await openBench([LED], PHONE);
  const touch = fingersOf(page);
  const tap = async (terminal) => {
    const { x, y } = await bench.position(terminal);
    await page.touchscreen.tap(x, y);
  };

  const { x, y } = await bench.position('bb1:12b.h');
  const start = await cameraOf(page);
  await touch('touchStart', { x: x - 30, y }, { x: x + 30, y });
  await touch('touchMove', { x: x - 60, y: y + 20 }, { x: x + 60, y: y + 20 });
  await touch('touchEnd');
  expect((await stillCamera(page)).zoom).toBeCloseTo(2 * start.zoom, 1);
  expect(await bench.position('bb1:12b.h')).toEqual({ x: expect.closeTo(x, -1), y: expect.closeTo(y + 20, -1) });

  await tap('bb1:10b.h');
  expect(await page.locator('[data-hole-name]').innerText()).toContain('long leg (+) of the red LED');
  await button('Start a wire here').tap();
  await tap('bb1:14b.h');
  await page.getByRole('button', { name: /^220 Ω resistor/ }).tap();
  await tap('bb1:14b.f');

  await expect.poll(async () => leadsOf(await saved('wokwi-resistor'))).toEqual([{ 1: 'bb1:14b.f', 2: 'bb1:20b.f' }]);
  expect(leadsOf(await saved('jumper'))).toEqual([{ 1: 'bb1:10b.h', 2: 'bb1:14b.h' }]);
  expect(await violations(page)).toEqual([]);
});

test('keys alone work the picture, and the list says the same in words', async () => {
  const { page, bench, button, saved } = await openBench([LED, WIRE]);
  const keys = async (...names) => {
    for (const name of names) await page.keyboard.press(name);
  };
  const heard = (text) => page.getByRole('status').filter({ hasText: text }).waitFor({ state: 'attached' });

  await tabTo(page.getByRole('application', { name: 'Workbench' }));
  await keys('n', 'n', 'n');
  await heard('Red LED. Long leg (+): hole f10. Short leg (−): hole f9');
  await keys('ArrowDown', 'ArrowRight', 'f');
  await heard('turned the red LED round');
  expect((await bench.part('led')).leads).toEqual({ A: 'bb1:10b.g', C: 'bb1:11b.g' });

  await pressByKeys(button('More'));
  await pressByKeys(button('Move the short leg (−)'));
  await keys('ArrowRight', 'ArrowRight');
  await heard('hole g13');
  await keys('Enter', 'd', 'Shift+ArrowRight', 'Shift+ArrowRight', 'Enter');
  await expect.poll(() => saved('wokwi-led')).toHaveLength(2);
  await keys('Delete');

  await pressByKeys(button('Connections'));
  const entry = await page.locator('[data-entry="led"]').innerText();
  expect(entry).toContain('Long leg (+): hole g10. Joined to: pin D9.');
  expect(entry).toContain('Short leg (−): hole g13. Joined to nothing else.');
  expect(await page.locator('[data-entry]').count()).toBe(4);
  expect(await violations(page)).toEqual([]);

  await pressByKeys(button('Add a wire'));
  await pressByKeys(button('Add'));
  await page.getByRole('alert').filter({ hasText: 'Choose a place for both ends' }).waitFor();
  expect(await violations(page)).toEqual([]);
});

test('a fault is marked, and a partner and an agent are seen at work, on a bench that a viewer cannot change', async () => {
  const { klass, student, page, bench, mouse, button } = await openBench(lessonData().commands);
  const viewer = await klass.addStudent('Bora');
  await share(student, 'viewer', viewer);
  const watching = await room.chrome.open(viewer, `/bench/${student.benchId}`);
  await watching.locator('[data-world] wokwi-led').waitFor();

  await mouse.down(await bench.position('bb1:13b.h'));
  await mouse.move(await bench.position('bb1:20t.b'));
  await watching.locator('[data-cursor]').getByText('Ada').waitFor();
  await expect.poll(() => watching.locator('[data-world] wokwi-resistor').count()).toBe(2);
  await page.keyboard.press('Escape');
  await mouse.up();

  await bench.flip('led1');
  await page.getByRole('button', { name: /^Problem 1: / }).waitFor();
  const agent = await klass.addAgent();
  await agent.use('point_at', { bench_id: student.benchId, parts: ['led1'] });
  await page.locator('[data-ring]', { hasText: 'Robo' }).waitFor();
  await agent.use('attach_lead', { bench_id: student.benchId, part: 'signal1', pin: '2', to: 'bb1:16b.i' });
  await page.locator('[data-ghost="1"]').waitFor({ state: 'attached' });
  expect(await violations(page)).toEqual([]);

  const { zoom } = await cameraOf(page);
  await button('Show me').first().click();
  await expect.poll(async () => (await cameraOf(page)).zoom).toBeGreaterThan(zoom);

  const seen = benchDriver(watching);
  const before = await seen.bench();
  const hand = mouseOf(watching);
  await hand.down(await seen.position('bb1:13b.h'));
  await hand.move(await seen.position('bb1:20t.b'));
  expect(await seen.bench()).toEqual(before);
  expect(await watching.locator('[data-stock]').count()).toBe(0);
});

test('a running circuit answers to a press on its button and a turn of its knob, and can be rewired', async () => {
  const { page, bench, mouse, button } = await openBench([
    LED,
    place('r', 'wokwi-resistor', { 1: 'bb1:3b.h', 2: 'bb1:9b.h' }, { value: '220' }),
    place('btn', 'wokwi-pushbutton', {
      '1.l': 'bb1:20t.a',
      '2.l': 'bb1:20t.c',
      '1.r': 'bb1:27t.a',
      '2.r': 'bb1:27t.c',
    }),
    { ...place('pot', 'wokwi-potentiometer'), x: 350, y: 60 },
    place('w1', 'jumper', { 1: 'uno:GND.1', 2: 'bb1:3b.j' }),
  ]);
  await button('Run').click();
  const slider = page.getByRole('slider').first();
  await slider.waitFor();
  const glow = page.locator('[data-world] [data-glow]');
  const on = async (id, x, y) => {
    const part = await bench.part(id);
    return (await stillCamera(page)).toPage({ x: part.x + x, y: part.y + y });
  };

  await bench.connect('uno:5V', 'pot:VCC');
  await bench.connect('pot:SIG', 'bb1:10b.j');
  await mouse.down(await on('pot', 38, 15));
  await mouse.move(await on('pot', 45, 50));
  await mouse.up();
  await expect.poll(() => slider.inputValue()).toBe('100');
  await glow.waitFor();

  await mouse.down(await on('btn', 33, 23));
  const isPressed = () => page.locator('[data-world] wokwi-pushbutton').evaluate((element) => element.pressed);
  expect(await isPressed()).toBe(true);
  await mouse.up();
  expect(await isPressed()).toBe(false);
});
