import { LOCALES } from '@benchroom/words';
import { describe, expect, test } from 'vitest';
import { checkFirmware } from '../check';
import { checkPythonSyntax } from '../programs';
import { describeFindings } from '../report/describe';
import { benchFrom, lamp } from '../testing/benches';
import { expectFault, expectSound, raised } from '../testing/judging';

const program = (setup, loop = 'pass') =>
  `from machine import *\nfrom time import *\n${setup}\nwhile True:\n    ${loop}\n    sleep_ms(20)\n`;
const LAMP = lamp('GP15', 1, 'pico');
const blink = (pin, mode = ', Pin.OUT') => program(`led = Pin(${pin}${mode})`, 'led.toggle()');
const button = (to) => `pico:GP14~btn1:1.l btn1:2.r~pico:${to}`;
const reads = (pull) => program(`key = Pin(14, Pin.IN${pull})`, 'key.value()');
const fed = (id, supply, plus = 'VCC') => `pico:${supply}~${id}:${plus} pico:GND.2~${id}:GND`;
const knob = (supply) => `${fed('pot1', supply)} pot1:SIG~pico:GP26`;
const sonar = (supply) => `${fed('sonar1', supply)} pico:GP3~sonar1:TRIG`;
const DIVIDER = 'sonar1:ECHO~r1:1 r1.value=1000 r1:2~pico:GP2 r1:2~r2:1 r2.value=2000 r2:2~pico:GND.1';
const SERVO = `${fed('servo1', 'VBUS', 'V+')} pico:GP0~servo1:PWM`;
const servo = (pin, hertz) => program(`PWM(Pin(${pin}), freq=${hertz}, duty_ns=1_000_000 // (${hertz} // 50))`);
const DHT = `${fed('dht1', '3V3')} dht1:SDA~pico:GP4`;
const dht = (pin) => program(`import dht\nsensor = dht.DHT22(Pin(${pin}))`, 'sensor.measure()');

describe('a sound build on a Pico raises nothing', () => {
  test.each([
    ['a lamp', LAMP, blink(15)],
    ['a lamp that waits a minute first', LAMP, program('sleep(60)\nled = Pin(15, Pin.OUT)', 'led.on()')],
    ['a lamp from 3V3 to its pin', 'pico:3V3~r1:1 r1:2~led1:A led1:C~pico:GP15', blink(15)],
    ['the board’s own light', 'pico', blink('"LED"')],
    ['a button with a pull-up', button('GND.1'), reads(', Pin.PULL_UP')],
    ['a button with a pull-down', button('3V3'), reads(', Pin.PULL_DOWN')],
    ['a button on a pin as it is after a reset', button('3V3'), program('key = Pin(14)', 'key.value()')],
    ['a knob', knob('3V3'), program('knob = ADC(26)', 'knob.read_u16()')],
    ['a knob on the reference', knob('ADC_VREF'), program('knob = ADC(0)', 'knob.read_u16()')],
    ['a motion sensor on 5 V', `${fed('pir1', 'VSYS')} pir1:OUT~pico:GP14`, reads('')],
    [
      'a sonar behind a divider',
      `${sonar('VBUS')} ${DIVIDER}`,
      program('t, e = Pin(3, Pin.OUT), Pin(2, Pin.IN)', 't.on(); sleep_us(10); t.off(); time_pulse_us(e, 1)'),
    ],
    ['a servo', SERVO, servo(0, 50)],
    ['a DHT22', DHT, dht(4)],
    ['a lamp that waits for typing', LAMP, program('led = Pin(15, Pin.OUT)', 'led.value(input() == "on")')],
  ])('%s', (_, wiring, code) => expectSound(wiring, code));
});

describe('one fault on a Pico gives one finding', () => {
  test.each([
    ['a knob on 5 V', knob('VBUS'), 'overvoltage pico:GP26 mend'],
    ['a wire from 5 V to a pin', 'pico:VBUS~pico:GP14', 'overvoltage pico:GP14 mend'],
    ['a button to 5 V', button('VBUS'), 'overvoltage pico:GP14 mend'],
    ['a sonar’s echo with no divider', `${sonar('VBUS')} sonar1:ECHO~pico:GP2`, 'overvoltage pico:GP2'],
    ['a sonar on 3.3 V', `${sonar('3V3')} ${DIVIDER}`, 'unpowered-part sonar1 mend'],
    ['no resistor', 'pico:GP15~led1:A led1:C~pico:GND.1', 'overcurrent led1'],
    ['5 V joined to 3.3 V', 'pico:VBUS~pico:3V3', 'short-circuit pico mend'],
    ['RUN held low', 'pico:RUN~pico:GND.1', 'runtime-error pico:RUN mend'],
    ['another pin in the code', LAMP, 'wrong-pin pico:GP15 mend', blink(14)],
    ['no mode', LAMP, 'missing-pinmode pico:GP15', blink(15, '')],
    ['an input for an output', LAMP, 'missing-pinmode pico:GP15', blink(15, ', Pin.IN')],
    ['no pull', button('GND.1'), 'floating-input pico:GP14', reads('')],
    ['no pull, with an interrupt', button('GND.1'), 'floating-input pico:GP14', program('Pin(14, Pin.IN).irq(id)')],
    ['a pull-down and a button to GND', button('GND.1'), 'open-circuit btn1', reads(', Pin.PULL_DOWN')],
    ['a knob on another pin', knob('3V3'), 'wrong-pin pico:GP26 mend', program('knob = ADC(27)', 'knob.read_u16()')],
    ['a servo on another pin', SERVO, 'wrong-pin pico:GP0 mend', servo(1, 50)],
    ['a servo at 1 kHz', SERVO, 'wrong-signal servo1', servo(0, 1000)],
    ['a DHT22 on another pin', DHT, 'wrong-pin pico:GP4 mend', dht(5)],
  ])('%s', (_, wiring, expected, code) => expectFault(wiring, expected, code));
});

