import { createWords, type Locale, type Values } from '@benchroom/words';
import en from './messages/en.json';
import tr from './messages/tr.json';

const say = createWords({ en, tr });

export type State = 'ok' | 'warning' | 'failed' | 'skipped';

export interface Finding {
  state: State;
  key?: keyof typeof en;
  in(locale: Locale): string;
}

export const found = (state: State, key: keyof typeof en, values?: Values): Finding => ({
  state,
  key,
  in: (locale) => say(locale, key, values),
});

const DAY_MS = 86_400_000;
export const daysUntil = (at: number) => Math.trunc((at - Date.now()) / DAY_MS);

/** Authorities renew well before this, so a certificate that is this near its end has been forgotten. */
export const RENEW_DAYS = 14;
