import { expect, test } from 'vitest';
import * as Y from 'yjs';
import { dropCarriageReturns, nameProblem, renameFile, sortNames } from './files';

function codeWith(files) {
  const texts = new Y.Doc().getMap<Y.Text>('files');
  for (const [name, text] of Object.entries(files)) texts.set(name, new Y.Text(text));
  return texts;
}

test.each([
  ['notes.h', undefined],
  ['ışıklar 2.ino', undefined],
  ['notes', 'name.ending'],
  ['../notes.h', 'name.invalid'],
  [`${'n'.repeat(80)}.h`, 'name.invalid'],
  ['Sketch.ino', 'name.taken'],
])('the file name %j has the problem %s', (name, problem) => {
  expect(nameProblem(name, ['sketch.ino'])).toBe(problem);
});

test('the main sketch comes first', () => {
  expect(sortNames(['z.h', 'sketch.ino', 'a.h'])).toEqual(['sketch.ino', 'a.h', 'z.h']);
});

test('a rename keeps the text and is one update', () => {
  const texts = codeWith({ 'a.h': 'int a;' });
  const updates = [];
  texts.doc.on('update', (update) => updates.push(update));
  renameFile(texts, 'a.h', 'b.h');
  expect(texts.toJSON()).toEqual({ 'b.h': 'int a;' });
  expect(updates).toHaveLength(1);
});

test('two partners who both tidy CRLF end with the same clean text', () => {
  const ours = codeWith({ 'a.h': 'one\r\ntwo\r\n' });
  const theirs = new Y.Doc().getMap<Y.Text>('files');
  Y.applyUpdate(theirs.doc, Y.encodeStateAsUpdate(ours.doc));
  for (const texts of [ours, theirs]) dropCarriageReturns(texts.get('a.h'));
  Y.applyUpdate(ours.doc, Y.encodeStateAsUpdate(theirs.doc));
  expect(ours.toJSON()).toEqual({ 'a.h': 'one\ntwo\n' });
});
