import { LIMITS } from '../limits';

export interface Token {
  kind: 'word' | 'directive' | 'other';
  text: string;
  offset: number;
  line: number;
}

// Each pattern also accepts an unfinished form, so that no stretch of text is scanned twice.
const BLOCK_COMMENT = String.raw`/\*[^]*?(?:\*/|$)`;
const LINE_COMMENT = String.raw`//(?:\\\n|[^\n])*`;
const RAW_STRING = String.raw`(?:u8|[uUL])?R"(?<delimiter>[^\s()\\]{0,16})\([^]*?(?:\)\k<delimiter>"|$)`;
const QUOTED = String.raw`"(?:\\[^]|[^"\\\n])*"?|'(?:\\[^]|[^'\\\n])*'?`;
const TOKEN = new RegExp(
  [
    String.raw`(?<skip>\s+|\\\n|${BLOCK_COMMENT}|${LINE_COMMENT})`,
    String.raw`(?<directive>#(?:${BLOCK_COMMENT}|${LINE_COMMENT}|${QUOTED}|\\\n|[^\n])*)`,
    RAW_STRING,
    QUOTED,
    String.raw`\d[\w.]*`,
    String.raw`(?<word>[\w$\u0080-\uffff]+)`,
    '::|->|[^]',
  ].join('|'),
  'g',
);

export function countLines(text: string): number {
  let count = 0;
  for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) count++;
  return count;
}

/** C++ without its comments. A directive is one token. */
export function tokenize(text: string, firstLine = 1): Token[] {
  const tokens: Token[] = [];
  let line = firstLine;
  for (const { 0: found, index, groups = {} } of text.matchAll(TOKEN)) {
    const kind = groups.word ? 'word' : groups.directive ? 'directive' : 'other';
    if (!groups.skip) tokens.push({ kind, text: found, offset: index, line });
    line += countLines(found);
  }
  return tokens;
}

export const opensConditional = ({ kind, text }: Token) => kind === 'directive' && /^#\s*if/.test(text);

export interface Include {
  header: string;
  line: number;
}

/** The headers that a file includes whatever its `#if`s come to. */
export function certainIncludes(text: string): Include[] {
  const includes: Include[] = [];
  let depth = 0;
  for (const token of tokenize(text).filter(({ kind }) => kind === 'directive')) {
    if (opensConditional(token)) depth++;
    if (/^#\s*endif/.test(token.text)) depth--;
    const header = /^#\s*include\s*["<]([^">\n]+)[">]/.exec(token.text)?.[1];
    if (header && depth === 0) includes.push({ header, line: token.line });
  }
  return includes;
}

/** The tokens of one file in the preprocessor's output, on the lines that they came from. None if they are too many. */
export function preprocessedTokens(output: string, file: string): Token[] | undefined {
  const stretches: { start: number; end: number; line: number }[] = [];
  let [current, size]: [(typeof stretches)[number] | undefined, number] = [undefined, 0];
  for (const { 0: marker, 1: line, 2: name, index } of output.matchAll(/^# (\d+) "(.*)".*\r?\n/gm)) {
    if (current) size += (current.end = index) - current.start + 1;
    if (size > LIMITS.preprocessedCharacters) return undefined;
    current = name === file ? { start: index + marker.length, end: output.length, line: Number(line) } : undefined;
    if (current) stretches.push(current);
  }
  if (size + (current ? current.end - current.start : 0) > LIMITS.preprocessedCharacters) return undefined;
  return stretches.flatMap(({ start, end, line }) =>
    tokenize(output.slice(start, end), line).map((token) => ({ ...token, offset: token.offset + start })),
  );
}
