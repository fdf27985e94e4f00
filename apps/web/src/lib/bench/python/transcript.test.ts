import { expect, test } from 'vitest';
import { lastError, plainText } from './transcript';

test('a transcript reads as the terminal shows it', () => {
  expect(plainText('>>> pritn\b\b\x1b[Knt(1)\r\r\n\x1b[1;32m1\x1b[0m\r\n>>> half\r\x1b[Kabcde\x1b[4DX')).toBe(
    '>>> print(1)\n1\naXcde',
  );
});

test('the last error is placed in the student’s own deepest file, until the board has gone on', () => {
  const frames = ['main.py", line 3', 'ışık.py", line 12', '/lib/driver.py", line 7'].map(
    (at) => `  File "${at}, in f\n`,
  );
  const traceback = (error) => `Traceback (most recent call last):\n${frames.join('')}${error}\n`;
  const files = { 'main.py': '', 'ışık.py': '' };
  expect(lastError(`${traceback('OSError: 5')}>>> `, files)).toEqual({
    file: 'ışık.py',
    line: 12,
    error: 'OSError: 5',
  });
  expect(lastError(traceback('OSError: 5') + 'on\n'.repeat(5), files)).toBeUndefined();
  expect(lastError(traceback('KeyboardInterrupt: '), files)).toBeUndefined();
});
