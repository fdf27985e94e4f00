import { isUtf8 } from 'node:buffer';
import { ROSTER_ENCODINGS, type RosterEncoding, type RosterPreview } from '@benchroom/protocol';
import { getBOMEncoding, legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { checkIsList } from './table';

type Spellings = RosterPreview['spellings'];

const LONGEST_WORD = 30;
const mixesAlphabets = (word: string) => /[a-z]/i.test(word) && /(?!\p{Script=Latin})\p{L}/u.test(word);

/** The first word that has each byte beyond ASCII. Every difference between two code pages shows in these. */
function tellingWords(file: Buffer): Buffer[] {
  const words = new Map<string, string>();
  for (const [word] of file.toString('latin1').matchAll(new RegExp(`[A-Za-z\x80-\xff]{1,${LONGEST_WORD}}`, 'g')))
    for (const byte of word) if (byte >= '\x80' && !words.has(byte)) words.set(byte, word);
  return [...new Set(words.values())].map((word) => Buffer.from(word, 'latin1'));
}

/** One encoding for each way of reading the file, with as few of its words as tell them apart. */
function spellingsOf(file: Buffer): Spellings {
  const words = tellingWords(file);
  const readings = ROSTER_ENCODINGS.map((encoding) => ({
    encoding,
    words: words.map((word) => legacyHookDecode(word, encoding)),
  })).filter((reading) => !reading.words.some(mixesAlphabets));
  const distinctBy = (shown: number[]) =>
    readings
      .map(({ encoding, words }) => ({ encoding, sample: shown.map((index) => words[index]).join(', ') }))
      .filter(({ sample }, index, all) => all.findIndex((other) => other.sample === sample) === index);
  const shown: number[] = [];
  for (const index of words.keys())
    if (distinctBy([...shown, index]).length > distinctBy(shown).length) shown.push(index);
  return distinctBy(shown);
}

/** Excel's plain "CSV" does not say which code page it is in, so it has no `text` until the teacher has said. */
export function decodeRoster(file: Buffer, encoding?: RosterEncoding): { text?: string; spellings: Spellings } {
  if (isUtf8(file) || getBOMEncoding(file)) return { text: legacyHookDecode(file, 'utf-8'), spellings: [] };
  checkIsList(file.toString('latin1'));
  return { text: encoding && legacyHookDecode(file, encoding), spellings: spellingsOf(file) };
}
