import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { AS_MICROBIT, connectPython, UnixBoard, WITH_LITTLEFS } from '../testing';

const EVERY_BYTE = Uint8Array.from({ length: 9000 }, (_, at) => (at < 512 ? at >> 1 : (at * at) >> 3));
const NAMES = [
  'ğüş İ 😀.py',
  `it's "odd".txt`,
  'back\\slash',
  ' edge ',
  'new\nline\x04\x1e',
  "');import os#",
  '\uFEFFbom',
];
const bytes = (text) => new TextEncoder().encode(text);
const problem = (work) => work.catch((error) => error.problem);

async function connect(options) {
  const peer = new UnixBoard(options);
  const desk = await connectPython(peer);
  onTestFinished(() => desk.port.close().then(() => peer.remove()));
  await expect.poll(() => desk.shown).toMatch(/>>> $/);
  const stored = (name) => new Uint8Array(readFileSync(join(peer.root, name)));
  return Object.assign(desk, { stored, names: () => readdirSync(peer.root) });
}

test.each([
  ['a full MicroPython', ''],
  ['one as small as a micro:bit’s', AS_MICROBIT],
])('any content under any name is exact on %s', async (_, setup) => {
  const { board, stored, names } = await connect({ setup });
  const awkward = fc.constantFrom(0, 1, 3, 4, 7, 10, 13, 30, 34, 39, 48, 55, 56, 92, 120, 127, 255);
  const samples = fc.sample(fc.array(awkward, { maxLength: 40, size: 'max' }), { seed: 9, numRuns: 4 });
  const contents = [
    EVERY_BYTE,
    new Uint8Array(),
    bytes('\uFEFFçay\r\n'),
    ...samples.map((all) => Uint8Array.from(all)),
  ];
  await board.snippet('open = print = len = os = None', { ms: 20_000, most: 100 });
  await board.files(async (files) => {
    for (const [at, name] of NAMES.entries()) {
      await files.write(name, contents[at]);
      expect([stored(name), await files.read(name)]).toEqual([contents[at], contents[at]]);
    }
    expect(await files.list()).toEqual(
      NAMES.map((name, at) => ({ name, bytes: contents[at].length })).sort((a, b) => a.name.localeCompare(b.name)),
    );
    expect(await problem(files.rename(NAMES[0], NAMES[1]))).toBe('file_exists');
    await files.rename(NAMES[2], 'moved');
    for (const name of NAMES.filter((_, at) => at !== 2)) await files.remove(name);
    expect([names(), stored('moved')]).toEqual([['moved'], contents[2]]);
    expect(await problem(files.write('lib/a.py', bytes('')))).toBe(setup ? 'no_folders' : undefined);
  });
});

test('folders on littlefs, where a write that does not fit leaves the old file and its room', async () => {
  const { board } = await connect({ setup: WITH_LITTLEFS });
  await board.snippet('import os\nos.mkdir("away")\nos.chdir("away")', { ms: 20_000, most: 100 });
  await board.files(async (files) => {
    const steps = [];
    await files.write('/lib/deep/a.bin', EVERY_BYTE, (done) => steps.push(done));
    expect(steps).toEqual([0, 6144, 9000]);
    await files.rename('lib/deep', 'lib/çukur');
    expect(await files.list('lib')).toEqual([{ name: 'çukur', bytes: null }]);
    const refusals = [
      () => files.read('nope'),
      () => files.list('nope'),
      () => files.read('lib'),
      () => files.write('lib', bytes('x')),
      () => files.read('lib/çukur/a.bin', { most: 10 }),
      () => files.makeFolder('lib/çukur/a.bin'),
      () => files.remove('lib'),
      () => files.remove('/'),
      () => files.read('../x'),
      () => files.write('lib/çukur/a.bin', new Uint8Array(70_000).fill(65)),
    ];
    const problems = [];
    for (const refusal of refusals) problems.push(await problem(refusal()));
    expect(problems.join(' ')).toBe(
      'no_such_file no_such_file is_folder is_folder file_too_large file_exists folder_not_empty bad_path bad_path board_full',
    );
  });
  await board.files(async (files) => {
    expect(await files.holds('lib/çukur/a.bin', EVERY_BYTE)).toBe(true);
    await files.write('big', new Uint8Array(30_000).fill(65));
    await files.remove('lib', { withContents: true });
    expect((await files.list()).map(({ name }) => name)).toEqual(['away', 'big']);
  });
});

test('a write that is stopped, spoilt or unplugged leaves the old file whole', async () => {
  const desk = await connect({ files: { 'data.txt': 'old' } });
  const { board, cable, stored, names } = desk;
  function writeUntil(mishap) {
    let writes = 0;
    cable.toBoard = (sent) =>
      sent.length > 100 && sent.every((byte) => byte === 65) && ++writes === 60 ? mishap(sent) : sent;
    return problem(board.files((files) => files.write('data.txt', new Uint8Array(20_000).fill(65))));
  }
  const stop = (sent) => (board.type('\x03'), sent);
  for (const [mishap, expected] of [
    [stop, 'stopped'],
    [(sent) => [66, ...sent.slice(1)], 'garbled'],
  ]) {
    expect(await writeUntil(mishap)).toBe(expected);
    await expect.poll(() => board.working).toBe(false);
    expect([names(), stored('data.txt')]).toEqual([['data.txt'], bytes('old')]);
  }
  board.type('"_br" in globals()\r');
  await expect.poll(() => desk.shown).toMatch(/\nFalse\n>>> $/);
  expect(desk.shown).not.toMatch(/AAA|Error|raw REPL/);

  cable.fromBoard = (heard) => [
    ...Buffer.from(Buffer.from(heard).toString('latin1').replace("'old'", "'odd'"), 'latin1'),
  ];
  expect(await problem(board.files((files) => files.read('data.txt')))).toBe('garbled');
  expect(await writeUntil(() => cable.unplug())).toBe('unplugged');
  expect(stored('data.txt')).toEqual(bytes('old'));
});

test('a board that cannot rename keeps the old file until the new one is whole and has room', async () => {
  const { board, stored, names } = await connect({ setup: AS_MICROBIT, files: { 'a.txt': 'old' } });
  const write = (onProgress) =>
    problem(board.files((files) => files.write('a.txt', EVERY_BYTE.slice(0, 900), onProgress)));
  /** Lets the next opening of a file for writing fail. */
  const failAt = (name, error) =>
    board.snippet(
      `import builtins,io\ndef once(n,m):\n if (n,m)!=('${name}','wb'):return io.open(n,m)\n builtins.open=io.open;raise ${error}\nbuiltins.open=once`,
      { ms: 20_000, most: 100 },
    );

  expect(await write((done) => done > 0 && board.type('\x03'))).toBe('stopped');
  await failAt('.benchroom.part', 'OSError("No more storage space")');
  expect(await write()).toBe('board_full');
  expect([names(), stored('a.txt')]).toEqual([['a.txt'], bytes('old')]);

  await failAt('a.txt', 'KeyboardInterrupt');
  expect(await write()).toBeUndefined();
  expect([names(), stored('a.txt')]).toEqual([['a.txt'], EVERY_BYTE.slice(0, 900)]);
});

test('what a timer prints meanwhile is not taken for an answer', async () => {
  const { board, cable } = await connect({ files: { 'a.txt': 'whole' } });
  cable.fromBoard = (heard) => (heard[0] === 0x1e || heard[0] === 0x52 ? [...bytes('tick\r\n'), ...heard] : heard);
  expect(await board.files((files) => files.read('a.txt'))).toEqual(bytes('whole'));
});
