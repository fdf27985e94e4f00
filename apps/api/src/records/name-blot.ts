import type { Locale } from '@benchroom/words';
import { nameKey } from '../accounts/name-key';
import { isEverydayWord, isLanguageWord, keysOf, PIECE, WORD } from '../people/name-words';

/** Nothing that they spell means anything to a compiler. */
const LETTERS = 'xzqwvkj';
const TWO_WORDS = /(?<![\p{L}\p{M}])(?=([\p{L}\p{M}]{2,}) ([\p{L}\p{M}]{2,}))/gu;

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

  mayBeIn(text: string): boolean {
    const folded = nameKey(text);
    return this.keys.some((key) => folded.includes(key));
  }

  /** `coverFor` gives the lower-case letters that go over a word. */
  text(text: string, coverFor = (word: string) => this.cover(word)): string {
    if (!this.mayBeIn(text)) return text;
    const blot = (word: string) => {
      const cover = coverFor(word);
      return word.replace(/./gu, (old, at: number) => {
        const letters = cover.slice(at, at + old.length);
        return /\p{Lu}/u.test(old) ? letters.toUpperCase() : letters;
      });
    };
    const inFullName = new Set<number>();
    for (const { index, 1: first = '', 2: second = '' } of text.matchAll(TWO_WORDS))
      if (this.placeOf(first) >= 0 && this.placeOf(second) > this.placeOf(first))
        inFullName.add(index).add(index + first.length + 1);
    return text.replace(WORD, (word, index: number) => {
      if (inFullName.has(index) || this.telling.has(nameKey(word))) return blot(word);
      if (isLanguageWord(word)) return word;
      return word.replace(PIECE, (piece) => (this.telling.has(nameKey(piece)) ? blot(piece) : piece));
    });
  }

  /** The first that is free of "xxx", "zzz", …, "xzx", …. Each word of the name begins at a letter of its own. */
  cover(word: string, isFree: (cover: string) => boolean = () => true): string {
    const base = LETTERS.length;
    for (let count = 0; count < base ** word.length; count++) {
      const shiftAt = (at: number) => (at > 0 ? Math.floor(count / base ** at) : 0);
      const first = this.placeOf(word) + count;
      const cover = Array.from({ length: word.length }, (_, at) => LETTERS[(first + shiftAt(at)) % base]).join('');
      if (isFree(cover)) return cover;
    }
    return word;
  }

  private placeOf(word: string): number {
    return this.keys.indexOf(nameKey(word));
  }
}
