import type { Files } from '@benchroom/protocol';
import { codeFiles, withoutComments } from './source';

/** What a person might type into the program's serial port, each with its line end. */
export interface Typing {
  /** Commands that the code spells out. */
  commands: string[];
  /** Guesses, which the program may well have no use for. */
  numbers: string[];
}

const MOST_COMMANDS = 16;
const MOST_NUMBERS = 6;
/** Small enough to be a pin or a place in a short list, and between off and on as a brightness. */
const USUAL_NUMBERS = ['1', '2'];

const TEXT = String.raw`b?(?:"([^"\\\n]{1,24})"|'([^'\\\n]{1,24})')`;
const COMPARISON = String.raw`[=!]= ?|\bcase |\bin [([{] ?|(?:equals\w{0,10}|[sS]tarts[wW]ith|indexOf) ?\( ?|cmp\w{0,2} ?\(\w{1,40}, ?`;
const COMPARED_TEXT = new RegExp(String.raw`(?:${COMPARISON})(?:F\()?${TEXT}|${TEXT} in\b`, 'g');
const COMPARED_NUMBER = /(?:== ?|\bcase )(\d)\b/g;
const FAREWELL = /^(q|x|quit|exit|stop|end)$/i;

function typingFor(text: string): Typing {
  const code = text.replace(/\s+/g, ' ');
  const found = (pattern: RegExp) => [...code.matchAll(pattern)].map((match) => match.slice(1).join(''));
  const commands = [...new Set(found(COMPARED_TEXT))].slice(0, MOST_COMMANDS);
  const numbers = [...new Set([...USUAL_NUMBERS, ...found(COMPARED_NUMBER)])].slice(0, MOST_NUMBERS);
  // `readString` keeps a line end, with which no command would match.
  const end = /\breadString ?\(/.test(code) ? '' : '\n';
  return {
    commands: commands.sort((a, b) => +FAREWELL.test(a) - +FAREWELL.test(b)).map((command) => command + end),
    numbers: numbers.map((number) => number + end),
  };
}

export function sketchTyping(files: Files): Typing {
  return typingFor(
    codeFiles(files)
      .map(([, text]) => withoutComments(text))
      .join('\n'),
  );
}

/** Nothing for a program that reads no keys, since they would reach the REPL. */
export function pythonTyping(files: Files): Typing | undefined {
  const code = Object.values(files).join('\n');
  return /\binput ?\(|\bstdin\b/.test(code) ? typingFor(code.replaceAll('__name__ ==', '')) : undefined;
}
