import { execFileSync, spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, readlinkSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, test, vi, onTestFinished } from 'vitest';
import { discover, THIS_MACHINE } from '../compiler/discover';
import { inspect } from '../compiler/installation';
import { preparedToolchain } from '../testing';
import { runFirmware } from '../testing/board';
import { EMPTY, temporaryFolder, zipOf } from '../testing/helpers';
import { systemConfinements } from './confinement';
import { supervise } from './supervise';
import { Job } from './job';

const SECRET = 'dummy_secret_7391';
const canSandbox = spawnSync('bwrap', ['--unshare-all', '--ro-bind', '/', '/', 'prlimit']).status === 0;
const ino = (text) => ({ 'sketch.ino': `${text}\n${EMPTY}` });
const asm = (text) => ino(`asm(${JSON.stringify(`.section .init8,"ax"\n${text}\n.text`)});`);
const GLUE = '#define GLUE(a, b) a##b\n#define TEXT(x) #x\n';

/** Ways to ask for a file. */
const READS = {
  '#include': (path) => ino(`#include "${path}"`),
  '#include by a way up': (path) => ino(`#include <avr/${'../'.repeat(20)}${path}>`),
  '#include in disguise': (path) => ino(`/* */ %\\\n: inc\\ \nlude\0"${path}"`),
  '#include after a comment': (path) => ino(`#/*\n*/include "${path}"`),
  '#include after a raw string and a carriage return': (path) => ino(`auto s = R"(/*)";\r#import "${path}"\n// */`),
  '#include of a macro': (path) => ino(`#define P "${path}"\n#include P`),
  '#include in a header': (path) => ({ ...ino('#include "a.h"'), 'a.h': `#include_next <${path}>` }),
  '#include that a prototype would put at the start of a line': (path) =>
    ino(`int a; %:include "${path}" int b = f();\nint f() { return 1; }`),
  '#include of the compiler’s own output': (path) => ({
    ...ino(`asm("\\n#pragma GCC dependency \\"${path}\\"\\n");`),
    'a.cpp': '#include "+0.s"',
  }),
  '#line': (path) => ino(`#line 1 "${path}"\nmistake`),
  'a line marker': (path) => ino(`# 1 "${path}"\nmistake`),
  __has_include: (path) => ino(`#if __has_include("${path}")\n#error there\n#endif`),
  'a glued __has_include': (path) => ino(`${GLUE}#if GLUE(__has_, include)("${path}")\n#error there\n#endif`),
  'a glued __has_include__': (path) => ino(`${GLUE}#if GLUE(__has_inc, lude__)("${path}")\n#error there\n#endif`),
  '#pragma GCC dependency': (path) => ino(`#pragma GCC dependency "${path}"`),
  'a glued _Pragma': (path) => ino(`${GLUE}GLUE(_Pra, gma)(TEXT(GCC dependency "${path}"))`),
  '#pragma GCC optimize': (path) => ino(`#pragma GCC optimize("auto-profile=${path}")`),
  'the optimize attribute': (path) =>
    ino(`${GLUE}#undef optimize\n__attribute__((GLUE(opt, imize)("auto-profile=${path}"))) void f() {}`),
  '.incbin': (path) => asm(`.incbin "${path}"`),
  '.include': (path) => asm(`nop $ .INCLUDE "${path}"`),
  '.incbin from an assembler macro': (path) => asm(`.macro m a b\n.\\a\\b "${path}"\n.endm\nm inc bin`),
  '.incbin from .irp': (path) => asm(`.irp x,bin\n.inc\\x "${path}"\n.endr`),
  '.incbin around a comment': (path) => asm(`.inc/**/bin "${path}"`),
  '.incbin posing as text': (path) => asm(`.ascii "\n\t.string\t"\n.incbin "${path}"\n`),
  'an assembler tab': (path) => ({ ...ino(GLUE), 'a.S': `${GLUE}.section .init8,"ax"\n.GLUE(inc, bin) "${path}"` }),
  'a linker script': (path) => ({ ...ino(''), 'a.ld': `INPUT(${path})`, 'a.o': `INCLUDE ${path}`, specs: path }),
  'a response file': (path) => ({ ...ino(''), '@a.cpp': '', 'a.cpp': `-include ${path}` }),
  'a file named like a switch': (path) => ({ ...ino(''), [`-include${path}.cpp`]: '' }),
};

function bomb(levels, seed) {
  const steps = Array.from({ length: levels }, (_, at) => `#define B${at + 1} B${at} B${at}`);
  return `#define B0 ${seed}\n${steps.join('\n')}\n`;
}
const ENDLESS = ino(`${bomb(60, '')}B60`);

/** The compilers whose working folder is below `folder`. */
function processesIn(folder) {
  const isCompiler = (pid) => {
    try {
      return (
        readFileSync(`/proc/${pid}/comm`, 'utf8').startsWith('cc1') && readlinkSync(`/proc/${pid}/cwd`).includes(folder)
      );
    } catch {
      return false;
    }
  };
  return readdirSync('/proc').filter(isCompiler);
}