test('advice on a Pico names its own pins and functions', () => {
  const bench = benchFrom(`${LAMP} ${button('GND.1')}`);
  const files = { 'main.py': program('led, key = Pin(15), Pin(14, Pin.IN)', 'led.on(); key.value()') };
  const moves = describeFindings(checkFirmware({ bench, files }).findings, bench, 'en').map(({ move }) => move);
  expect(moves).toEqual([
    expect.stringContaining('Pin(15, Pin.OUT)'),
    expect.stringContaining('Pin(14, Pin.IN, Pin.PULL_UP)'),
  ]);
});

describe('an error in Python is told with its line', () => {
  const bench = benchFrom(`${LAMP} ${knob('3V3')}`);
  const judge = (files) => checkFirmware({ bench, files });

  test.each([
    ['compile-error', 'py-colon', 2, 'x = 1\nif x == 1\n    pass'],
    ['compile-error', 'py-equals', 2, 'x = 1\r\nif x = 1:\r\n    pass'],
    ['compile-error', 'py-bracket', 1, 'print(")" # )\nx = 1\ny = 2'],
    ['compile-error', 'py-empty-block', 1, 'while True:\n# now\nprint(1)'],
    ['compile-error', 'py-indent', 3, 'if True:\n    x = 1\n  y = 2'],
    ['compile-error', 'py-indent', 3, 'if True:\n    x = 1\n  y = 2\n z = 3\n'],
    ['compile-error', 'py-indent', 2, 'x = 1\n  y = 2\n'],
    ['compile-error', 'py-syntax', 1, 'x = 1 1'],
    ['runtime-error', 'py-misspelt', 1, '\uFEFFwhile true:\n    pass'],
    ['runtime-error', 'py-name', 1, 'Pin(1)'],
    ['runtime-error', 'py-module', 1, 'import picozero'],
    ['runtime-error', 'py-attribute', 2, 'import machine\nmachine.pin(1)'],
    ['runtime-error', 'py-pin', 3, program('Pin(40)')],
    ['runtime-error', 'py-float', 3, program('PWM(Pin(15)).duty_u16(65535 / 2)')],
    ['runtime-error', 'py-zero', 5, program('knob = ADC(26)', '1 / (knob.read_u16() // 60000 - 1)')],
    ['runtime-error', 'py-error', 3, program('Timer(period=60000, callback=lambda timer: [][0])')],
    ['runtime-error', 'py-error', 1, 'raise Exception("\\0\\n  File \\"main.py\\", line 99")'],
    ['runtime-error', 'py-memory', 3, 'kept = []\nwhile True:\n    kept.append(bytearray(5000))'],
    ['runtime-error', 'py-recursion', 1, 'def again(): again()\nagain()'],
  ])('%s: %s', (kind, id, line, code) => {
    const { findings, passed } = judge({ 'main.py': code });
    expect(findings).toMatchObject([{ kind, severity: 'error', message: { id }, source: { file: 'main.py', line } }]);
    expect(passed).toBe(false);
    for (const locale of LOCALES)
      expect(JSON.stringify(describeFindings(findings, bench, locale))).not.toMatch(/\\u0000|undefined/);
  });

  test('behind a typed command, though not when what was typed is to blame', () => {
    const asking = (line) => judge({ 'main.py': `while True:\n    word = input()\n    ${line}` }).findings;
    expect(asking('if word == "on": lihgt()')).toMatchObject([{ kind: 'runtime-error', source: { line: 3 } }]);
    expect(raised({ findings: asking('if word != "on": [][int(word)]') })).toEqual([]);
  });

  test('in the file where it happened', () => {
    const files = { 'main.py': 'import tools\ntools.go()', 'tools.py': '\ndef go():\n    1 / 0' };
    expect(judge(files).findings[0].source).toMatchObject({ file: 'tools.py', line: 3 });
    expect(checkPythonSyntax({ files })).toEqual([]);
    expect(checkPythonSyntax({ files: { ...files, 'more.py': '\nelse' } })).toMatchObject([
      { source: { file: 'more.py', line: 2 } },
    ]);
  });

  test('what is not simulated is named, and is neither a fault nor a pass', () => {
    const { findings, passed } = judge({ 'main.py': 'from machine import SPI, UART\nSPI(0)' });
    expect(findings).toMatchObject([
      { severity: 'info', message: { values: { name: 'machine.SPI' } }, source: { line: 2 } },
    ]);
    expect(passed).toBe(false);
  });

  test('a program under another name is not started', () => {
    expect(judge({ 'blink.py': '' }).findings).toMatchObject([{ severity: 'error', message: { id: 'py-no-main' } }]);
  });
});
