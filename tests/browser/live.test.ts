import { expect, onTestFinished, test } from 'vitest';
import { lessonData, openSchool, useClassroom, violations } from './support';
import { benchDriver } from './support/bench-driver';
import { seatStudent } from './support/workbench';

const room = useClassroom();

const glow = (page) =>
  page.locator('[data-part*="wokwi-led"] [data-glow]').evaluateAll(([led]) => Number(led?.style.opacity ?? 0));
/** Runs in the page, which gives its worker an order only once it has shown the frame that was on its way. */
const nextOrder = () =>
  new Promise((given) => {
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (order) {
      given(postMessage.call(this, order));
    };
  });
const serialOf = (page) => page.getByRole('log', { name: 'What the board prints' });

test('a chapter with no code lights its LED on a server with no compiler, and follows rewiring while it runs', async () => {
  const { commands } = lessonData('first-light');
  const school = await openSchool({ toolchain: { discover: false, cacheFolder: undefined } });
  onTestFinished(() => school.close());
  const seat = await seatStudent({ ...room, school }, { lessonId: 'first-light', commands });
  const { page, press, openPanel, reads, sees, student, ids } = seat;
  expect(await glow(page)).toBe(0);
  await press('Run');
  await expect.poll(() => glow(page)).toBeGreaterThan(0.5);

  await openPanel('Monitor');
  const probe = page.getByRole('tabpanel', { name: 'Probe' });
  await probe.getByRole('combobox').selectOption('led1');
  await reads(probe.getByRole('listitem'), /Current\s+1[34](\.\d+)? mA/);
  await press('Pick');
  const { x, y } = await benchDriver(page).position('uno:3.3V');
  await page.mouse.click(x, y);
  await reads(probe.getByRole('listitem'), /Voltage\s+3\.3 V/);

  await benchDriver(page).flip('led1');
  await expect.poll(() => glow(page)).toBe(0);
  await press('Undo');
  await expect.poll(() => glow(page)).toBeGreaterThan(0.5);
  expect(await violations(page)).toEqual([]);
  await press('Stop');
  await expect.poll(() => glow(page)).toBe(0);

  const { compiler } = await student.call('getBench', ids);
  await press('Skip this chapter');
  await sees('The server has no compiler');
  await sees(compiler.detail);
});

test('the lamp breathes on its firmware, holds still while paused, and offers to run changed code', async () => {
  const { commands, sketch } = lessonData();
  const { page, press, sees, write } = await seatStudent(room, { commands, sketch });
  await press('Run');
  await expect.poll(() => glow(page), { timeout: 45_000 }).toBeGreaterThan(0.7);
  await expect.poll(() => glow(page)).toBeLessThan(0.4);

  await press('Pause');
  await sees('Paused');
  await page.evaluate(nextOrder);
  const held = await glow(page);
  await page.waitForTimeout(400);
  expect(await glow(page)).toBe(held);

  await write('void setup() { Serial.begin(9600); Serial.println("new"); } void loop() {}');
  await press('Run new code');
  await serialOf(page).getByText('new', { exact: true }).waitFor();
  expect(await glow(page)).toBe(0);
});

test('sliders and buttons reach the firmware, whose numbers are plotted and whose notes sound', async () => {
  const place = (part, type, leads) => ({ do: 'place_part', part, type, leads });
  const { page, press, openPanel, reads, group, sees } = await seatStudent(room, {
    commands: [
      place('pot', 'wokwi-potentiometer', { GND: 'uno:GND.1', VCC: 'uno:5V', SIG: 'uno:A0' }),
      place('btn', 'wokwi-pushbutton', { '1.l': 'uno:2', '2.l': 'uno:GND.2' }),
      place('bz', 'wokwi-buzzer', { 1: 'uno:GND.3', 2: 'uno:8' }),
    ],
    sketch: `void setup() { Serial.begin(9600); pinMode(2, INPUT_PULLUP); }
      void loop() {
        if (!digitalRead(2)) tone(8, 440);
        Serial.print("knob:"); Serial.println(analogRead(A0)); delay(20);
      }`,
  });
  await page.evaluate(() => {
    const { connect } = GainNode.prototype;
    GainNode.prototype.connect = function (destination) {
      window.heard = connect.call(this, new AnalyserNode(this.context));
      return connect.call(this, destination);
    };
  });
  const loudness = () =>
    page.evaluate(() => {
      const wave = new Float32Array(2048);
      window.heard?.getFloatTimeDomainData(wave);
      return Math.max(...wave);
    });

  await press('Run');
  await page.getByRole('slider', { name: 'Position' }).fill('100');
  await openPanel('Monitor');
  await reads(serialOf(page), /knob:102\d/);
  await page.getByRole('tab', { name: 'Plotter' }).click();
  await page.getByRole('slider', { name: 'Position' }).fill('50');
  await reads(page.getByRole('tabpanel', { name: 'Plotter' }), /knob\s+51\d/);

  expect(await loudness()).toBe(0);
  await press('Press and hold');
  await expect.poll(loudness).toBeGreaterThan(0.005);
  const muteClass = (muted) => group.teacher.call('updateClass', { classId: group.classId, muted });
  await muteClass(true);
  await sees('Your teacher has muted buzzers');
  await expect.poll(loudness).toBeLessThan(0.0001);
  await muteClass(false);
  await expect.poll(loudness).toBeGreaterThan(0.005);
  await press('Mute the buzzer');
  await expect.poll(loudness).toBeLessThan(0.0001);
});

test('serial text survives being split between frames, goes both ways, and a tight loop leaves the page usable', async () => {
  const { page, press, reads, button } = await seatStudent(room, {
    lessonId: null,
    sketch: `void setup() {
        Serial.begin(2000000);
        for (const char *byte = "ığ🌱\\n"; *byte; byte++) { Serial.write(*byte); delay(120); }
      }
      long count;
      void loop() {
        int typed = Serial.read();
        while (typed == '!') { Serial.print("şey "); Serial.println(count++); }
        if (typed >= 0) Serial.write(typed);
      }`,
  });
  const send = async (text) => {
    await page.getByRole('textbox', { name: 'Message to the board' }).fill(text);
    await press('Send');
  };
  await press('Run');
  await reads(serialOf(page), /^ığ🌱\s*$/);
  await send('çöp <b>');
  await reads(serialOf(page), /^ığ🌱\nçöp <b>\s*$/);

  await send('!');
  await reads(serialOf(page), /şey \d{4,}\n/);
  await press('Stop');
  await button('Run').waitFor();
  const lines = (await serialOf(page).innerText()).split('\n').slice(0, -1);
  const first = Number(lines[0].slice(4));
  expect(lines).toEqual(Array.from({ length: 299 }, (_, index) => `şey ${first + index}`));
});
