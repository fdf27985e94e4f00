import { benchOf } from '@benchroom/circuit';
import { expect, test } from 'vitest';
import { checkFirmware, checkWiring, runFirmware } from './check';
import { benchFrom, lamp } from './testing/benches';
import { compile, sketch } from './testing/judging';

const STEADY = sketch('ACSR |= _BV(ACD); pinMode(9, OUTPUT); digitalWrite(9, HIGH);');

test('a sound build passes only once its firmware has run', async () => {
  const bench = benchFrom(lamp(9));
  expect(checkWiring(bench)).toMatchObject({ findings: [], passed: false });
  expect(checkFirmware({ bench, ...(await compile(STEADY)) })).toMatchObject({ passed: true, timedOut: false });
});

test('running out of real time is told apart from failing', async () => {
  const judgement = checkFirmware({ bench: benchFrom(lamp(9)), ...(await compile(STEADY)), realMs: 0 });
  expect(judgement).toMatchObject({ findings: [], passed: false, timedOut: true });
});

test('a sketch that never leaves setup is judged all the same', async () => {
  const stuck = await compile(sketch('pinMode(8, OUTPUT); digitalWrite(8, HIGH); while (true) delay(1000);'));
  expect(checkFirmware({ bench: benchFrom(lamp(9)), ...stuck })).toMatchObject({
    findings: [{ kind: 'wrong-pin' }],
    timedOut: false,
  });
});

test('the wiring is judged even when the sketch does not build', async () => {
  const { findings } = checkFirmware({ bench: benchFrom('uno:9~led1:A led1:C~uno:GND.1'), ...(await compile('oops')) });
  expect(findings.map(({ kind }) => kind)).toEqual(['compile-error', 'overcurrent']);
});

test.each([
  ['comparator', 'if (ACSR & _BV(ACO)) pinMode(9, OUTPUT);'],
  ['spi_slave', 'SPCR = _BV(SPE);'],
  ['twi_slave', 'TWAR = 8 << 1; TWCR = _BV(TWEN) | _BV(TWEA);'],
])('a sketch that needs the %s is told so, and neither fails nor passes', async (gap, setup) => {
  const compiled = await compile(sketch(`${setup} digitalWrite(9, HIGH);`));
  expect(checkFirmware({ bench: benchFrom(lamp(9)), ...compiled })).toMatchObject({
    findings: [{ severity: 'info', message: { id: 'not-emulated', values: { gap } } }],
    passed: false,
  });
  expect(runFirmware({ bench: benchFrom('uno'), ...compiled, ms: 5 }).notes).toHaveLength(1);
});

test('a build that cannot be watched is told so, and gets no finding from its run', async () => {
  const { files, build } = await compile(STEADY);
  const { findings } = checkFirmware({ bench: benchFrom(lamp(8)), files, build: { ...build, merged: true } });
  expect(findings).toMatchObject([{ severity: 'info', message: { id: 'only-just-fits' } }]);
});

test('unknown parts are named, and an empty bench has nothing wrong', () => {
  expect(checkWiring(benchFrom('esp chip1 chip2')).unsupported).toEqual(['board-esp32-devkit-c-v4', 'wokwi-74hc595']);
  expect(checkWiring(benchOf([])).findings).toEqual([]);
});

test('a run returns what was printed, as UTF-8', async () => {
  const { files, build } = await compile(sketch('Serial.begin(115200); Serial.print("ışık");'));
  expect(runFirmware({ bench: benchFrom('uno'), files, build, ms: 20 })).toEqual({ serial: 'ışık', notes: [] });
});
