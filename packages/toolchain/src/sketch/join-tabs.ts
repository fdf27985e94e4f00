import { type SourceFile } from './files';
import { findPrototypes, needsPreprocessing } from './prototypes';
import { countLines, preprocessedTokens, type Token, tokenize } from './tokens';

export const JOINED = '+sketch.cpp';
const PREAMBLE = '#include <Arduino.h>\n';
/** Stands for the `#` of our own directives until the guard has passed. No source file has this character. */
const OUR_HASH = '\0';
const LONGEST_INDENT = 200;

/** Text to put into the joined tabs. */
interface Insertion {
  offset: number;
  text: string;
}

/** Names each token by its line and by how many statements and blocks have ended on that line before it. */
function positions(tokens: Token[]): Map<Token, string> {
  let ends = 0;
  return new Map(
    tokens.map((token, at) => {
      const previous = tokens[at - 1];
      if (previous?.line !== token.line) ends = 0;
      else if (previous.text === ';' || previous.text === '}') ends++;
      return [token, `${token.line}:${ends}`];
    }),
  );
}

/** Finds the token of the source that a token of the preprocessor's output stands for. */
function sourceFinder(source: Token[], output: Token[]): (token: Token) => Token | undefined {
  const firstAt = new Map([...positions(source)].reverse().map(([token, position]) => [position, token]));
  const outputPositions = positions(output);
  return (token) => firstAt.get(outputPositions.get(token) ?? '') ?? firstAt.get(`${token.line}:0`);
}

/** Makes text safe to compile, and keeps its lines. */
type Guard = (text: string) => string;

function lineUp(tabs: SourceFile[]) {
  let text = PREAMBLE;
  let nextLine = 2;
  const starts = tabs.map(({ name, text: tab }) => {
    const start = { name, offset: text.length, line: nextLine };
    // The empty line ends a last line that ends in a backslash.
    text += `${tab}\n\n`;
    nextLine += countLines(tab) + 2;
    return start;
  });
  return { text, starts };
}

/** The text of a file named `JOINED`, if `joinTabs` needs to know what the preprocessor makes of it. */
export function textToPreprocess(tabs: SourceFile[], guard: Guard): string | undefined {
  const { text } = lineUp(tabs);
  return needsPreprocessing(tokenize(text)) ? guard(text) : undefined;
}

/** Turns `.ino` tabs into one guarded C++ file, as Arduino does. `output` is the preprocessor's. */
export function joinTabs(tabs: SourceFile[], guard: Guard, output?: string): string {
  const { text, starts } = lineUp(tabs);
  const lineMark = (line: number) => {
    const tab = starts.findLast((start) => start.line <= line);
    return tab ? `${OUR_HASH}line ${line - tab.line + 1} "${tab.name}"\n` : '';
  };

  const source = tokenize(text);
  const scanned = (output === undefined ? undefined : preprocessedTokens(output, JOINED)) ?? source;
  const inSource = scanned === source ? (token: Token) => token : sourceFinder(source, scanned);
  const includeLines = source.filter((token) => /^#\s*include/.test(token.text)).map(({ line }) => line);

  const insertions: Insertion[] = starts.map(({ offset, line }) => ({ offset, text: lineMark(line) }));
  for (const prototype of findPrototypes(scanned, includeLines)) {
    const before = inSource(prototype.before);
    if (!before) continue;
    const lead = text.slice(Math.max(0, before.offset - LONGEST_INDENT), before.offset);
    const indent = ' '.repeat(lead.length - lead.lastIndexOf('\n') - 1);
    const declaration = `\n${lineMark(prototype.line)}${prototype.text}\n${lineMark(before.line)}${indent}`;
    insertions.push({ offset: before.offset, text: declaration });
  }
  insertions.sort((a, b) => a.offset - b.offset);
  const pieces = insertions.map(
    ({ offset, text: added }, at) => added + text.slice(offset, insertions[at + 1]?.offset),
  );
  // The guard comes last, because a line break that was inserted can turn what follows it into a directive.
  return guard(PREAMBLE + pieces.join('')).replaceAll(OUR_HASH, '#');
}
