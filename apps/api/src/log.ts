import { LRUCache } from 'lru-cache';
import { pino } from 'pino';
import { counts } from './monitoring/instruments';

export const LOG_LEVELS = ['debug', 'info', 'warn', 'error', 'silent'] as const;
export type LogLevel = (typeof LOG_LEVELS)[number];

const QUIET_MS = 10_000;

let format = (line: string) => line;

/** Lines of JSON on standard error. Give it only the program's own words and numbers, never what a caller sent. */
export const log = pino(
  { level: 'error', timestamp: pino.stdTimeFunctions.isoTime, formatters: { level: (level) => ({ level }) } },
  // The console survives a full disk and a closed pipe.
  { write: (line) => console.error(format(line).trimEnd()) },
);

/** `readable` is for a person at a terminal. */
export async function configureLog(level: LogLevel, readable: boolean): Promise<void> {
  log.level = level;
  if (!readable) return;
  const { prettyFactory } = await import('pino-pretty');
  format = prettyFactory({ ignore: 'pid,hostname', translateTime: 'SYS:HH:MM:ss' });
}

const recent = new LRUCache<string, { at: number; repeats: number }>({ max: 1000 });

/** A flood or a lost database must not fill the disk: a line is left out for 10 s, and the next says how often. */
export function logSparingly(level: 'info' | 'warn' | 'error', fields: object, message: string): void {
  if (!log.isLevelEnabled(level)) return;
  const key = message + JSON.stringify(fields);
  const last = recent.get(key);
  if (last && Math.abs(Date.now() - last.at) < QUIET_MS) return void last.repeats++;
  recent.set(key, { at: Date.now(), repeats: 0 });
  log[level]({ ...fields, ...(last?.repeats && { repeats: last.repeats }) }, message);
}

function codeOf(error: unknown): string | undefined {
  const code = String((error as { code?: string } | null | undefined)?.code ?? '');
  return /^\w{1,40}$/.test(code) ? code : undefined;
}

function framesOf({ stack = '', message }: Error): string[] {
  const start = stack.indexOf(message);
  // A message that was changed afterwards leaves no way to tell the first one from the frames.
  const lines = start < 0 ? [] : stack.slice(start + message.length).split('\n');
  return lines.filter((line) => line.startsWith('    at ')).map((line) => line.trim());
}

/** Logs where a fault arose and its code. A message may quote a student's text or a token, so it is left out. */
export function logFault(error: unknown): void {
  counts.faults.inc();
  const isError = error instanceof Error;
  const fields = isError && { fault: error.name, code: codeOf(error) ?? codeOf(error.cause), frames: framesOf(error) };
  logSparingly('error', fields || { fault: typeof error }, 'fault');
}
