import { benchOf } from '@benchroom/circuit';
import { LOCALES } from '@benchroom/words';
import { describe, expect, test } from 'vitest';
import { describeFindings } from '../report/describe';
import { compile, raised } from '../testing/judging';
import { buildFindings } from './build-findings';

/** The code under test starts on line 3. */
const inLoop = (code) => `int x, list[3];\nvoid setup() {} void loop() {\n${code}\n}\n`;

async function findingsOf(code) {
  const { build, files } = await compile(code);
  const findings = buildFindings(build, files);
  for (const locale of LOCALES) describeFindings(findings, benchOf([]), locale);
  return findings;
}

describe('a sketch that does not build gets one explanation, on the line at fault', () => {
  test.each([
    ['semicolon', inLoop('delay(1) // wait\n\n/* then */\ndelay(2);'), 3],
    ['semicolon', 'int pin = 9\r\n\r\nvoid setup() {}\r\nvoid loop() {}', 1],
    ['undeclared', inLoop('brightness = 1;'), 3],
    ['unclosed-brace', inLoop('if (x) {'), 4],
    ['extra-brace', `${inLoop('')}}`, 5],
    ['bracket', inLoop('delay(1;'), 3],
    ['stray-character', inLoop('int ışık = 1;'), 3],
    ['curly-quote', inLoop('Serial.print(“hi”);'), 3],
    ['unclosed-quote', inLoop('Serial.print("hi);'), 3],
    ['outside-function', `${inLoop('')}delay(1);`, 5],
    ['loose-block', 'void setup() {}\nvoid loop();\n{\n}', 3],
    ['unknown-type', `Servo arm;\n${inLoop('')}`, 1],
    ['arguments', inLoop('digitalWrite(9);'), 3],
    ['twice', `${inLoop('')}void loop() {}`, 5],
    ['no-setup-or-loop', 'void setup() {}\nvoid Loop() {}', 0],
    ['no-member', inLoop('Serial.shout(1);'), 3],
    ['lone-else', inLoop('if (x); { x = 1; }\nelse { x = 2; }'), 4],
    ['constant', inLoop('const int pin = 1; pin = 2;'), 3],
    ['not-assignable', inLoop('if (digitalRead(2) = HIGH) x = 1;'), 3],
    ['missing-library', `\n#include <Keypad.h>\n${inLoop('')}`, 2],
    ['too-much-data', `volatile char big[3000];\n${inLoop('big[x] = 1;')}`, undefined],
  ])('%s', async (id, code, line) => {
    const findings = await findingsOf(code);
    expect(findings.map(({ kind, message, source }) => `${kind} ${message.id} ${source?.line}`).join()).toBe(
      `compile-error ${id} ${line}`,
    );
  });

  test.each([
    ['digitalwrite(9, HIGH);', 'digitalWrite'],
    ['serial.begin(9600);', 'Serial'],
    ['Serial.printIn(1);', 'println'],
    ['int ledPin = 9; pinMode(ledpn, OUTPUT);', 'ledPin'],
  ])('%s is taken for a slip for %s', async (code, meant) => {
    expect(await findingsOf(inLoop(code))).toMatchObject([{ message: { id: 'misspelt', values: { meant } } }]);
  });
});

describe('a likely slip is a warning', () => {
  test.each([
    ['assignment-in-condition', 'if (x = 1) delay(1);'],
    ['assignment-in-condition', 'while (x = HIGH) delay(1);'],
    ['empty-if', 'if (x == 1); { delay(1); }'],
    ['empty-loop', 'for (x = 0; x < 3; x++);\n{ delay(x); }'],
    ['chained-comparison', 'if (1 < x < 5) delay(1);'],
    ['not-called', 'noInterrupts(); millis;'],
    ['no-effect', 'x == 1;'],
    ['overflow', 'delay(60 * 1000);'],
    ['division-by-zero', 'x = x / 0;'],
    ['past-array', 'list[3] = 1;'],
    ['single-quotes', "Serial.print('hello');"],
  ])('%s: %s', async (id, code) => {
    const findings = raised({ findings: await findingsOf(inLoop(code)) });
    expect(findings.map(({ kind, message, source }) => `${kind} ${message.id} ${source.line}`).join()).toBe(
      `sketch-warning ${id} 3`,
    );
  });

  test('working idioms raise none', async () => {
    const idioms = `
      int unused; byte mask = ~0x80; char bits = 0b11111110; char *text = "hi";
      while (!Serial); while (digitalRead(2));
      for (x; x < 3; x++) delay(mask + bits);
      for (volatile int wait = 0; wait < 9; wait++);
      do { x++; } while (x < 9);
      { delay(1); }
      if ((x = Serial.read())) Serial.print(text);
      if (millis() >= 0 && x < millis() || x) delay(60L * 1000);`;
    expect(raised({ findings: await findingsOf(inLoop(idioms)) })).toEqual([]);
  });
});
