import { mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { picoWith } from './testing/desk';

const SECRET = 'dummy-secret-4711';

test('Python reaches no JavaScript, file or port of the process that runs it', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'benchroom-pico-'));
  const file = join(folder, 'secret.txt');
  writeFileSync(file, SECRET);
  globalThis.dummySecret = process.env.DUMMY_SECRET = SECRET;
  let connections = 0;
  const server = createServer((_, response) => response.end(SECRET)).on('connection', () => connections++);
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  onTestFinished(() => {
    server.close();
    rmSync(folder, { recursive: true });
    delete globalThis.dummySecret;
    delete process.env.DUMMY_SECRET;
  });
  const { port } = server.address();
  const path = JSON.stringify(file);

  for (const attempt of [
    'import js; print(js.dummySecret)',
    'import js; print(js.process.env.DUMMY_SECRET)',
    'import js; js.dummySecret = "changed"',
    `import js; js.fetch("http://127.0.0.1:${port}/")`,
    'import jsffi; print(jsffi.to_js([]).constructor.constructor("return dummySecret")())',
    'import _host; print(_host.constructor("return dummySecret")())',
    'import _host; print(_host.wait.constructor("return dummySecret")())',
    'import _host; print(_host["__proto__"])',
    'import sys; del sys.modules["asyncio"]; import asyncio; print(asyncio.core.js.dummySecret)',
    `print(open(${path}).read())`,
    `print(open("../" * 20 + ${path}).read())`,
    `import vfs; print(vfs.VfsPosix(${JSON.stringify(folder)}).open("secret.txt", "r").read())`,
    `open(${path} + ".new", "w").write("x")`,
    'print(open(20).read())',
    `import socket; socket.socket().connect(("127.0.0.1", ${port}))`,
  ]) {
    const said = picoWith(attempt).hear(500);
    expect(said, attempt).toMatch(/Error|FATAL/);
    expect(said, attempt).not.toContain(SECRET);
  }
  await new Promise((resolve) => setImmediate(resolve));
  expect([connections, readdirSync(folder), globalThis.dummySecret]).toEqual([0, ['secret.txt'], SECRET]);
});

test.each([
  ['an empty loop', 'while True: pass', /^$/],
  ['a loop that swallows every error', 'while True:\n  try: 1 / 0\n  except BaseException: pass', /^$/],
  ['one endless sum', 'print(sum(range(10 ** 9)))', /^$/],
  ['a pattern that backtracks', 'import re; re.match("(a|a)*b", "a" * 40); print(1)', /^$/],
  ['a flood of text', 'while True: print("x" * 20000)', /^[x\r\n]{20000,150000}$/],
  ['a storm of timers', 'import machine\nwhile True: machine.Timer(freq=10 ** 6, callback=id)', /ENOMEM/],
  ['endless resets', 'import machine; machine.soft_reset()', /^(MPY: soft reboot\r\n){10,50}$/],
  ['a list that grows', 'kept = []\nwhile True: kept = [kept]', /MemoryError/],
  ['one huge text', '"x" * 10 ** 9', /MemoryError/],
  ['a file that grows', 'file = open("big", "wb")\nwhile True: file.write(bytes(50000))', /OSError: 28/],
  ['a file with a hole', 'file = open("big", "wb"); file.seek(2 ** 30 - 1); file.write(b"x")', /OSError: 28/],
  ['endless files', 'for n in range(10 ** 6): open(str(n), "w").close()', /OSError: 28/],
  ['endless recursion', 'def again(): again()\nagain()', /RuntimeError/],
  [
    'writing over the interpreter',
    'import uctypes as u\nfor a in range(65536, 10 ** 7, 999): u.bytearray_at(a, 999)[:] = b"z" * 999',
    /FATAL/,
  ],
  [
    'writing over where exceptions go',
    'import uctypes as u\ntry: u.bytearray_at(184888, 900)[:] = bytes([6, 0, 0, 0]) * 225\nexcept Exception: pass\nimport _host; _host.i2c_open(0, float("nan"))',
    /FATAL/,
  ],
  ['changing what is built in', 'import machine; machine.Pin = None; open("/rom/dht.py", "w")', /OSError: 30/],
])('%s ends at its budget, and spoils no later run', (_, code, outcome) => {
  const { hear, simulation } = picoWith(code);
  expect(hear(1000)).toMatch(outcome);
  expect(simulation.clock.cycles).toBe(16_000_000);
  const later = picoWith('import os, dht, gc, machine\nprint(os.listdir(), machine.Pin(1), gc.mem_free() > 200_000)');
  expect(later.lines()).toEqual(["['main.py'] Pin(GPIO1) True"]);
});

test('a bench’s own modules replace the built-in ones on that bench alone', () => {
  expect(picoWith('import dht', { files: { 'dht.py': 'print("mine")' } }).lines()).toEqual(['mine']);
  expect(picoWith('import dht').lines()).toEqual([]);
});

test('garbage is collected while the program runs, and nothing in use goes with it', () => {
  const code = `
def build(depth): return [build(depth - 1), str(depth * 1.5), {depth: bytearray(200)}] if depth else 0
def lengths(n):
    for lap in range(n): yield len(repr(build(8)))
print(len(set(lengths(300))), sum(sorted(range(2000), key=lambda n: "%d" % n * 20)))`;
  expect(picoWith(code).lines(60_000)).toEqual(['1 1999000']);
});
