import { queueOf, seatsOf } from '@benchroom/protocol';
import { expect, test } from 'vitest';
import { commonMistakes, isNamed, nameOf, sorted } from './seats';

const tile = (name, state = 'working', bench = {}) => ({
  student: { id: name, name },
  state,
  online: state !== 'away',
  bench: bench && { id: `of ${name}`, steps: 6, stepsDone: 0, mistakes: [], ...bench },
});

test('a pair is one seat and one entry of the queue, and is here if either is', () => {
  const bench = { id: 'shared', stuck: { since: 9 } };
  const seats = seatsOf([
    tile('Ada', 'stuck', bench),
    tile('Bo', 'help', { stuck: { since: 3 } }),
    tile('Cem', 'stuck', bench),
  ]);
  expect(queueOf(seats).map(nameOf)).toEqual(['Bo', 'Ada & Cem']);
  const pair = seatsOf([tile('Ada', 'working', { id: 'shared' }), tile('Cem', 'away', { id: 'shared' })]);
  expect(pair).toMatchObject([{ state: 'working', online: true }]);
});

test.each([
  ['name', ['Cem', 'Çağla', 'Deniz', 'Ece']],
  ['need', ['Ece', 'Çağla', 'Cem', 'Deniz']],
  ['behind', ['Çağla', 'Ece', 'Cem', 'Deniz']],
  ['ahead', ['Cem', 'Ece', 'Çağla', 'Deniz']],
])('the order "%s"', (order, names) => {
  const seats = seatsOf([
    tile('Deniz', 'not_joined', null),
    tile('Çağla'),
    tile('Ece', 'stuck', { stepsDone: 2, stuck: { since: 1 } }),
    tile('Cem', 'done', { stepsDone: 6 }),
  ]);
  expect(sorted(seats, order, 'tr').map(nameOf)).toEqual(names);
});

test('a name is found however its letters are typed', () => {
  const [seat] = seatsOf([tile('Işık İnce')]);
  expect(['isik', ' IŞIK ', 'ince', 'isil'].map((search) => isNamed(seat, search))).toEqual([true, true, true, false]);
});

test('a mistake is common when it stands on two benches of students who are here', () => {
  const having = (...keys) => ({ mistakes: keys.map((key) => ({ key })) });
  const groups = commonMistakes(
    seatsOf([
      tile('Ada', 'working', having('gap', 'reversed')),
      tile('Bo', 'working', having('reversed', 'short')),
      tile('Cem', 'away', having('short')),
      tile('Dua', 'stuck', having('reversed', 'gap')),
    ]),
  );
  expect(groups.map(({ key, seats }) => [key, seats.map(nameOf)])).toEqual([
    ['reversed', ['Ada', 'Bo', 'Dua']],
    ['gap', ['Ada', 'Dua']],
  ]);
});
