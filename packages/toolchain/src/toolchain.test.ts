import { readdirSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { Job } from './confine/job';
import { supervise } from './confine/supervise';
import { describeStatus, Toolchain } from './index';
import { preparedToolchain, testToolchain } from './testing';
import { runFirmware } from './testing/board';
import { EMPTY, temporaryFolder } from './testing/helpers';

function countCompilerCalls() {
  const calls = vi.spyOn(Job.prototype, 'run');
  onTestFinished(() => calls.mockRestore());
  return calls;
}

describe.each([true, false])('with sandbox %s', (sandbox) => {
  let toolchain;
  beforeAll(async () => {
    toolchain = await preparedToolchain({ sandbox });
  });
  const build = (text, others = {}) => toolchain.build({ 'sketch.ino': text, ...others });

  test('a build gives the core’s functions and the sketch’s data by name', async () => {
    const { symbols, flashBytes, ramBytes, hex } = await build(
      'int levels[50];\nvoid setup() {}\nvoid loop() { analogWrite(9, levels[digitalRead(2)]++); }',
    );
    expect(Object.keys(symbols.functions)).toEqual(expect.arrayContaining(['analogWrite', 'digitalRead', 'loop']));
    expect(symbols.functions.analogWrite.address).toBeLessThan(flashBytes);
    expect(symbols.data.levels.size).toBe(100);
    expect(symbols.data.levels.address + 100).toBeLessThanOrEqual(symbols.heapStart);
    expect(symbols.heapStart).toBe(0x100 + ramBytes);
    expect(hex).toMatch(/^:10000000.*:00000001FF\n$/s);
  });

  test('errors and warnings name the student’s own tab, line and column', async () => {
    const { ok, diagnostics } = await build('void setup() {\n  int a = 0;\n  if (a = 1) blink();\n}\nvoid loop() {}', {
      'ışık tab.ino': '\nvoid blink() { digitalwrite(13, HIGH); }',
    });
    expect(ok).toBe(false);
    expect(diagnostics).toMatchObject([
      { severity: 'warning', file: 'sketch.ino', line: 3, column: 12, flag: '-Wparentheses' },
      { severity: 'error', file: 'ışık tab.ino', line: 2, text: expect.stringContaining("'digitalwrite' was not") },
    ]);
  });

  test.each([
    ['a macro of the core', 'void setup() {\n  int n = 1;\n  Serial.print(F(n));\n}\nvoid loop() {}', 3],
    ['a library’s template', '#include <EEPROM.h>\nvoid setup() {\n  EEPROM.get<void>(0);\n}\nvoid loop() {}', 3],
    ['a header that the sketch broke', `struct Servo {};\n#include <Servo.h>\n${EMPTY}`, 2],
    ['a function with no body', 'void blink();\nvoid setup() {\n  blink();\n}\nvoid loop() {}', 3],
    ['a missing loop', 'void setup() {}', 0],
    ['a missing last brace', 'void setup() { f(); }\nvoid loop() {}\nvoid f() {\n  delay(1);', 4],
    ['an include without brackets', `\n#include Servo.h\n${EMPTY}`, 2],
    ['inline assembly', 'void setup() {\n  asm("jump");\n}\nvoid loop() {}', expect.any(Number)],
    ['an interrupt that a library has', `#include <Servo.h>\nISR(TIMER1_COMPA_vect) {}\n${EMPTY}`, 2],
  ])('an error from %s is laid at the sketch, with no path of the server', async (_, text, line) => {
    const { diagnostics } = await build(text);
    expect(diagnostics.find(({ severity }) => severity === 'error')).toMatchObject({ file: 'sketch.ino', line });
    expect(JSON.stringify(diagnostics)).not.toMatch(/\/\w+\/|\+sketch|benchroom|could not finish/);
    expect(JSON.stringify(diagnostics)).not.toContain(tmpdir());
  });

  test('the core’s libraries build without a warning, also from a header or under #if', async () => {
    const { diagnostics, libraries } = await build(
      `#include <EEPROM.h>\n#include <SoftwareSerial.h>\n#include "bus.h"\n#ifdef ESP32\n#include <Servo.h>\n#else\n#include <SPI.h>\n#endif
       SoftwareSerial port(2, 3);\nvoid setup() { Wire.begin(); SPI.begin(); port.print(String(EEPROM.read(0))); }\nvoid loop() {}`,
      { 'bus.h': '#include <Wire.h>' },
    );
    expect(diagnostics).toEqual([]);
    expect(libraries.toSorted()).toEqual(['EEPROM', 'SPI', 'SoftwareSerial', 'Wire']);
  });

  test('a sketch that is a little too big is built more compactly, and runs', async () => {
    const { ok, flashBytes, hex } = await build(
      `const char filler[28000] PROGMEM = {1};
       int count;
       __attribute__((noinline)) void step() { count++; }
       void setup() { ${'step();'.repeat(800)} Serial.begin(115200); Serial.print(count + pgm_read_byte(filler)); }
       void loop() {}`,
    );
    expect(ok).toBe(true);
    expect(flashBytes).toBeGreaterThan(31_000);
    expect(runFirmware(hex, 4).serial).toBe('801');
  });

  test('the bundled libraries build without a warning', async () => {
    const includes = ['LiquidCrystal', 'LiquidCrystal_I2C', 'DHT'].map((name) => `#include <${name}.h>\n`).join('');
    expect(await build(includes + EMPTY)).toMatchObject({ ok: true, diagnostics: [] });
  });

  test('in the sandbox, a sketch that fits only with link-time optimisation gets it, and runs', async () => {
    const { ok, merged, hex } = await build(
      `const char filler[30450] PROGMEM = {1};
       void setup() { Serial.begin(115200); Serial.print(800 + pgm_read_byte(filler + millis() / 1000)); }
       void loop() {}`,
    );
    expect([ok, merged && runFirmware(hex, 4).serial]).toEqual(
      toolchain.status.sandboxed ? [true, '801'] : [false, undefined],
    );
  });

  test.each([
    ['too-big', 'const char a[32000] PROGMEM = {1};', 'pgm_read_byte(a + millis())'],
    [
      'too-big',
      'const char a[30000] PROGMEM = {1}, b[30000] PROGMEM = {2};',
      'pgm_read_byte(a + PIND) + pgm_read_byte(b + PIND)',
    ],
    ['too-much-data', 'int a[1100];', 'a[PIND]++'],
    ['too-much-data', 'int a[16000], b[16000], c[16000];', 'a[PIND]++ + b[PIND]++ + c[PIND]++'],
  ])('a sketch that does not fit is %s', async (code, data, use) => {
    const { ok, fault } = await build(`${data}\nvoid setup() { PORTB = ${use}; }\nvoid loop() {}`);
    expect({ ok, fault }).toEqual({ ok: false, fault: { code } });
  });
});

test('every missing library is named, with the likely library', async () => {
  const toolchain = await testToolchain();
  const build = await toolchain.build({
    'sketch.ino': `#include <RTClib.h>\n#include <Wire.h>\n#include "odd.h"\n${EMPTY}`,
  });
  expect(build.missingLibraries).toEqual([
    { header: 'RTClib.h', file: 'sketch.ino', line: 1, library: 'RTClib' },
    { header: 'odd.h', file: 'sketch.ino', line: 3 },
  ]);
});

test.each([
  ['no-sketch', { 'main.py': 'print(1)' }],
  ['bad-file-name', { 'sketch.ino': EMPTY, '../up.h': '' }],
  ['bad-file-name', { 'sketch.ino': EMPTY, 'Pins.h': '', 'pins.h': '' }],
])('files that make no sketch are %s', async (code, files) => {
  const { fault } = await (await testToolchain()).build(files);
  expect(fault.code).toBe(code);
});

test('thirty identical sketches compile once, even when the first student leaves', async () => {
  const toolchain = await testToolchain();
  const files = { 'sketch.ino': `// a class\n${EMPTY}` };
  const calls = countCompilerCalls();
  const leaver = new AbortController();
  const left = toolchain.build(files, { signal: leaver.signal });
  const builds = Promise.all(Array.from({ length: 29 }, () => toolchain.build({ ...files })));
  leaver.abort();
  await expect(left).rejects.toThrow();
  expect((await builds).every(({ ok }) => ok)).toBe(true);
  await toolchain.build({ ...files, 'diagram.json': '{}' });
  expect(calls).toHaveBeenCalledTimes(toolchain.status.sandboxed ? 1 : 2);
});

test('two toolchains can prepare one folder at once', async () => {
  const dataFolder = temporaryFolder();
  const steps = [];
  const [first, second] = [0, 1].map(() => new Toolchain({ dataFolder, cacheFolder: dataFolder, installers: [] }));
  const statuses = await Promise.all([first.prepare((status) => steps.push(status.step)), second.prepare()]);
  expect(statuses).toMatchObject([{ state: 'ready' }, { state: 'ready' }]);
  expect(steps).toContain('prebuilding');
  expect(readdirSync(join(dataFolder, 'prebuilt'))).toHaveLength(1);
  expect(first.fingerprint).toBe(second.fingerprint);
});

test('with no compiler the status says how to mend it, and building throws', async () => {
  const toolchain = new Toolchain({ dataFolder: temporaryFolder(), discover: false, installers: [] });
  expect(await toolchain.prepare()).toMatchObject({ state: 'missing', cause: 'not-found' });
  expect(describeStatus(toolchain.status, 'en')).toContain('install the Arduino IDE');
  expect(describeStatus(toolchain.status, 'tr')).toContain('Arduino IDE’yi kurup');
  await expect(toolchain.build({ 'sketch.ino': EMPTY })).rejects.toThrow('not ready');
});

test('set-up runs through the supervisor, and installs nothing because that has stopped', async () => {
  const supervisor = vi.fn(supervise);
  await preparedToolchain({ supervisor });
  const words = supervisor.mock.calls.flatMap(([{ command }]) => command);
  expect(words).toEqual(expect.arrayContaining(['-dumpversion', '-Os']));

  const installer = { name: 'other', install: vi.fn(), locate: () => ({ gcc: '', platform: '' }) };
  supervisor.mockRejectedValue(new Error('Stopped'));
  const options = { dataFolder: temporaryFolder(), supervisor, installers: [installer] };
  await new Toolchain({ ...options, closed: AbortSignal.abort() }).prepare();
  expect(installer.install).not.toHaveBeenCalled();
  await new Toolchain(options).prepare();
  expect(installer.install).toHaveBeenCalledOnce();
});
