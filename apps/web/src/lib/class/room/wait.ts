import { now } from '$lib/app';
import { t } from './messages';

const MINUTE = 60_000;
/** A hand raised over homework may wait for days. */
const LONG_MINUTES = 120;

export function waitOf(since: number): string {
  const minutes = Math.max(0, Math.floor((now() - since) / MINUTE));
  return minutes < LONG_MINUTES ? t('wait', { minutes }) : t('wait.long', { hours: Math.floor(minutes / 60) });
}
