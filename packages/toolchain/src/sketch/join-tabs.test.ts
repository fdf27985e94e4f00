import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { TEST_CACHE_FOLDER, testToolchain } from '../testing';
import { arduinoBuild, hasArduinoBuilder } from '../testing/arduino-builder';
import { runFirmware } from '../testing/board';
import { guardSource } from '../confine/source-guard';
import { joinTabs, textToPreprocess } from './join-tabs';

const printing = (expression) =>
  `void setup() { Serial.begin(115200); Serial.print(${expression}); }\nvoid loop() {}\n`;
const sketch = (before, expression, after, others = {}) => ({
  'sketch.ino': `${before}\n${printing(expression)}${after}\n`,
  ...others,
});

/** Each prints 42 when built by either. */
const LIKE_ARDUINO = {
  'structs, enums and typedefs': sketch(
    'struct P { int x; int get() { return x; } };\nenum Mode { A, B };\ntypedef struct { int y; } Q;',
    'sum(make(), Q{1}, B)',
    'struct P make() { return P{40}; }\nint sum(P p, const Q &q, Mode m) { return p.get() + q.y + m; }',
  ),
  templates: sketch('', 'twice(21)', 'template <typename T> T twice(T x) { return x * 2; }'),
  'default arguments': sketch(
    'int add(int a, int b = 2) { return a + b; }\nint late(int a = 20);',
    'add(20) + late()',
    'int late(int a) { return a; }',
  ),
  'functions under #if': sketch(
    '#ifdef ESP32\n#include <WiFi.h>\nvoid unused(WiFiClient c) {}\n#endif',
    'pick()',
    "#define BIG 1\n#if BIG\nlong pick() {\n#else\nint pick() {\n#endif\n return 42; }\n#if 0\nBroken f(Nothing n) { it's\n#endif",
  ),
  'several tabs, in the order of their names': sketch('int base = 20;', 'last()', '', {
    'b.ino': 'int last() { return first() + fromA; } // no newline',
    'a.ino': 'int fromA = 22;\nint first() { return base; }',
  }),
  'code in comments and strings': sketch(
    '/* Bad f(Bad b) { */\n// Bad g() { \\\n Bad h() {\nconst char *s = "Bad i() { \\" {"; char c = \'{\';\nconst char *r = R"(Bad j() {})";',
    'real()',
    'int real() { /* { */ return 42; }',
  ),
  'function pointers': sketch(
    'int (*handler)() = &answer;',
    'call(handler)',
    'int call(int (*f)()) { return f(); }\nint answer() { return 42; }',
  ),
  'interrupt handlers and namespaces': sketch(
    'namespace lamp { int level() { return 40; } }\nISR(TIMER2_OVF_vect) { tick(); }',
    'lamp::level() + tick()',
    'int tick() { return 2; }',
  ),
  'signatures over several lines, static and overloaded': sketch(
    '',
    'sum(20,\n 20) + sum(2)',
    'unsigned long sum(int a,\n    int b)\n{ return a + b; }\nstatic int sum(int a) { return a; }',
  ),
  'classes with members defined outside': sketch(
    'class C { public: C(); ~C(); int get() const; int v; };\nC::C() : v(40) {}\nC::~C() {}',
    'C().get()',
    'int C::get() const { return v + two(); }\nint two() { return 2; }',
  ),
  'macros that make and call functions': sketch(
    '#define TASK(name) int name()\n#define GO late(values)\nint values[2] = {1, 2};',
    'made() + GO',
    '#define N 2\nTASK(made) { return 40; }\nint late(int v[N]) { return v[1]; }',
  ),
  operators: sketch('struct V { int x; };', '(V{40} + V{2}).x', 'V operator+(V a, V b) { return V{a.x + b.x}; }'),
  'header, C++, C and assembler tabs': sketch('#include "parts.h"', 'fromCpp() + fromC() + fromAsm()', '', {
    'parts.h': '#pragma once\nint fromCpp();\nextern "C" { int fromC(); char fromAsm(); }',
    'parts.cpp': '#include "parts.h"\nint fromCpp() { return 30; }',
    'plain.c': 'int fromC(void) { int class = 0; for (int i = 0; i < 10; i++) class++; return class; }',
    'fast.S': '#define TWO 2\n.global fromAsm\nfromAsm: ldi r24, TWO\n ret\n',
  }),
  'CRLF and text that is not ASCII': {
    'sketch.ino': `// Işık 💡\n${printing('length()')}int length() { return strlen("ğü") + 38; }\n`.replaceAll(
      '\n',
      '\r\n',
    ),
  },
};

