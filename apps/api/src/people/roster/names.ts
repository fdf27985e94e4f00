const TURKISH_LETTER = /[ğışĞİŞ]/;
export const SUFFIX = /^(jr|sr|ii|iii|iv)\.?$/i;
/** Longer than any name, so that the rest of a cell costs nothing. */
const MOST_READ = 200;

/** One line, without invisible characters, a list's number or bullet, or the wrapping that keeps a cell as text. */
export function tidyCell(cell = ''): string {
  // Cut first too: putting a long run of accents in order takes the square of its length.
  return cell
    .trim()
    .slice(0, 2 * MOST_READ)
    .normalize('NFC')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .replace(/(?!\p{Join_Control})\p{Default_Ignorable_Code_Point}/gu, '')
    .trim()
    .slice(0, MOST_READ)
    .replace(/^="(.*)"$|^'(.*?)'?$/, '$1$2')
    .replace(/^(\d+ ?[.):-] ?|\d+ |[-–•*] ?){1,2}(?=\p{L}{2}|\p{L}\.)/u, '');
}

export const looksLikeName = (text: string) =>
  /\p{L}/u.test(text) && /^[\p{L}\p{M}\p{Pd}\p{Join_Control} .,'’`"“”()]+$/u.test(text);

export const isGender = (text: string) => /^((fe)?male|k[ıi]z|kad[ıi]n|erkek|boy|girl)$/i.test(text);

export const isMostlyTurkish = (names: string[]) =>
  names.filter((name) => TURKISH_LETTER.test(name)).length * 4 >= names.length;

/** "Lovelace, Ada" is Ada Lovelace. */
export function firstNameFirst(name: string): string {
  const parts = name.split(',').flatMap((part) => part.trim() || []);
  const [last, ...given] = parts.filter((part, index) => index === 0 || !SUFFIX.test(part));
  return [...given, last, ...parts.slice(1).filter((part) => SUFFIX.test(part))].join(' ');
}

/** "IŞIL KAYA", "Işıl KAYA" and "ışıl kaya" become Işıl Kaya. A name in mixed case, such as "de la Cruz", is left. */
export function inNameCase(name: string, turkishList: boolean): string {
  // Turkish has no q, w or x, so WILLIAM keeps his dots in a Turkish list.
  const locale = TURKISH_LETTER.test(name) || (turkishList && !/[qwx]/i.test(name)) ? 'tr' : 'en';
  const oneCase = !/\p{Lu}/u.test(name) || !/\p{Ll}/u.test(name);
  return name.replace(/\p{L}[\p{L}\p{M}]*/gu, (word, at: number) => {
    const shouted = word.length > 2 && !/\p{Ll}/u.test(word);
    if ((!oneCase && !shouted) || (at > 0 && /^(II|III|IV)$/.test(word))) return word;
    const [initial = '', ...rest] = word;
    return initial.toLocaleUpperCase(locale) + rest.join('').toLocaleLowerCase(locale);
  });
}
