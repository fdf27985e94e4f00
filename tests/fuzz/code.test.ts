import { readFileSync } from 'node:fs';
import { parseHex } from '@benchroom/avr';
import { LESSONS } from '@benchroom/lessons';
import { LIMITS } from '@benchroom/protocol';
import { buildFindings, referenceOf } from '@benchroom/verify';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { picoWith } from '../../packages/pico/src/testing/desk';
import { missingHeader, readDiagnostics } from '../../packages/toolchain/src/build/diagnostics';
import { readFirmware, toIntelHex } from '../../packages/toolchain/src/build/elf';
import { failedBuild, SketchFault } from '../../packages/toolchain/src/build/result';
import { guardAssembly } from '../../packages/toolchain/src/confine/assembly-guard';
import { guardSource } from '../../packages/toolchain/src/confine/source-guard';
import { sourceFiles } from '../../packages/toolchain/src/sketch/files';
import { JOINED, joinTabs, textToPreprocess } from '../../packages/toolchain/src/sketch/join-tabs';
import { preprocessedTokens } from '../../packages/toolchain/src/sketch/tokens';
import { intentOf } from '../../packages/verify/src/code/intent';
import { pythonFinding } from '../../packages/verify/src/code/python-findings';
import { pythonTyping, sketchTyping } from '../../packages/verify/src/code/typing';
import { AWKWARD, outlasts, PATIENCE, spoiltBytes, spoiltText, survives } from './spoil';

const programs = (name) => LESSONS.flatMap((lesson) => referenceOf(lesson).files[name] ?? []);
const SKETCHES = programs('sketch.ino');
const C_PIECES = [
  ...AWKWARD,
  ...'{}();=#<>*',
  '/*',
  '//',
  'R"(',
  '\\\n',
  '\n#if 0\n',
  'extern "C" {',
  'operator',
  'typedef ',
];

function join(text) {
  const [tabs, guard] = [sourceFiles({ 'sketch.ino': text }), (code) => guardSource(code, false, () => false)];
  const code = textToPreprocess(tabs, guard);
  return joinTabs(tabs, guard, code && `# 1 "${JOINED}"\n${code}`);
}

test('sketches keep all their text when they get prototypes', PATIENCE, async () => {
  const letters = (text) => text.replace(/\W/g, '');
  await survives(200, spoiltText(SKETCHES, C_PIECES), join, {
    isSound(joined, text) {
      const rest = letters(joined)[Symbol.iterator]();
      const comesLater = (letter) => {
        for (let next = rest.next(); !next.done; next = rest.next()) if (next.value === letter) return true;
      };
      expect([...letters(text)].every(comesLater)).toBe(true);
    },
  });
  const units = [
    ';',
    '(',
    'a(){',
    'a f(){g();}',
    '"\\',
    '/*',
    'R"(',
    '\\\n',
    '#if\n',
    '*/#',
    ['#if ', '__has_include("'],
    ['void', ' '],
  ];
  await outlasts(LIMITS.code.characters, units, join, SketchFault);
});

test('what macros make of a few lines is read only up to a limit', () => {
  const output = (text) => `# 1 "${JOINED}"\n${text}`;
  expect(preprocessedTokens(output(';'.repeat(2 ** 23)), JOINED)).toBeUndefined();
  expect(preprocessedTokens(output(';\n').repeat(2 ** 18), JOINED)).toBeUndefined();
  expect(preprocessedTokens(output('int a;'), JOINED)).toHaveLength(3);
});

const MESSAGES = [
  `In file included from sketch.ino:1:0:\n/usr/lib/a.h:3:1: error: 'x' was not declared in this scope\nsketch.ino:2:5: note: in expansion of macro 'X'`,
  `sketch.ino:4:3: error: expected ';' before 'delay'\nsketch.ino:5:9: warning: suggest parentheses around assignment used as truth value [-Wparentheses]`,
  "sketch.ino:3: undefined reference to `loop'\nsketch.ino:1:19: fatal error: Keypad.h: No such file or directory",
  "sketch.ino:6:3: error: 'digitalwrite' was not declared in this scope",
];

function explain(messages, sketch = SKETCHES[0]) {
  missingHeader(messages);
  const diagnostics = readDiagnostics(messages, ['sketch.ino'], ['/tmp/job']);
  return { diagnostics, findings: buildFindings(failedBuild({ diagnostics }), { 'sketch.ino': sketch }) };
}

