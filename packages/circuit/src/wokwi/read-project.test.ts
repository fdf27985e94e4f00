import { strToU8, zipSync } from 'fflate';
import { describe, expect, test, vi } from 'vitest';
import { findPart } from '../bench/bench';
import { describeNote, loadProject, PROJECT_LIMITS, readProject } from '.';

const UNO = { type: 'wokwi-arduino-uno', id: 'uno', top: 0, left: 0, attrs: {} };
const LED = { type: 'wokwi-led', id: 'led1', top: -90, left: 40, attrs: { color: 'red' } };
const diagram = (parts = [UNO, LED], connections = [['uno:9', 'led1:A', 'green', []]]) =>
  JSON.stringify({ version: 1, parts, connections }, null, 1);
const DIAGRAM = diagram();
const SKETCH = '// ışık\nvoid setup() {}\nvoid loop() {}\n';

const bytesOf = (content) => (typeof content === 'string' ? strToU8(content) : content);
const entries = (files) => Object.entries(files).map(([path, content]) => ({ path, bytes: bytesOf(content) }));
const zip = (files) => zipSync(Object.fromEntries(entries(files).map(({ path, bytes }) => [path, bytes])));
const read = (files) => readProject(entries(files));
const notesOf = (project) => project.notes.map((note) => describeNote(note, 'en'));
const windows = (text) => `\ufeff${text.replaceAll('\n', '\r\n')}`;

test('attrs are read under a former name, and as true or false', () => {
  const lcd = { type: 'wokwi-lcd1602', id: 'lcd', attrs: { 'i2c-address': '0x3F' } };
  const button = { type: 'wokwi-pushbutton', id: 'key', attrs: { bounce: false } };
  const project = read({ 'diagram.json': diagram([lcd, button, { ...LED, attrs: { flip: 'true' } }], []) });
  const attrs = ['lcd', 'key', 'led1'].map((id) => findPart(project.bench, id).attrs);
  expect([attrs, project.notes]).toEqual([[{ i2cAddress: '0x3f' }, { bounce: '0' }, { flip: '1' }], []]);
});

describe('the same project is read from', () => {
  const plain = { 'diagram.json': DIAGRAM, 'sketch.ino': SKETCH };
  test.each(
    Object.entries({
      'a zip': { 'lamp.zip': zip(plain) },
      'a folder that holds the zip': { 'ada/lamp.ZIP': zip(plain), 'ada/photo.jpg': 'x' },
      'a Mac’s zip': {
        'a.zip': zip({ 'a/diagram.json': DIAGRAM, 'a/sketch.ino': SKETCH, '__MACOSX/a/._sketch.ino': '\0' }),
      },
      'a zip with backslashes': { 'a.zip': zip({ 'a\\diagram.json': DIAGRAM, 'a\\sketch.ino': SKETCH }) },
      'files saved on Windows': { 'diagram.json': windows(DIAGRAM), 'sketch.ino': windows(SKETCH) },
      'second downloads': { 'diagram (1).json': DIAGRAM, 'sketch (1).ino': SKETCH },
      'PlatformIO’s layout': {
        'p/diagram.json': DIAGRAM,
        'p/src/lamp.ino': SKETCH,
        'p/.pio/x.cpp': '',
        'p/test/t.cpp': '',
      },
      'a sketch in its own folder': { 'diagram.json': DIAGRAM, 'lamp/lamp.ino': SKETCH },
      'JSON with a comment and a trailing comma': {
        ...plain,
        'diagram.json': `// mine\n${DIAGRAM.replace(/\n}$/, ',}')}`,
      },
    }),
  )('%s', (_, files) => {
    const { bench, files: code } = read(files);
    expect(bench).toEqual(read(plain).bench);
    expect(code).toEqual({ 'sketch.ino': SKETCH });
  });
});

test('of several tabs, the one with setup becomes the sketch, and the reader is told', () => {
  const project = read({
    'diagram.json': DIAGRAM,
    'a.ino': 'int a;',
    'lamp.ino': SKETCH,
    'pins.h': '',
    'notes.pdf': '',
  });
  expect(project.files).toEqual({ 'sketch.ino': SKETCH, 'a.ino': 'int a;', 'pins.h': '' });
  expect(notesOf(project)).toEqual(['lamp.ino is called sketch.ino here.', 'Left out: notes.pdf']);
});

