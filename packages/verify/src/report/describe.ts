import { type Bench, describeCommands, formatAmps, formatVolts, partLabel, terminalPhrase } from '@benchroom/circuit';
import type { FindingKind, Report, ShownFinding } from '@benchroom/protocol';
import { capital, type Locale, type Values } from '@benchroom/words';
import type { Finding, Judgement, Message, Value, Wording } from '../finding';
import { words, wordsFor } from './catalogue';
import { couldDamage } from './damage';

const ABOUT_CODE: readonly FindingKind[] = ['compile-error', 'runtime-error', 'sketch-warning'];

function inWords(value: Value, bench: Bench, locale: Locale): string | number {
  if (typeof value !== 'object') return value;
  if ('part' in value) return partLabel(bench, value.part, locale);
  if ('terminal' in value) return terminalPhrase(bench, value.terminal, locale);
  return (value.unit === 'A' ? formatAmps : formatVolts)(value.amount, locale);
}

/** The first level is the same for every fault in one place, so that it gives nothing away. A short cannot wait. */
function whereOf({ kind, source, pins, parts: [part] }: Finding, bench: Bench, locale: Locale): string {
  if (source?.line) return words(locale, 'where.line', { file: source.file, line: String(source.line) });
  if (ABOUT_CODE.includes(kind) && pins.length === 0) return words(locale, 'where.code');
  if (part === undefined) return words(locale, 'where.bench');
  const where = words(locale, 'where.part', { part: partLabel(bench, part, locale) });
  return kind === 'short-circuit' ? `${where} ${words(locale, 'where.short')}` : where;
}

function wordingOf(finding: Finding, { id, values }: Message, bench: Bench, locale: Locale): Wording[Locale] {
  const named: Values = { line: String(finding.source?.line ?? '') };
  for (const [name, value] of Object.entries(values)) named[name] = inWords(value, bench, locale);
  const say = (level: 'title' | 'why' | 'move') => wordsFor(bench)(locale, `${id}.${level}`, named);
  const advice = capital(say('move'), locale);
  const { mend = [] } = finding;
  // Several steps are easier to follow after a sentence on what they are for.
  const severalParts = new Set(mend.map(({ part }) => part)).size > 1;
  const steps = mend.length > 0 ? describeCommands(bench, mend, locale) : advice;
  const why = finding.source ? say('why') : capital(say('why'), locale);
  return {
    where: whereOf(finding, bench, locale),
    title: say('title'),
    why: finding.repeats ? `${why} ${words(locale, 'repeats', { count: finding.repeats })}` : why,
    move: severalParts ? `${advice} ${steps}` : steps,
  };
}

/** FNV-1a. A key is sent at every hint level, so it must not spell out the pins. */
function hash(text: string): string {
  let sum = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) sum = Math.imul(sum ^ text.charCodeAt(index), 0x01000193);
  return (sum >>> 0).toString(36);
}

/** Line numbers and measured values change while the cause stays, so they are left out. */
function causeOf({ kind, parts, source, message }: Finding): string {
  const problem = 'id' in message ? message.id : message.words.en.title;
  return JSON.stringify([kind, problem, parts[0], source?.file]);
}

/** Findings in one language, at all three levels. */
export function describeFindings(findings: readonly Finding[], bench: Bench, locale: Locale): ShownFinding[] {
  const seen = new Map<string, number>();
  return findings.map((finding) => {
    const { message, repeats, ...facts } = finding;
    const cause = causeOf(finding);
    const earlier = seen.get(cause) ?? 0;
    seen.set(cause, earlier + 1);
    const wording = 'id' in message ? wordingOf(finding, message, bench, locale) : message.words[locale];
    const damage = couldDamage(finding, bench) && { damaging: true as const };
    return { key: hash(`${cause} ${earlier}`), ...facts, ...wording, ...damage };
  });
}

export function describe(judgement: Judgement, bench: Bench, locale: Locale): Report {
  const { findings, unsupported, doneSteps, checks, passed } = judgement;
  return {
    findings: describeFindings(findings, bench, locale),
    unsupported,
    doneSteps,
    checks: checks.map((check) => check[locale]),
    passed,
  };
}
