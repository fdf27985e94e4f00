import { expect, test } from 'vitest';
import { FairQueue } from './fair-queue';

test('people take turns, and background work waits for all of them', async () => {
  const queue = new FairQueue(1, { waiting: 8 });
  const order = [];
  const add = (job, priority = 'asked') => queue.run(job[0], priority, async () => order.push(job));
  await Promise.all([
    add('a1'),
    add('z1', 'background'),
    add('a2'),
    add('a3'),
    add('a4'),
    add('b1'),
    add('c1'),
    add('b2'),
  ]);
  expect(order).toEqual(['a1', 'a2', 'b1', 'c1', 'a3', 'b2', 'a4', 'z1']);
});

test('those who wait learn their place as the line moves', async () => {
  const places = [];
  const queue = new FairQueue(1, { moved: (people) => people.includes('c') && places.push(queue.placeOf('c')) });
  await Promise.all(['a', 'b', 'c'].map((person) => queue.run(person, 'asked', async () => {})));
  expect(places).toEqual([2, 1, null]);
});

test('one person cannot fill the queue, and a failed job frees its place', async () => {
  const queue = new FairQueue(1, { waiting: 8 });
  const jobs = Array.from({ length: 20 }, () => queue.run('a', 'asked', () => Promise.reject(new Error('failed'))));
  const reasons = (await Promise.allSettled(jobs)).map(({ reason }) => reason.message);
  expect(new Set(reasons)).toEqual(new Set(['failed', 'busy']));
  expect(await queue.run('b', 'asked', async () => 'ran')).toBe('ran');
});

test('jobs that never end hold up nobody, however many their sender has', async () => {
  const queue = new FairQueue(1, { atOnce: 1, slowMs: 5 });
  const [started, ends] = [[], []];
  const bomb = () => queue.run('a', 'asked', () => new Promise((end) => started.push('a') && ends.push(end)));
  const bombs = [bomb(), bomb()];
  await queue.run('b', 'asked', async () => started.push('b'));
  expect(started).toEqual(['a', 'b']);

  ends[0]();
  await bombs[0];
  // The second bomb begins among the slow ones, so this needs no timer to get its turn.
  await Promise.race([queue.run('c', 'asked', async () => started.push('c')), new Promise(setImmediate)]);
  expect(started).toEqual(['a', 'b', 'a', 'c']);
  ends[1]();
});

test('background work never takes the last place', async () => {
  const queue = new FairQueue(2);
  const started = [];
  for (const person of ['a', 'b']) void queue.run(person, 'background', () => new Promise(() => started.push(person)));
  await queue.run('c', 'asked', async () => started.push('c'));
  expect(started).toEqual(['a', 'c']);
});