test('compiler messages, and the sketches that they are explained with', PATIENCE, async () => {
  const inputs = fc.tuple(
    spoiltText(MESSAGES, [...AWKWARD, ':', ': ', '9'.repeat(12), '0']),
    spoiltText(SKETCHES, C_PIECES),
  );
  await survives(300, inputs, ([messages, sketch]) => explain(messages, sketch), {
    isSound: ({ diagnostics }) =>
      expect(diagnostics.filter(({ file, line }) => file !== 'sketch.ino' || !(line >= 0))).toEqual([]),
  });
  const lines = [':', ':1', ': ', ' ', '/a'].map((unit) => `${unit.repeat(1000 / unit.length)}\n`);
  await outlasts(2 ** 19, [...lines, `sketch.ino:1:1: error: ${'/a'.repeat(480)}\n`, ': fatal error: '], explain);
  const many = Array.from({ length: 50 }, (_, n) => MESSAGES.join('\n').replaceAll('digitalwrite', `name${n}`)).join(
    '\n',
  );
  await outlasts(LIMITS.code.characters, [' ', '\n', 'a ', '"\\', '/*', 'for(', 'if(', 'Serial.read(', 'a'], (text) => {
    const files = { 'sketch.ino': text };
    return [explain(many, text), intentOf(files), sketchTyping(files)];
  });
});

test('assembly', PATIENCE, async () => {
  await outlasts(
    2 ** 21,
    ['.', '.text', '.text.a', ['\t.string\t"', '\\"'], '\t.ascii\t"'],
    guardAssembly,
    SketchFault,
  );
});

test('Intel HEX', PATIENCE, async () => {
  const flash = Buffer.from(Array.from({ length: 100 }, (_, at) => at * 7));
  const read = (text) => {
    try {
      return parseHex(text);
    } catch (error) {
      expect(error.message).toMatch(/^Record \d+ of the HEX file/);
    }
  };
  await survives(500, spoiltText([toIntelHex(flash)], [...AWKWARD, ...':0Fg']), read, {
    // A lost record leaves erased flash, and nothing else may differ.
    isSound: (program = []) => expect(program.every((byte, at) => byte === flash[at] || byte === 0xff)).toBe(true),
  });
  await outlasts(2 ** 19, [' ', '0', ':0000000000\n'], read);
});

/** One segment of flash, and one function in a table of symbols. */
function smallElf() {
  const elf = Buffer.alloc(220);
  const words = { 28: 52, 32: 84, 52: 1, 56: 200, 68: 8, 88: 2, 100: 164, 104: 16, 108: 1, 140: 180, 172: 8, 176: 2 };
  for (const [at, value] of Object.entries(words)) elf.writeUInt32LE(value, Number(at));
  for (const [at, value] of Object.entries({ 42: 32, 44: 1, 46: 40, 48: 2 })) elf.writeUInt16LE(value, Number(at));
  elf.write('loop', 180);
  return elf;
}

test('ELF files', PATIENCE, async () => {
  expect(readFirmware(smallElf())).toMatchObject({ flashBytes: 8, symbols: { functions: { loop: { size: 8 } } } });
  await survives(500, spoiltBytes(smallElf()), readFirmware, {
    Refusal: SketchFault,
    isSound: ({ flash }) => expect(flash.length).toBeLessThanOrEqual(32_768),
  });
});

test('Python and its tracebacks', PATIENCE, async () => {
  const traceback = 'Traceback (most recent call last):\n  File "main.py", line 1\nSyntaxError: invalid syntax\n';
  const read = (text) => [pythonFinding({ traceback }, { 'main.py': text }), pythonTyping({ 'main.py': text })];
  await outlasts(LIMITS.code.characters, ['"\\', "'''\\", ' ', '(', 'input(', 'a'], read);
});

test('whatever Python passes to the board or writes over its own memory, the run ends on time', PATIENCE, async () => {
  const python = (name) => readFileSync(new URL(`../../packages/pico/python/${name}.py`, import.meta.url), 'utf8');
  const names = new Set(['_board', '_time', 'machine'].flatMap((name) => python(name).match(/_host\.\w+/g) ?? []));
  const number = fc.constantFrom(
    '0',
    '1',
    '2',
    '26',
    '31',
    '-1',
    '0.5',
    '2**29',
    '1e308',
    '-1e308',
    'float("nan")',
    '"a"',
  );
  const call = fc
    .tuple(fc.constantFrom(...names), fc.array(number, { maxLength: 4 }))
    .map(([name, values]) => `${name}(${values})`);
  const poke = fc
    .tuple(fc.noBias(fc.nat(500_000)), fc.nat(255))
    .map(([at, byte]) => `uctypes.bytearray_at(${at}, 900)[:] = bytes([${byte}, 0, 0, 0]) * 225`);
  const program = fc.array(fc.oneof(call, call, poke), { minLength: 1, maxLength: 8 });
  const run = (lines) => {
    const tried = lines.map((line) => `try: ${line}\nexcept Exception as error: print(error)`);
    const { simulation, hear } = picoWith(['import _host, uctypes, gc', ...tried, 'gc.collect()'].join('\n'));
    hear(60);
    return simulation.clock.cycles;
  };
  await survives(40, program, run, { isSound: (cycles) => expect(cycles).toBe(60 * 16_000) });
});
