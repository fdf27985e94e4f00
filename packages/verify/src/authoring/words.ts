import { createWords, inEveryLocale, type Locale, type Values } from '@benchroom/words';
import type { Fault, Path } from '../lesson/format/faults';
import en from './messages/en.json';
import tr from './messages/tr.json';

export const words = createWords({ en, tr });

type Key = keyof typeof en;

/** The values may depend on the language. */
export function problem(path: Path, key: Key, values: Values | ((locale: Locale) => Values) = {}): Fault {
  const say = (locale: Locale) => words(locale, key, typeof values === 'function' ? values(locale) : values);
  return { path, message: inEveryLocale(say) };
}

export const advice = (fault: Fault): Fault => ({ ...fault, advice: true });
