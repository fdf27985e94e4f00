// How a student's name is told from other words, for hiding it and for erasing it.
import type { Locale } from '@benchroom/words';
import { nameKey } from '../accounts/name-key';
import { CHAPTERS } from '../lessons/versions';

export const WORD = /[\p{L}\p{M}]{2,}/gu;
/** The pieces of `adaPin` or `McDonald`. */
export const PIECE = /(?:\p{Lu}\p{M}*){2,}(?!\p{Ll})|\p{L}[\p{Ll}\p{M}]+/gu;
/** A roster of "Student 1" and so on must not hide its own pseudonyms. */
export const isPseudonym = (key: string) => key === 'student' || key === 'ogrenci';

/** Each word of a name, and all of them run together. */
export function keysOf(name: string): string[] {
  const words = name.match(WORD) ?? [];
  return [...words, words.join('')].map(nameKey).filter((key) => key !== '' && !isPseudonym(key));
}

const LANGUAGE_WORDS = new Set(
  `abs and any as auto bin bit bool boolean break byte case char chr class const constrain continue cos def default
  define del do double elif else enum except exp float for from hex if import in include int is lambda len list log long
  map max min new not or ord pass pi pow print println random range return round self set short signed sin sizeof sleep
  sq sqrt static str struct sum switch tan time try unsigned val void volatile while with word yield true false
  True False None HIGH LOW INPUT OUTPUT PULLUP LED BUILTIN PI IN OUT UP DOWN ADC PWM DHT EEPROM SPI UART Pin Timer
  Serial SoftwareSerial String Wire Servo LiquidCrystal Arduino machine setup loop main begin end attach detach read
  write available clear init home value toggle on off freq duty delay delayMicroseconds millis micros tone noTone
  pinMode pulseIn digitalRead digitalWrite analogRead analogWrite setCursor backlight parseInt`.split(/\s+/),
);

/** Spelt as C++, Python or a usual library spells it. Code stops working if it is changed. */
export const isLanguageWord = (word: string) => LANGUAGE_WORDS.has(word);

/** Names that children use more often as plain words, and that the chapters may lack. */
const ALSO_EVERYDAY: Record<Locale, string> = {
  en: 'an best can day do he hope mark may page so will young',
  tr: 'ay can dogru isik su yeter',
};

export const vocabularyIn = (texts: unknown) =>
  new Set(nameKey(JSON.stringify(texts).replaceAll('\\n', ' ')).split(/\P{L}+/u));

const everyday = new Map<Locale, Set<string>>();

/** A word of the chapters or of code, which is no sign of a student who happens to be called that. */
export function isEverydayWord(word: string, locale: Locale): boolean {
  const vocabulary =
    everyday.get(locale) ??
    vocabularyIn([ALSO_EVERYDAY[locale], CHAPTERS.map(({ lesson }) => [lesson.starter, lesson.words[locale]])]);
  everyday.set(locale, vocabulary);
  return isLanguageWord(word) || isLanguageWord(word.toLowerCase()) || vocabulary.has(nameKey(word));
}
