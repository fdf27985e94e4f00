import { TERMINAL_FORM } from '@benchroom/circuit';
import { inEveryLocale, type Locale } from '@benchroom/words';
import type * as z from 'zod';
import { checkPlain, ISSUE_WORDS } from '../access/input';
import { refuse, Refused } from '../access/refused';
import { mapText } from './tools/map-text';
import { shortened } from './tools/results';
import type { Tool } from './tools/tool';
import { say } from './words';

type Issue = z.core.$ZodIssue;
type Arguments = Record<string, unknown>;

const ISSUES_TOLD = 5;
const ISSUE_LENGTH = 200;
const TARGETS = ['class_id', 'bench_id'];

/** Results write a terminal as "bb1:12t.c (hole c12)", and models copy all of that. */
function unlabelled(text: string, path: readonly string[]): string {
  const isTerminal = path.some((key) => ['to', 'terminals', 'leads'].includes(key));
  return isTerminal ? text.replace(/^([^:]+:\S+) \(.*\)$/, '$1') : text;
}

function fromJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

/** What a model can only have meant by a value that the schema turned down. */
function meant(value: unknown, issue: Issue): unknown {
  if (value === null) return undefined;
  if (issue.code === 'too_big' && issue.path[0] === 'wait_seconds') return issue.maximum;
  if (issue.code !== 'invalid_type' && issue.code !== 'invalid_union') return value;
  const read = typeof value === 'string' ? fromJson(value) : value;
  const expected = issue.code === 'invalid_type' && issue.expected;
  if (expected === 'number' && typeof read === 'boolean') return Number(read);
  if (expected === 'array' && value !== undefined && !Array.isArray(read)) return [value];
  // "null" must not pull out a lead.
  return read ?? value;
}

function mend(input: Arguments, issue: Issue): void {
  const key = issue.path.at(-1) as string | undefined;
  const holder = issue.path.slice(0, -1).reduce((inner, step) => inner[step as string] as Arguments, input);
  if (key !== undefined && Object.hasOwn(holder, key)) holder[key] = meant(holder[key], issue);
}

function complaint(schema: z.ZodType, input: Arguments, locale: Locale): string {
  const issues = schema.safeParse(input, { error: ISSUE_WORDS[locale].localeError }).error?.issues ?? [];
  const told = issues.slice(0, ISSUES_TOLD).map((issue) => {
    const isTerminal = 'pattern' in issue && issue.pattern === String(TERMINAL_FORM);
    const words = isTerminal ? say(locale, 'terminalForm') : issue.message;
    return shortened([issue.path.join('.'), words].filter(Boolean).join(': '), ISSUE_LENGTH);
  });
  return say(locale, 'wrongArguments', { issues: told.join('; ') });
}

/**
 * A call's arguments, read as a model means them. An agent with one class need not name it, and one that names both its
 * class and its bench is understood by a tool that needs only one.
 */
export function argumentsOf({ schema }: Tool, args: unknown, classIds: readonly string[]): Arguments {
  checkPlain(args);
  const { class_id, bench_id, ...input }: Arguments = mapText({ ...(args as object) }, unlabelled);
  const target = { class_id: class_id ?? (classIds.length === 1 ? classIds[0] : undefined), bench_id };
  for (const [key, id] of Object.entries(target)) if (key in schema.shape && id !== undefined) input[key] = id;

  const asGiven = schema.safeParse(input);
  if (asGiven.success) return asGiven.data;
  for (const issue of asGiven.error.issues) mend(input, issue);
  checkPlain(input);
  const mended = schema.safeParse(input);
  if (mended.success) return mended.data;

  // A name in the place of an id.
  if (mended.error.issues.some(({ code, path }) => code === 'invalid_format' && TARGETS.includes(String(path[0]))))
    throw refuse('not_found');
  const message = inEveryLocale((locale) => complaint(schema, input, locale));
  throw new Refused({ code: 'invalid_input', message, valid: Object.keys(schema.shape) });
}