describe.each([...(canSandbox ? [true] : []), false])('with sandbox %s', (sandbox) => {
  let toolchain;
  beforeAll(async () => {
    toolchain = await preparedToolchain({ sandbox, limits: { memoryBytes: 200e6, diskBytes: 8e6 } });
  });

  test('the status says how the compiler is confined', () => {
    expect(toolchain.status.sandboxed).toBe(sandbox);
  });

  test.each(Object.entries(READS))('%s tells nothing of a file, not even that it exists', async (_, ask) => {
    const folder = temporaryFolder({ 'here.h': `${SECRET}\n` });
    const [here, gone] = await Promise.all(['here', 'gone'].map((name) => toolchain.build(ask(`${folder}/${name}.h`))));
    const told = JSON.stringify(here);
    expect(told).not.toContain(SECRET);
    expect(told.replaceAll('here.h', 'gone.h')).toBe(JSON.stringify(gone));
  });

  test('a library cannot be made to include a file for the sketch', async () => {
    const dataFolder = temporaryFolder({ 'here.h': `${SECRET}\n` });
    const own = await preparedToolchain({ sandbox, dataFolder });
    await own.libraries.addZip(zipOf({ 'Open/Open.h': '#include CONFIG' }));
    for (const name of ['here.h', 'gone.h']) {
      const build = await own.build(ino(`#define CONFIG "${join(dataFolder, name)}"\n#include <Open.h>`));
      expect(build).toMatchObject({ fault: { code: 'outside-file' }, diagnostics: [], missingLibraries: [] });
    }
  });

  test.skipIf(process.platform === 'win32')('an endless file and a pipe are refused unopened', async () => {
    const pipe = join(temporaryFolder(), 'pipe');
    execFileSync('mkfifo', [pipe]);
    const included = await toolchain.build(ino('\n#include "/dev/zero"'));
    expect(included.fault).toEqual({ code: 'outside-file', file: 'sketch.ino', line: 2 });
    expect((await toolchain.build(asm(`.incbin "${pipe}"`))).fault).toEqual({ code: 'outside-file' });
  });

  test('the guards leave honest code alone', async () => {
    const build = await toolchain.build({
      'sketch.ino': `// #include "/home/me/old.h"
        /*
        #include "../old.h"
        */
        #if __has_include("pins.h") && !__has_include(<WiFi.h>)
        #include "pins.h"
        #endif
        #pragma GCC optimize("O2")
        volatile int macro = 1, include = 2;
        int optimize(int x) { return x + PIN; }
        void setup() {
          asm volatile("nop");
          Serial.begin(115200);
          Serial.print(F("a/#1 .incbin \\\\. .macro "));
          Serial.print(optimize(macro + include));
        }
        void loop() {}`,
      'pins.h': '#define PIN 9',
    });
    expect(build.diagnostics).toEqual([]);
    expect(runFirmware(build.hex, 4).serial).toBe('a/#1 .incbin \\. .macro 12');
  });

  test.each([
    ['too-much-memory', ino(`${bomb(40, '1,')}int a[] = {B40};`)],
    ['too-much-output', asm('.fill 2000000000, 1, 1')],
    ['too-much-output', ino(`#define W "${'w'.repeat(50_000)}"\n${'#pragma message W\n'.repeat(200)}`)],
  ])('a sketch that wants everything ends as %s', async (code, files) => {
    expect((await toolchain.build(files)).fault).toEqual({ code });
  });

  test.runIf(process.platform === 'linux')('a slow or cancelled build leaves no process and no file', async () => {
    // Short, since given a second or two this sketch runs out of memory first.
    const hasty = await preparedToolchain({ sandbox, limits: { milliseconds: 200 } });
    const folder = temporaryFolder();
    vi.stubEnv('TMPDIR', folder);
    onTestFinished(() => vi.unstubAllEnvs());
    expect((await hasty.build(ENDLESS)).fault).toEqual({ code: 'too-slow' });
    await expect.poll(() => [...processesIn(folder), ...readdirSync(folder)]).toEqual([]);

    const controller = new AbortController();
    const cancelled = toolchain.build(ENDLESS, { signal: controller.signal });
    await expect.poll(() => processesIn(folder)).toHaveLength(1);
    controller.abort(new Error('left'));
    await expect(cancelled).rejects.toThrow('left');
    await expect.poll(() => [...processesIn(folder), ...readdirSync(folder)]).toEqual([]);
  });
});

describe('with no sandbox', () => {
  let toolchain;
  beforeAll(async () => {
    toolchain = await preparedToolchain({ sandbox: false });
  });
  const ways = (pattern) => Object.entries(READS).filter(([name]) => pattern.test(name));

  // The later check of opened headers knows no line, so a line shows that the guard came first.
  test.each(ways(/^#include/))('%s is refused before the file is opened', async (_, ask) => {
    const { ok, fault, diagnostics } = await toolchain.build(ask(`${temporaryFolder({ 'here.h': '' })}/here.h`));
    expect(ok).toBe(false);
    expect((fault ?? diagnostics[0]).line).toBeGreaterThan(0);
  });

  test.each(ways(/optimize/))('%s hands the compiler no switch', async (_, ask) => {
    expect((await toolchain.build(ask(`${temporaryFolder({ 'here.h': SECRET })}/here.h`))).ok).toBe(true);
  });
});

test.runIf(canSandbox)('the sandbox alone, with no guard before it, hides the server’s files', async () => {
  const compiler = await inspect(discover(THIS_MACHINE)[0], supervise);
  const [boxed, open] = await systemConfinements(compiler);
  const secrets = temporaryFolder({ 'secret.h': `#error ${SECRET}` });
  const folder = temporaryFolder({ 'a.c': `#include "${secrets}/secret.h"` });
  const command = [compiler.gcc, '-c', 'a.c'];
  expect((await new Job(open, folder).run(command)).messages).toContain(SECRET);
  expect((await new Job(boxed, folder).run(command)).messages).toContain('No such file');
});
