import type { Refusal } from '@benchroom/protocol';
import { inEveryLocale, type Locale, type Values, type Words } from '@benchroom/words';
import { logFault } from '../log';
import { counts } from '../monitoring/instruments';
import { say } from '../words';

type CodeOf<Key> = Key extends `refused.${infer Code}` ? Code : never;

/** A refusal before its reader is known. Plain data, so the log can hold it. */
export interface Reason {
  code: string;
  message: Record<Locale, string>;
  valid?: string[];
  /** More for a program to read, such as the stage that failed. */
  details?: Record<string, unknown>;
  /** A student's page chose its code, which therefore stays out of logs and metrics. */
  fromTab?: true;
}

const STATUS: Partial<Record<string, number>> = {
  invalid_input: 400,
  signed_out: 401,
  wrong_secret: 401,
  forbidden: 403,
  foreign_host: 403,
  foreign_origin: 403,
  insecure_sign_in: 403,
  insecure_token: 403,
  join_first: 403,
  not_found: 404,
  no_such_class: 404,
  no_such_student: 404,
  link_expired: 404,
  too_large: 413,
  too_fast: 429,
  server_error: 500,
  busy: 503,
  not_ready: 503,
  not_saved: 503,
  compiler_unavailable: 503,
};

export class Refused extends Error {
  constructor(readonly reason: Reason) {
    // A refusal is an answer and no fault, and a flood would pay for a stack with each.
    const { stackTraceLimit } = Error;
    Error.stackTraceLimit = 0;
    super(reason.code);
    Error.stackTraceLimit = stackTraceLimit;
  }

  get status(): number {
    return STATUS[this.reason.code] ?? 409;
  }

  /** What logs and metrics call it. */
  get label(): string {
    return this.reason.fromTab ? 'from_tab' : this.reason.code;
  }

  in(locale: Locale): Refusal {
    const { code, message, valid, details } = this.reason;
    return { ...details, refused: code, message: message[locale] ?? message.en, ...(valid && { valid }) };
  }
}

/** Makes `refuse` for a folder of language files, whose refusals have the keys `refused.CODE`. */
export function refusalsOf<Key extends string>(words: Words<Key>) {
  return (code: CodeOf<Key>, values?: Values, valid?: string[]): Refused =>
    new Refused({ code, message: inEveryLocale((locale) => words(locale, `refused.${code}` as Key, values)), valid });
}

export const refuse = refusalsOf(say);

/** What a caller may be told of any fault. */
export function asRefused(error: unknown): Refused {
  if (!(error instanceof Refused)) logFault(error);
  const refused = error instanceof Refused ? error : refuse('server_error');
  counts.refusals.inc({ code: refused.label });
  return refused;
}
