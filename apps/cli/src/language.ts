import { createWords, LOCALES, pickLocale, type Values, type Words } from '@benchroom/words';
import { Option } from 'commander';
import en from './messages/en.json';
import tr from './messages/tr.json';

const { LC_ALL, LC_MESSAGES, LANG } = process.env;

/** Windows sets none of the variables; `Intl` knows its language. */
export const systemLocale = pickLocale([
  LC_ALL || LC_MESSAGES || LANG || new Intl.DateTimeFormat().resolvedOptions().locale,
]);

export const words = createWords({ en, tr });

/** For commands without `--lang`, and for the help, which is written before that is read. */
export function inSystemLanguage<Key extends string>(words: Words<Key>) {
  return (key: Key, values?: Values) => words(systemLocale, key, values);
}

export const say = inSystemLanguage(words);

export function languageOption(): Option {
  return new Option('--lang <language>', say('option.lang')).choices(LOCALES).default(systemLocale);
}
