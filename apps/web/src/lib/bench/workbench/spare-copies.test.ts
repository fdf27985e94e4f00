import { filesSchema, LIMITS } from '@benchroom/protocol';
import { expect, test } from 'vitest';
import { spareCopies } from './spare-copies';

test('copies only what differs, and overwrites no other copy', () => {
  const files = { 'sketch.ino': 'theirs', 'same.h': 'same', 'my sketch.ino.txt': 'earlier' };
  const mine = { 'sketch.ino': 'mine', 'same.h': 'same' };
  const copy = { of: 'sketch.ino', name: 'my sketch.ino 2.txt', text: 'mine' };
  expect(spareCopies(mine, files)).toEqual([copy]);
  expect(spareCopies(mine, { ...files, [copy.name]: 'mine' })).toEqual([copy]);
});

test('makes nothing that the server would refuse', () => {
  const longest = `${'x'.repeat(LIMITS.code.fileNameLength - 2)}.h`;
  const [{ name }] = spareCopies({ [longest]: 'mine' }, {});
  expect(filesSchema.safeParse({ [name]: 'mine' }).success).toBe(true);
  expect(spareCopies({ 'a.h': 'mine' }, { 'a.h': 'x'.repeat(LIMITS.code.characters) })).toBeUndefined();
});
