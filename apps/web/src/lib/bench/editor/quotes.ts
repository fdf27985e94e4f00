/** What a word processor makes of quotes and spaces. An apostrophe within a word does not end a quotation. */
const TYPESET = /[“„”]([^“„”"\n]*)[”“"]|[‘’]((?:[^‘’\n]|’(?=\p{L}))*)’|[\u00a0\u202f]/u;
const STRINGS = /"(?:\\.|[^"\\\n])*"?|'(?:\\.|[^'\\\n])*'?/u;
const PROSE = {
  sketch: /\/\/.*|\/\*[^]*?(?:\*\/|$)/u,
  python: /#.*|"""[^]*?(?:"""|$)|'''[^]*?(?:'''|$)/u,
};

/** Code from a worksheet or a slide, as it was meant. Strings and comments stay as they are, also one that `before` opens. */
export function straighten(pasted: string, before: string, language: keyof typeof PROSE): string {
  const tokens = new RegExp(`(${PROSE[language].source}|${STRINGS.source})|${TYPESET.source}`, 'gu');
  const mended = (before + pasted).replace(tokens, (_, kept?: string, double?: string, single?: string) => {
    if (kept !== undefined) return kept;
    return double !== undefined ? `"${double}"` : single !== undefined ? `'${single}'` : ' ';
  });
  return mended.slice(before.length);
}
