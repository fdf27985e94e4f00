import { blankWords } from '@benchroom/protocol/lesson-format';
import { expect, test } from 'vitest';
import { mergeDrafts } from './merge';

const step = (id) => ({ id, kind: 'read' });
const said = (text) => ({ title: 'Title', text });
const base = {
  minutes: 30,
  steps: ['a', 'b', 'c'].map(step),
  checks: [{ id: 'one', inputs: [{ at: 0 }] }],
  starter: { 'sketch.ino': 'one\ntwo\nthree\n' },
  words: { en: { ...blankWords.lesson(), steps: { a: said('Plug in the red LED now'), b: said('B'), c: said('C') } } },
};

function merged(mine, theirs) {
  const changed = (change) => {
    const draft = structuredClone(base);
    change(draft, draft.words.en);
    return draft;
  };
  const { draft, clashed } = mergeDrafts(base, changed(mine), changed(theirs));
  return { ...draft, clashed, order: draft.steps.map(({ id }) => id).join(''), text: draft.words.en.steps.a.text };
}

test('changes to different places of a text, of code or of a list all stay', () => {
  const result = merged(
    (draft, words) => {
      words.steps.a.text = 'First plug in the red LED now';
      draft.starter['sketch.ino'] = 'ONE\ntwo\nthree\n';
      draft.checks[0].inputs.push({ at: 1 });
      draft.steps.splice(1, 0, step('m'));
    },
    (draft, words) => {
      words.steps.a.text = 'Plug in the green LED now';
      draft.starter['sketch.ino'] = 'one\ntwo\nTHREE\n';
      draft.checks[0].inputs = [{ at: 2 }];
      draft.steps.reverse();
      draft.minutes = 45;
    },
  );
  expect(result).toMatchObject({ text: 'First plug in the green LED now', order: 'cbam', minutes: 45, clashed: false });
  expect(result.starter['sketch.ino']).toBe('ONE\ntwo\nTHREE\n');
  expect(result.checks[0].inputs.map(({ at }) => at).sort()).toEqual([1, 2]);
});

test('where both change the same word, both stay and it is told', () => {
  const colour = (name) => (_draft, words) => (words.steps.a.text = `Plug in the ${name} LED now`);
  expect(merged(colour('blue'), colour('green'))).toMatchObject({
    text: 'Plug in the blue / green LED now',
    clashed: true,
  });
});

test('a removed step stays only if the other teacher has written in it', () => {
  const remove = (draft) => draft.steps.splice(0, 2);
  const reword = (_draft, words) => (words.steps.b.text = 'Better');
  expect([merged(remove, reword).order, merged(reword, remove).order]).toEqual(['bc', 'bc']);
});
