import { isStorable, LIMITS } from '@benchroom/protocol';
import { inEveryLocale, type Locale } from '@benchroom/words';
import * as z from 'zod';
import { say } from '../words';
import { refuse, Refused } from './refused';

export const ISSUE_WORDS = { en: z.locales.en(), tr: z.locales.tr() } satisfies Record<Locale, unknown>;

/** Nesting and text are checked first, so that neither a schema nor the database meets what it cannot take. */
export function checkPlain(value: unknown, depth = 0): void {
  if (typeof value === 'string' && !isStorable(value)) throw refuse('bad_text');
  if (typeof value !== 'object' || value === null) return;
  if (depth > LIMITS.nesting || ArrayBuffer.isView(value)) throw refuse('too_large');
  if (Array.isArray(value) && value.length > LIMITS.listLength) throw refuse('too_large');
  for (const [key, inner] of Object.entries(value)) {
    checkPlain(key, depth);
    checkPlain(inner, depth + 1);
  }
}

function firstIssue(schema: z.ZodType, input: unknown, locale: Locale): string {
  const issue = schema.safeParse(input, { error: ISSUE_WORDS[locale].localeError }).error?.issues[0];
  return [issue?.path.join('.'), issue?.message].filter(Boolean).join(': ').slice(0, 300);
}

/** The one check of every REST body, socket event and tool call. */
export function parseInput<Schema extends z.ZodType>(schema: Schema, input: unknown): z.output<Schema> {
  checkPlain(input);
  const result = schema.safeParse(input);
  if (result.success) return result.data;
  throw new Refused({
    code: 'invalid_input',
    message: inEveryLocale((locale) =>
      say(locale, 'refused.invalid_input', { issue: firstIssue(schema, input, locale) }),
    ),
  });
}
