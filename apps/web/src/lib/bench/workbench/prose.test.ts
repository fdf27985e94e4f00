import { expect, test } from 'vitest';
import { paragraphsOf, spoken } from './prose';

const marked = (text: string) =>
  paragraphsOf(text).map((pieces) =>
    pieces.map(({ text, style }) => (style === 'plain' ? text : `<${style} ${text}>`)).join(''),
  );

test.each([
  ['Try:\n```cpp\nint a;\n\nint b;\n```\nThen `Run`.', ['Try:', '<block int a;\n\nint b;>', 'Then <code Run>.']],
  ['It goes **one way** from **pin `9`**.', ['It goes <strong one way> from <strong pin ><code 9>.']],
  ['Both 2 ** 3 ** 1 and `a**b**c` are powers.', ['Both 2 ** 3 ** 1 and <code a**b**c> are powers.']],
  ['A stray `mark\n\nends here.', ['A stray <code mark>', 'ends here.']],
  ['So far:\n```\nif (a', ['So far:', '<block if (a>']],
])('reads %j', (text, paragraphs) => expect(marked(text)).toEqual(paragraphs));

test('a voice is given no marks', () => expect(spoken('Press **Run** in `loop`.')).toBe('Press Run in loop.'));
