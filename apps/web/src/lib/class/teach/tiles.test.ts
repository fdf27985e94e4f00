import { expect, test } from 'vitest';
import { merge } from './tiles';

const tile = (name, state = 'working', bench = null) => ({ student: { id: name, name }, state, bench });

test('an update replaces the tiles that it names, adds new ones, drops those who left and keeps the rest', () => {
  const merged = merge(
    { readmissions: ['old'], tiles: [tile('Ada'), tile('Bo'), tile('Dua')] },
    { readmissions: [], tiles: [tile('Bo', 'done'), tile('Cem')], gone: ['Dua'] },
  );
  expect(merged).toMatchObject({ readmissions: [], tiles: [tile('Ada'), tile('Bo', 'done'), tile('Cem')] });
});