test('wires become jumpers and seated legs become leads', () => {
  const board = { type: 'wokwi-breadboard-mini', id: 'w1' };
  const wires = [
    ['w1:4t.b', 'led1:A', '', ['$bb']],
    ['uno:GND', 'led1:C'],
  ];
  const { bench } = read({ 'lamp.json': diagram([UNO, LED, board], wires) });
  expect(findPart(bench, 'led1').leads).toEqual({ A: 'w1:4t.b' });
  expect(findPart(bench, 'w2')).toMatchObject({ type: 'jumper', leads: { 1: 'uno:GND.1', 2: 'led1:C' } });
});

test('a resistance is read as typed; an unreadable one is kept and named', () => {
  const resistors = ['4k7', 220, '4.700'].map((value, n) => ({
    type: 'wokwi-resistor',
    id: `r${n}`,
    attrs: { value },
  }));
  const project = read({ 'diagram.json': diagram(resistors, []) });
  expect(project.bench.parts.map((part) => part.attrs.value)).toEqual(['4700', '220', '4.700']);
  expect(notesOf(project)).toEqual([expect.stringContaining('“r2” is “4.700”')]);
});

const leds = (count) => Array.from({ length: count }, (_, n) => ({ ...LED, id: `led${n}` }));
const many = (count, extension) => Object.fromEntries(leds(count).map(({ id }) => [`${id}.${extension}`, '']));

test.each(
  [
    [{ 'diagram.json': DIAGRAM.replace('"uno",', '"uno"') }, /line 7, column 4: .* comma is missing/],
    [{ 'diagram.json': diagram([UNO]) }, /line 15: a wire goes to “led1:A”.* no part called “led1”/],
    [{ 'diagram.json': DIAGRAM.replace('led1:A', 'led1:K') }, /“led1” has no pin “K”. It has: A, C/],
    [{ 'diagram.json': diagram([UNO, UNO]) }, /line 11: two parts are called “uno”/],
    [{ 'diagram.json': diagram([{ ...UNO, top: 'high' }]) }, /line 7: this part’s “top”/],
    [{ 'diagram.json': diagram([UNO], [['uno:9']]) }, /line 13: this connection cannot be read/],
    [{ 'diagram.json': diagram([{ ...UNO, note: 'x'.repeat(5000) }]) }, /“uno” carries more/],
    [{ 'diagram.json': diagram(leds(601), []) }, /more than 600 parts/],
    [{ 'diagram.json': '[]' }, /not a Wokwi diagram/],
    [{ 'diagram.json': ' ' }, /is empty/],
    [{ 'diagram.json': '['.repeat(100_000) }, /too many brackets/],
    [{ 'sketch.ino': SKETCH }, /no diagram.json/],
    [{ 'a/diagram.json': DIAGRAM, 'b/diagram.json': DIAGRAM }, /more than one project/],
    [{ 'diagram.json': DIAGRAM, 'a.ino': SKETCH, 'b.ino': SKETCH }, /main sketch: a.ino, b.ino/],
    [{ 'diagram.json': DIAGRAM, 'a.h': '', 'src/a.h': '' }, /both be called a.h/],
    [{ 'diagram.json': DIAGRAM, '-o.cpp': '' }, /Rename -o.cpp/],
    [{ 'diagram.json': DIAGRAM, 'sketch.ino': Uint8Array.of(47, 47, 0xfe) }, /sketch.ino is not UTF-8/],
    [{ 'diagram.json': DIAGRAM, 'sketch.ino': 'x'.repeat(200_001) }, /200,000 characters/],
    [{ 'diagram.json': DIAGRAM, ...many(21, 'h') }, /more than 20 code files/],
    [{ 'a.zip': zip({ 'diagram.json': DIAGRAM }).slice(0, 99) }, /a.zip cannot be opened/],
    [{ 'a.zip': zip({ 'diagram.json': new Uint8Array(PROJECT_LIMITS.textBytes + 1) }) }, /too big: with diagram.json/],
    [{ 'a.zip': zip(many(PROJECT_LIMITS.entries + 1, 'png')) }, /more than 5,000 files/],
  ].map(([files, message]) => [message, files]),
)('a fault is named with its place: %s', (message, files) => {
  expect(() => read(files)).toThrow(message);
});

test('files that are no part of the project, or too big, are never read', async () => {
  const unread = vi.fn();
  const wanted = { path: 'diagram.json', size: DIAGRAM.length, read: async () => strToU8(DIAGRAM) };
  await expect(loadProject([wanted, { path: 'film.mp4', size: 2 ** 32, read: unread }])).resolves.toHaveProperty(
    'bench',
  );
  await expect(loadProject([{ path: 'a.zip', size: 2 ** 32, read: unread }])).rejects.toThrow(/16 MB/);
  expect(unread).not.toHaveBeenCalled();
});
