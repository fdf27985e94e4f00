import type { Work } from '@benchroom/protocol';
import { dateAndTime } from '$lib/app/dates';
import { t } from './messages';

export const dueText = (dueAt: number | null, extended = false) =>
  dueAt === null ? t('due.never') : t('due', { when: dateAndTime(dueAt, { zone: true }), extended });

export function timeText(ms: number): string {
  const minutes = Math.round(ms / 60_000);
  return minutes < 60
    ? t('minutes', { minutes })
    : t('hours', { hours: Math.floor(minutes / 60), minutes: minutes % 60 });
}

/** A line for each kind of hint that was used. */
export function hintLines({ hints }: Work): string[] {
  const kinds = ['why', 'how', 'picture', 'staff', 'agents'] as const;
  return kinds.filter((kind) => hints[kind] > 0).map((kind) => t(`hints.${kind}`, { count: hints[kind] }));
}

export const shareText = ({ person, wiring, code }: Work['shares'][number]) =>
  t('share', { name: person?.name ?? t('imported'), wiring: wiring / 100, code: code / 100, hasCode: code > 0 });
