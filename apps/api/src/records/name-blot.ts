import type { Files } from '@benchroom/protocol';
import type { Locale } from '@benchroom/words';
import { nameKey } from '../accounts/name-key';
import { isEverydayWord, isLanguageWord, keysOf, PIECE, WORD } from '../people/name-words';

/** One for each word of the name, so that two variables stay two. */
const LETTERS = 'xzqwvkj';
const TWO_WORDS = /(?<![\p{L}\p{M}])(?=([\p{L}\p{M}]{2,}) ([\p{L}\p{M}]{2,}))/gu;
/** A line that names a file or module, then comments and strings, then an identifier. */
const TOKENS = {
  cpp: /(#\s*include.*)|(\/\/.*|\/\*[^]*?(?:\*\/|$)|"(?:\\.|[^"\\\n])*"?|'(?:\\.|[^'\\\n])*'?)|[\p{L}\p{M}\d_]+/gu,
  python:
    /((?<=^|\n)(?:import|from) .*)|(#.*|"""[^]*?(?:"""|$)|"(?:\\.|[^"\\\n])*"?|'(?:\\.|[^'\\\n])*'?)|[\p{L}\p{M}\d_]+/gu,
};
const DECLARED =
  /\b(?:int|long|bool|byte|char|float|double|void|String|Servo|define|def)[ *]{1,9}([\p{L}\p{M}\d_]+)|^ {0,40}([\p{L}\p{M}\d_]+) ?=/gmu;

/**
 * Writes "Xxx" over a name in what others keep. The length stays, so every stored position in a text still holds.
 * A word that is an everyday one, or a classmate's name too, goes only where it stands beside the rest of the name.
 */
export class NameBlot {
  private readonly keys: string[];
  private readonly telling: Set<string>;

  constructor(names: string[], classmates: string[], locale: Locale) {
    const shared = new Set(classmates.flatMap(keysOf));
    this.keys = [...new Set(names.flatMap(keysOf))];
    this.telling = new Set(this.keys.filter((key) => !shared.has(key) && !isEverydayWord(key, locale)));
  }

  text(text: string): string {
    const folded = nameKey(text);
    if (!this.keys.some((key) => folded.includes(key))) return text;
    const inFullName = new Set<number>();
    const placeOf = (word: string) => this.keys.indexOf(nameKey(word));
    for (const { index, 1: first = '', 2: second = '' } of text.matchAll(TWO_WORDS))
      if (placeOf(first) >= 0 && placeOf(second) > placeOf(first)) inFullName.add(index).add(index + first.length + 1);
    return text.replace(WORD, (word, index: number) => {
      if (inFullName.has(index) || this.telling.has(nameKey(word))) return this.blot(word);
      if (isLanguageWord(word)) return word;
      return word.replace(PIECE, (piece) => (this.telling.has(nameKey(piece)) ? this.blot(piece) : piece));
    });
  }

  /** The code must still build, so file names stay, and so do identifiers that it does not declare itself. */
  files(files: Files): Files {
    const folded = nameKey(Object.values(files).join());
    if (!this.keys.some((key) => folded.includes(key))) return files;
    const declared = new Set(
      Object.values(files).flatMap((code) => [...code.matchAll(DECLARED)].map(([, a, b]) => a ?? b)),
    );
    const change = (token: string, fixed?: string, prose?: string) =>
      !fixed && (prose || declared.has(token)) ? this.text(token) : token;
    return Object.fromEntries(
      Object.entries(files).map(([name, code]) => [
        name,
        code.replace(TOKENS[name.endsWith('.py') ? 'python' : 'cpp'], change),
      ]),
    );
  }

  private blot(word: string): string {
    const letter = LETTERS.charAt(this.keys.indexOf(nameKey(word)) % LETTERS.length);
    return word.replace(/./gu, (old) => (/\p{Lu}/u.test(old) ? letter.toUpperCase() : letter).repeat(old.length));
  }
}
