import { IntlMessageFormat } from 'intl-messageformat';

export const LOCALES = ['en', 'tr'] as const;
export type Locale = (typeof LOCALES)[number];

export type Values = Record<string, string | number | boolean>;
export type Words<Key extends string> = (locale: Locale, key: Key, values?: Values) => string;

/** Formats the ICU messages of one folder of language files. Every language must have every English key. */
export function createWords<Key extends string>(
  files: { en: Record<Key, string> } & Record<Locale, Record<NoInfer<Key>, string>>,
): Words<Key> {
  const parsed = new Map<string, IntlMessageFormat>();
  return (locale, key, values) => {
    const id = `${locale} ${key}`;
    const message = parsed.get(id) ?? new IntlMessageFormat(files[locale][key], locale, undefined, { ignoreTag: true });
    parsed.set(id, message);
    return String(message.format(values));
  };
}

/** The first language that Benchroom speaks among tags such as `tr-TR` or `tr_TR.UTF-8`, else English. */
export function pickLocale(tags: readonly (string | undefined)[]): Locale {
  const languages = tags.map((tag) => tag?.toLowerCase().split(/[^a-z]/)[0]);
  return languages.find((language): language is Locale => LOCALES.some((locale) => locale === language)) ?? 'en';
}

export function inEveryLocale<T>(make: (locale: Locale) => T): Record<Locale, T> {
  return Object.fromEntries(LOCALES.map((locale) => [locale, make(locale)])) as Record<Locale, T>;
}

export const capital = (text: string, locale: Locale) => text.charAt(0).toLocaleUpperCase(locale) + text.slice(1);

/** Compares names in the reader's alphabet, with "Table 2" before "Table 10". */
export const nameOrder = (locale: Locale) => new Intl.Collator(locale, { numeric: true }).compare;
