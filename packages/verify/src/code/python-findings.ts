import { ownValue } from '@benchroom/circuit';
import type { Files } from '@benchroom/protocol';
import { codeFinding, type Finding } from '../finding';
import type { PythonFailure } from '../firmware/observe-python';
import type { ProblemId } from '../report/catalogue';
import { nearestName } from './likely-name';
import { linesOf } from './source';

type Source = NonNullable<Finding['source']>;

const FRAME = /^ {2}File "(?:\/)?(.*)", line (\d+)/;
const LONGEST_TEXT = 300;
const OPENS_BLOCK = /^\s*(if|elif|else|while|for|def|class|try|except|finally|with)\b/;
/** Also a text that is never closed, so that no stretch is scanned twice. */
const COMMENT_OR_TEXT = /#.*|("""|''')[^]*?(?:\1|$)|"(?:\\.|[^"\\\n])*"?|'(?:\\.|[^'\\\n])*'?/g;
const KNOWN_NAMES = 'True False None print range machine time sleep sleep_ms Pin PWM ADC Timer'.split(' ');

/** The first that matches the exception explains it. Its group, if it has one, is `{name}`. */
const EXCEPTIONS: [RegExp, ProblemId][] = [
  [/^IndentationError/, 'py-indent'],
  [/^SyntaxError/, 'py-syntax'],
  [/^NotImplementedError: (.+) is not simulated$/, 'py-not-simulated'],
  [/^NameError: name '(.+)' isn't defined$/, 'py-name'],
  [/^NameError: local variable/, 'py-local'],
  [/^ImportError: no module named '(.+)'$/, 'py-module'],
  [/^ImportError: can't import name (.+)$/, 'py-attribute'],
  [/^AttributeError: .* attribute '(.+)'$/, 'py-attribute'],
  [/^ValueError: (?:invalid pin|unknown named pin)/, 'py-pin'],
  [/^ValueError: Pin doesn't have ADC/, 'py-adc'],
  [/^TypeError: can't convert float to int/, 'py-float'],
  [/^ZeroDivisionError/, 'py-zero'],
  [/^MemoryError/, 'py-memory'],
  [/^RuntimeError: (?:maximum recursion|pystack)/, 'py-recursion'],
  [/^OSError: .*(?:ETIMEDOUT|EIO)/, 'py-no-answer'],
];

/** The innermost place in the student's own files, and the exception. A program can make either say anything. */
function readTraceback(traceback: string, files: Files): { text: string; source?: Source } {
  const lines = traceback.split('\n').filter((line) => !line.startsWith('Traceback ('));
  const end = lines.findIndex((line) => !FRAME.test(line));
  const text = [...(lines[end] ?? '').replace(/\p{Cc}/gu, ' ').trim()].slice(0, LONGEST_TEXT).join('');
  for (const frame of lines.slice(0, end).reverse()) {
    const [, file = '', line = ''] = FRAME.exec(frame) ?? [];
    const code = ownValue(files, file);
    if (code !== undefined)
      return { text, source: { file, line: Math.min(Number(line), linesOf(code).length), column: 0, text } };
  }
  return { text };
}

const bare = (code: string) =>
  code.replace(COMMENT_OR_TEXT, (found) => found.replace(/[^\r\n]/g, found[0] === '#' ? ' ' : '0'));
const indentOf = (line: string) => line.search(/\S/);

/** The line of the outermost bracket that is never closed. */
function unclosedLine(lines: string[]): number | undefined {
  const open: number[] = [];
  for (const [index, line] of lines.entries()) {
    for (const [bracket] of line.matchAll(/[()[\]{}]/g)) {
      if ('([{'.includes(bracket)) open.push(index + 1);
      else open.pop();
    }
  }
  return open[0];
}

/** MicroPython says only “invalid syntax”, at the place where it gave up. */
function explainSyntax(code: string, line: number): { id: ProblemId; line: number } {
  const lines = linesOf(bare(code));
  const text = lines[line - 1] ?? '';
  const unclosed = unclosedLine(lines);
  if (unclosed !== undefined && unclosed <= line) return { id: 'py-bracket', line: unclosed };
  const before = lines.findLastIndex((earlier, index) => index < line - 1 && earlier.trim() !== '');
  const head = lines[before] ?? '';
  if (head.trimEnd().endsWith(':') && indentOf(text) <= indentOf(head))
    return { id: 'py-empty-block', line: before + 1 };
  if (/^\s*(if|elif|while)\b[^(]*[^=!<>:(]=[^=]/.test(text)) return { id: 'py-equals', line };
  return { id: OPENS_BLOCK.test(text) && !text.includes(':') ? 'py-colon' : 'py-syntax', line };
}

/** MicroPython names the line before one that steps back to no block's edge. */
function misalignedLine(code: string, line: number): number {
  const indents = linesOf(bare(code)).map(indentOf);
  const edges = new Set(indents.slice(0, line));
  const next = indents.findIndex((indent, index) => index >= line && indent >= 0);
  return next >= 0 && !edges.has(indents[next] ?? 0) ? next + 1 : line;
}

/** The test of a `while` is run at the foot of its loop, and an error in it gets that line's number. */
function lineOfName(code: string, name: string, line: number): number {
  const lines = linesOf(code).slice(0, line);
  if (lines.at(-1)?.includes(name)) return line;
  return lines.findLastIndex((text) => /^\s*while\b/.test(text) && text.includes(name)) + 1 || line;
}

/** Why a Python program stopped, with its line. */
export function pythonFinding(failure: PythonFailure, files: Files): Finding {
  if (failure === 'crash') return codeFinding('runtime-error', 'error', { id: 'py-crash', values: {} });
  const { text, source } = readTraceback(failure.traceback, files);
  const [pattern, id = 'py-error'] = EXCEPTIONS.find(([each]) => each.test(text)) ?? [];
  const name = pattern?.exec(text)?.[1] ?? '';
  const values = { name, error: text };
  const code = (source && files[source.file]) ?? '';

  if (id === 'py-syntax' && source) {
    const { id: slip, line } = explainSyntax(code, source.line);
    return codeFinding('compile-error', 'error', { id: slip, values }, { ...source, line });
  }
  if (source && name) source.line = lineOfName(code, name, source.line);
  if (source && text.includes('unindent')) source.line = misalignedLine(code, source.line);
  const others = id === 'py-name' ? [...bare(code).matchAll(/^[ \t]*(?:def[ \t]+(\w+)|(\w+)[ \t]*=)/gm)] : undefined;
  const likely = others && nearestName(name, [...KNOWN_NAMES, ...others.map((match) => match[1] ?? match[2] ?? '')]);
  if (likely) return codeFinding('runtime-error', 'error', { id: 'py-misspelt', values: { name, likely } }, source);
  const kind = id === 'py-syntax' || id === 'py-indent' ? 'compile-error' : 'runtime-error';
  return codeFinding(kind, id === 'py-not-simulated' ? 'info' : 'error', { id, values }, source);
}
