const MULTIPLIERS = new Map([
  ['', 1],
  ['r', 1],
  ['R', 1],
  ['k', 1e3],
  ['K', 1e3],
  ['M', 1e6],
  ['meg', 1e6],
  ['Meg', 1e6],
  ['MEG', 1e6],
]);

/** As nearly every stored value is. The wiring check reads them all, on each edit. */
const WHOLE_NUMBER = /^\d{1,12}$/;

/** Normalising a long run of accents takes the square of its length. */
const LONGEST = 200;

/** A number with a decimal point or comma. Undefined if it is anything else. */
export function parseNumber(text: string): number | undefined {
  if (WHOLE_NUMBER.test(text)) return Number(text);
  if (text.length > LONGEST) return undefined;
  const plain = text.normalize('NFKC').trim().replace('−', '-');
  // 1,000 is a thousand in English and one in Turkish.
  if (/^[+-]?[1-9]\d{0,2},\d{3}$/.test(plain)) return undefined;
  if (!/^[+-]?(\d+([.,]\d*)?|[.,]\d+)(e[+-]?\d{1,2})?$/i.test(plain)) return undefined;
  return Number(plain.replace(',', '.'));
}

/**
 * Ohms from a value as people type it: `220`, `4.7k`, `4,7k`, `4k7`, `1 M`, `220Ω`, `10 000 ohm`.
 * Undefined if it is unreadable or has two readings, as `4.700` and `1m` do.
 */
export function parseResistance(text: string): number | undefined {
  if (WHOLE_NUMBER.test(text)) return Number(text);
  if (text.length > LONGEST) return undefined;
  const bare = text
    .normalize('NFKC')
    .trim()
    .replace(/(Ω|ohms?)$/iu, '')
    .replace(/(?<=\d) (?=\d{3}(?!\d))/g, '')
    .trim();
  if (/^[1-9]\d{0,2}\.\d{3}$/.test(bare)) return undefined;

  // On circuit diagrams the letter stands where the decimal point would.
  const spelled = bare.replace(/^(\d+)([rRkKM])(\d+)$/, '$1.$3$2');
  const [, digits = '', letters = ''] = /^([\d.,]+(?:[eE][+-]?\d+)?)\s*([a-zA-Z]*)$/.exec(spelled) ?? [];
  const amount = parseNumber(digits);
  const multiplier = MULTIPLIERS.get(letters);
  if (amount === undefined || multiplier === undefined) return undefined;
  return Number((amount * multiplier).toPrecision(12));
}
