import { afterEach, expect, test, vi } from 'vitest';
import { dueOf, fieldsOf } from './due';
import { readScore } from './score';

afterEach(() => vi.unstubAllEnvs());

test.each([
  ['Europe/Istanbul', '2027-01-08', '23:59', '2027-01-08T20:59:59.999Z'],
  ['America/Los_Angeles', '2027-01-08', '23:59', '2027-01-09T07:59:59.999Z'],
  ['Europe/Berlin', '2027-03-27', '09:00', '2027-03-27T08:00:59.999Z'],
  ['Europe/Berlin', '2027-03-28', '09:00', '2027-03-28T07:00:59.999Z'],
])('a due date in %s on %s at %s is one instant, and reads back the same', (zone, date, time, instant) => {
  vi.stubEnv('TZ', zone);
  expect(dueOf({ date, time })).toEqual({ due: Date.parse(instant) });
  expect(fieldsOf(Date.parse(instant))).toEqual({ date, time });
});

test('a skipped time and a slip in the year are problems, and no date is no due date', () => {
  vi.stubEnv('TZ', 'Europe/Berlin');
  expect(dueOf({ date: '2027-03-28', time: '02:30' })).toEqual({ problem: 'skipped' });
  expect(dueOf({ date: '0027-03-28', time: '' })).toEqual({ problem: 'year' });
  expect(dueOf({ date: '', time: '23:59' })).toEqual({ due: null });
});

test('marks are read as they are typed', () => {
  const read = (typed) => readScore(typed, 10);
  expect(['8', ' 8,5 ', '8.25', '8/10', ',5', '0', ''].map(read)).toEqual([8, 8.5, 8.25, 8, 0.5, 0, null]);
  expect(['11', '-1', '8/20', 'A', '1,000', '1e1'].map(read)).toEqual(Array(6).fill(undefined));
});
