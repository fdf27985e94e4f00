import { expect, test } from 'vitest';
import { straighten } from './quotes';

test.each([
  ['sketch', '', 'Serial.println(“Ali’nin”);\u00a0char c = ‘a’;', `Serial.println("Ali’nin"); char c = 'a';`],
  ['python', '', 'print(‘Ali’nin’, 7 // 2, “#1”) # “so”', `print('Ali’nin', 7 // 2, "#1") # “so”`],
  ['sketch', '', 'puts("a “b”"); /* it’s\n“c” */ puts(“d”);', 'puts("a “b”"); /* it’s\n“c” */ puts("d");'],
  ['sketch', 'puts("', '“b”', '“b”'],
  ['python', '"""Notes\n', '“b”', '“b”'],
])('%s: after %j, %j is pasted as %j', (language, before, pasted, wanted) => {
  expect(straighten(pasted, before, language)).toBe(wanted);
});
