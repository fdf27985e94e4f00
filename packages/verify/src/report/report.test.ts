import { buildBench } from '@benchroom/circuit';
import { reportSchema } from '@benchroom/protocol';
import { LOCALES } from '@benchroom/words';
import { expect, test } from 'vitest';
import { checkFirmware, checkWiring } from '../check';
import { benchFrom, lamp } from '../testing/benches';
import { compile, sketch } from '../testing/judging';
import { describe } from './describe';
import { trimReport } from './trim';

const REVERSED = 'uno:9~r1:1 r1:2~bb1:5t.a led1:C@bb1:5t.c led1:A@bb1:6t.c bb1:6t.a~uno:GND.1';
const reportOn = (bench, locale = 'en') => describe(checkWiring(bench), bench, locale);

test('a finding has three levels, with the measured value in the second', () => {
  const bench = benchFrom(`${lamp(9)} r1.value=220k`);
  expect(reportOn(bench).findings).toMatchObject([
    {
      where: 'Look at the red LED and what it is joined to.',
      why: expect.stringMatching(/220 kΩ resistor lets only 16\.\d µA/),
      move: expect.stringMatching(/to 220 Ω/),
    },
  ]);
  expect(reportOn(bench, 'tr').findings[0].why).toMatch(/yalnızca 16,\d µA geçiriyor/);
});

test.each(LOCALES)('a judgement survives JSON, and its report fits the protocol (%s)', (locale) => {
  const bench = benchFrom(REVERSED);
  const report = describe(JSON.parse(JSON.stringify(checkWiring(bench))), bench, locale);
  expect(reportSchema.parse(report)).toEqual(reportOn(bench, locale));
});

test('the first level reads the same whatever is wrong with a part', () => {
  const faults = [REVERSED, 'uno:9~led1:A led1:C~uno:GND.1', 'uno:9~r1:1 r1:2~led1:A'];
  expect(new Set(faults.map((wiring) => reportOn(benchFrom(wiring)).findings[0].where)).size).toBe(1);
});

test('a short is named at the first level', () => {
  expect(trimReport(reportOn(benchFrom('uno:5V~uno:GND.1')), 1).findings[0].where).toMatch(/short circuit.*unplug/);
});

test('a key stays while the cause does, in any language, and differs between findings', () => {
  const keysOf = (bench, locale) => reportOn(bench, locale).findings.map(({ key }) => key);
  const bench = benchFrom(`${REVERSED} uno:8~led2:A led2:C~uno:GND.2`);
  const edited = buildBench([{ do: 'set_attrs', part: 'r1', attrs: { value: '330' } }], bench);
  expect(new Set(keysOf(bench)).size).toBe(2);
  expect(keysOf(edited, 'tr')).toEqual(keysOf(bench));
});

test('each hint level keeps the next one’s secrets', async () => {
  const bench = benchFrom(lamp(8));
  const code = sketch('pinMode(9, OUTPUT); digitalWrite(9, HIGH);');
  const report = describe(checkFirmware({ bench, ...(await compile(code)) }), bench, 'en');
  const [first, second, third] = [1, 2, 3].map((level) => trimReport(report, level).findings[0]);

  expect(third).toMatchObject({ move: expect.stringContaining('D9'), mend: [{ to: 'uno:9' }] });
  expect(second.why).toContain('D8');
  expect(JSON.stringify(second)).not.toMatch(/D9|uno:9|"move"|"mend"/);
  expect(JSON.stringify(first)).not.toMatch(/D[89]|uno:|"title"|"why"|"move"|"mend"/);
});
