import { isStorable } from '@benchroom/protocol';
import { expect, test } from 'vitest';
import { appendSerial, seriesOf } from './serial-log';

test('the log keeps the latest lines of an endless print loop', () => {
  let log = '';
  for (let line = 0; line < 2000; line++) log = appendSerial(log, `${line}\r\n`);
  expect(log.split('\n')).toHaveLength(300);
  expect(log).toMatch(/^1701\n[^]*\n1999\n$/);
});

test('one endless line is cut between characters, never inside one', () => {
  const log = appendSerial('', `${'🌱'.repeat(50_000)}!`);
  expect(log.length).toBeLessThanOrEqual(12_000);
  expect(isStorable(log)).toBe(true);
});

test.each([
  ['1\n2\n', [['', 1, 2]]],
  [
    '1,-2.5\n3\t4\n',
    [
      ['', 1, 3],
      ['', -2.5, 4],
    ],
  ],
  [
    'ışık:5 dark = 6\ndark:7\n',
    [
      ['ışık', 5, null],
      ['dark', 6, 7],
    ],
  ],
  ['Ready\nDistance: 12 cm\nDistance: 1', [['Distance', 12]]],
  ['A0 reads 512\n', [['', 512]]],
  [
    '__proto__:1 constructor:2\n',
    [
      ['', 1],
      ['constructor', 2],
    ],
  ],
  ['no numbers\n', []],
])('the plotter reads %j', (log, expected) => {
  expect(seriesOf(log).map(({ name, values }) => [name, ...values])).toEqual(expected);
});

test('the plotter draws six lines at most', () => {
  expect(seriesOf('1 2 3 4 5 6 7 8\n')).toHaveLength(6);
});
