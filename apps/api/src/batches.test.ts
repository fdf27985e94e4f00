import { expect, test } from 'vitest';
import { Batches } from './batches';

test('jobs share a batch and get their own results, and a bad one fails alone', async () => {
  const seen = [];
  const batches = new Batches(async (jobs) => {
    seen.push(jobs);
    if (jobs.includes(0)) throw new RangeError('zero');
    return jobs.map((job) => 12 / job);
  });
  expect(await Promise.all([1, 2, 3].map((job) => batches.add(job)))).toEqual([12, 6, 4]);
  expect(await Promise.all([4, 0, 6].map((job) => batches.add(job).catch(() => 'failed')))).toEqual([3, 'failed', 2]);
  expect(seen).toEqual([[1, 2, 3], [4, 0, 6], [4], [0], [6]]);
});
