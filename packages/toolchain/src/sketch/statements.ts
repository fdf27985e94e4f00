import { SketchFault } from '../build/result';
import { LIMITS } from '../limits';
import { type Token } from './tokens';

/** A declaration or definition at the top level of a file. */
export interface Statement {
  tokens: Token[];
  /** What comes before its first brace, or all of it. */
  head: Token[];
  /** The name of the free function that it declares or defines. */
  name?: Token;
  hasBody: boolean;
}

const NOT_NAMES = new Set(['__attribute__', 'alignas', 'decltype', 'typeof', '__typeof__', 'sizeof', 'noexcept']);
const TYPE_KEYWORDS = new Set(['struct', 'class', 'union', 'enum']);

export const has = (tokens: Token[], text: string) => tokens.some((token) => token.text === text);

/** The word before the parameters. In `void (*pick())(int)` that is `pick`, and in `void (*handler)(int)` none. */
function functionName(head: Token[]): Token | undefined {
  let attributeDepth = 0;
  for (const [at, token] of head.entries()) {
    const previous = head[at - 1]?.text;
    if (token.text === '(' && (attributeDepth > 0 || NOT_NAMES.has(previous ?? ''))) attributeDepth++;
    else if (token.text === ')' && attributeDepth > 0) attributeDepth--;
    if (attributeDepth > 0 || NOT_NAMES.has(token.text)) continue;
    if (token.text === '=') return undefined;
    const opensParameters = head[at + 1]?.text === '(' && !['*', '&'].includes(head[at + 2]?.text ?? '');
    // With no return type it is a macro such as ISR(); after `::`, a member.
    if (token.kind === 'word' && (opensParameters || token.text === 'operator'))
      return [undefined, '::', '~'].includes(previous) ? undefined : token;
  }
  return undefined;
}

export const opensLinkageBlock = (head: Token[]) => head.length === 2 && head[0]?.text === 'extern';

/** Whether the closing brace ends the statement. A type or an initialiser goes on to its semicolon. */
function endsAtBrace(head: Token[]): boolean {
  if (functionName(head) || has(head, 'operator') || has(head, 'namespace') || opensLinkageBlock(head)) return true;
  return has(head, '(') && !has(head, '=') && !head.some(({ text }) => TYPE_KEYWORDS.has(text));
}

export function splitStatements(all: Token[]): Statement[] {
  const statements: Statement[] = [];
  let tokens: Token[] = [];
  let head: Token[] | undefined;
  let closesAtBrace = false;
  let braces = 0;
  let parentheses = 0;
  const finish = () => {
    if (statements.length >= LIMITS.statements) throw new SketchFault({ code: 'too-much-output' });
    statements.push({ tokens, head: head ?? tokens, name: functionName(head ?? tokens), hasBody: closesAtBrace });
    [tokens, head, closesAtBrace, braces, parentheses] = [[], undefined, false, 0, 0];
  };

  for (const token of all) {
    if (token.kind === 'directive') continue;
    const { text } = token;
    if (text === '{' && !head && parentheses <= 0) {
      head = [...tokens];
      closesAtBrace = endsAtBrace(head);
    }
    tokens.push(token);
    if (text === '(') parentheses++;
    if (text === ')') parentheses--;
    if (text === '{') braces++;
    if (text === '}') braces--;
    if (braces <= 0 && (text === ';' || (text === '}' && closesAtBrace))) finish();
  }
  // A body with its last brace missing still needs prototypes, or their absence would hide the real mistake.
  if (tokens.length > 0) finish();
  return statements;
}

/** The types, namespaces and constants that a statement brings into being. */
export function declaredNames({ tokens, head, name }: Statement): string[] {
  const isAlias = has(head, 'typedef');
  const isEnum = has(head, 'enum');
  if (name && !isAlias) return [];
  const isDeclared = (at: number) => {
    const previous = tokens[at - 1]?.text ?? '';
    const next = tokens[at + 1]?.text ?? '';
    const inHead = at < head.length;
    if (isEnum && ['{', ','].includes(previous)) return true;
    if (isAlias && (inHead || at === tokens.length - 2) && (next === ';' || tokens[at + 2]?.text === '(')) return true;
    const followsKeyword = TYPE_KEYWORDS.has(previous) || previous === 'namespace';
    return inHead && (next === '=' || (followsKeyword && ['{', ':', ';'].includes(next)));
  };
  return tokens.filter(({ kind }, at) => kind === 'word' && isDeclared(at)).map(({ text }) => text);
}
