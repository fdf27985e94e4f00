import { APICallError } from 'ai';
import { Refused } from '../access/refused';
import { type Dialect, dialectsNamedIn } from './dialects';
import { type Problem, problemOf } from './words';

/** What went wrong with one request. The provider's own words stay out of it, since they may quote the key. */
export interface Failure {
  problem: Problem;
  /** The model never ran, so nothing was spent. */
  free: boolean;
  /** The same request may work later. */
  passing?: boolean;
  retryAfterMs?: number;
  /** The request may work in these. */
  dialects?: Dialect[];
}

const OUT_OF_CREDIT = /insufficient_quota|billing_|credit[ _]balance|spend_limit|usage[ _]limit/i;
const OVERFLOW = /context[ _](length|window|size)|prompt is too long|too many tokens|maximum number of tokens/i;
const NO_TOOLS = /not support (tool|function)|tool.{0,40}(requires|not supported)/i;
const NEVER_CONNECTED = /^(ECONNREFUSED|ENOTFOUND|EAI_AGAIN|E(HOST|NET)UNREACH|UND_ERR_CONNECT_TIMEOUT)$/;
const BAD_CERTIFICATE = /CERT|^ERR_SSL|^UNABLE_TO_VERIFY/;

/** `Retry-After` is seconds or a date. OpenAI adds a finer header. */
function retryAfterOf(headers: Partial<Record<string, string>> = {}): number | undefined {
  const { 'retry-after-ms': ms, 'retry-after': after } = headers;
  const wait = [Number(ms), Number(after) * 1000, Date.parse(after ?? '') - Date.now()].find(Number.isFinite);
  return wait === undefined ? undefined : Math.max(0, wait);
}

function problemOfStatus(status: number, body: string): Problem {
  if (status < 400) return 'provider_redirects';
  if (status === 402 || (status < 500 && OUT_OF_CREDIT.test(body))) return 'provider_credit';
  if (status === 401 || status === 403) return 'provider_key';
  if (status === 429) return 'provider_busy';
  if (status === 413 || OVERFLOW.test(body)) return 'too_long';
  if (NO_TOOLS.test(body)) return 'provider_no_tools';
  if (status === 404 || status === 405) return 'provider_not_found';
  if (/content_filter|content_policy/.test(body)) return 'declined';
  return status >= 500 || status === 408 || status === 409 ? 'provider_down' : 'provider_rejects';
}

function* causesOf(error: unknown): Generator<Error & { code?: unknown }> {
  for (let cause = error; cause instanceof Error; cause = cause.cause) yield cause;
}

export function failureOf(error: unknown): Failure {
  const causes = [...causesOf(error)];
  const barred = causes.find((cause) => cause instanceof Refused);
  if (barred) return { problem: problemOf(barred.reason.code), free: true };
  if (APICallError.isInstance(error) && error.statusCode !== undefined && error.statusCode >= 300) {
    const body = error.responseBody ?? '';
    const problem = problemOfStatus(error.statusCode, body);
    return {
      problem,
      // A gateway that gave up waiting does not stop the model behind it.
      free: error.statusCode !== 504,
      passing: problem === 'provider_busy' || problem === 'provider_down',
      retryAfterMs: retryAfterOf(error.responseHeaders),
      dialects: [400, 422].includes(error.statusCode) ? dialectsNamedIn(body) : [],
    };
  }
  const has = (pattern: RegExp) => causes.some(({ code }) => pattern.test(String(code)));
  if (has(BAD_CERTIFICATE)) return { problem: 'provider_certificate', free: true };
  if (has(NEVER_CONNECTED)) return { problem: 'provider_unreachable', free: true };
  return { problem: 'cut_off', free: false };
}
