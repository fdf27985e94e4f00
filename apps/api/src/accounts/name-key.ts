/** "Işıl", "ISIL" and " isil " are one child, on whichever keyboard the name was typed. */
export function nameKey(name: string): string {
  // Putting a long run of accents in order takes the square of its length, and whole sketches are folded too.
  return name
    .replace(/(\p{Grapheme_Extend}{40})\p{Grapheme_Extend}+/gu, '$1')
    .normalize('NFKD')
    .toLowerCase()
    .replaceAll('ı', 'i')
    .replace(/[\u0300-\u036f\p{Default_Ignorable_Code_Point}'’.]/gu, '')
    .replace(/[\s\p{Pd}]+/gu, ' ')
    .trim();
}

/** How a typed name is stored. */
export const studentName = (typed: string) => ({ name: typed.replace(/\s+/g, ' '), nameKey: nameKey(typed) });