/** Sound C++, or files as editors save them, on which some versions of Arduino's builder trip. */
const BEYOND_ARDUINO = {
  'a byte-order mark on each file': {
    'sketch.ino': `\uFEFF#include "a.h"\n${printing('A + b()')}`,
    'a.h': '\uFEFF#define A 40',
    'b.ino': '\uFEFFint b() { return 2; }',
  },
  'C linkage': sketch(
    '',
    'one() + two()',
    'extern "C" int one() { return 2; }\nextern "C" {\nint two() { return 40; }\n}',
  ),
  'a raw string with quotes, and a comment in a signature': sketch(
    'const char *r = R"x(Bad j() { )" {)x";',
    'sum(40, 2)',
    'static\nlong\nsum(int a, // first\n    int b) /* { */\n{ return a + b; }',
  ),
  'lone carriage returns': { 'sketch.ino': `// note\n${printing('f()')}int f() { return 42; }`.replaceAll('\n', '\r') },
  'a struct declared below the first function': sketch(
    'int area(int side) { return side; }\nint early() { return area(2); }\nstruct Box { int side; };',
    'early() + area(Box{40})',
    'int area(Box box) { return box.side; }',
  ),
  'a template over two lines, and a returned function pointer': sketch(
    '',
    'same(pick()())',
    'template <class T>\nT same(T x) { return x; }\nint answer() { return 42; }\nint (*pick())() { return answer; }',
  ),
  'one line with conditionals': {
    'sketch.ino': `#if 1\nstruct S { int x; }; ${printing('f(S{42})').replaceAll('\n', ' ')} int f(S s) { return s.x; }\n#endif`,
  },
  'PlatformIO’s main.cpp': {
    'main.cpp': `#include <Arduino.h>\n#include <config.h>\n${printing('ANSWER')}`,
    'config.h': '#define ANSWER 42',
    'platformio.ini': '[env:uno]',
  },
  'a main tab of another name, and a custom chip': {
    'ışık lambası.ino': `int base = 42;\n${printing('f()')}`,
    'a.ino': 'int f() { return base; }',
    'probe.chip.c': '#include "wokwi-api.h"',
  },
};

async function printedBy(files) {
  const build = await (await testToolchain()).build(files);
  expect(build).toMatchObject({ ok: true });
  return runFirmware(build.hex, 2).serial;
}

test.each(Object.entries({ ...LIKE_ARDUINO, ...BEYOND_ARDUINO }))('builds a sketch with %s', async (_, files) => {
  expect(await printedBy(files)).toBe('42');
});

describe.runIf(hasArduinoBuilder)('arduino-builder', () => {
  const folder = join(TEST_CACHE_FOLDER, 'arduino-builder');

  test.each(Object.entries(LIKE_ARDUINO))('gives the same program for %s', async (_, files) => {
    const { hex, messages } = await arduinoBuild(folder, files);
    expect(messages).toBe('');
    expect(runFirmware(hex, 2).serial).toBe(await printedBy(files));
  });

  test.each([
    ['a function with a default argument', 'f()', 'int f(int a = 42) { return a; }'],
    ['a function in a namespace', 'n::f()', 'namespace n { int f() { return 42; } }'],
  ])('also refuses the early use of %s', async (_, expression, definition) => {
    const files = sketch('', expression, definition);
    expect((await arduinoBuild(folder, files)).messages).toMatch(/declared/);
    expect((await (await testToolchain()).build(files)).diagnostics[0].text).toMatch(/declared/);
  });
});

// Were any of these quadratic, it would run for minutes and pass the test's time limit.
test.each([
  '/*',
  '"',
  'R"(',
  '(',
  '{',
  '#if\n',
  'a(',
  'int f(){f();}',
  'extern "C"{',
  '\\\n',
  '#define a /*',
  'typedef a ',
  '*/#include <',
])('gets through twice the longest sketch of %j', (piece) => {
  const text = piece.repeat(4e5 / piece.length);
  const [tabs, guard] = [[{ name: 'sketch.ino', text }], (code) => guardSource(code, false, () => false)];
  expect(joinTabs(tabs, guard, textToPreprocess(tabs, guard) && '')).toContain(piece.slice(0, 3));
});
