import { ownValue } from '@benchroom/circuit';
import { blankWords, type LessonWords } from '@benchroom/protocol/lesson-format';
import { type Locale, LOCALES } from '@benchroom/words';
import { createContext } from 'svelte';
import { language } from '$lib/app';
import { toast } from '$lib/ui';
import { t } from '../messages';
import { OpenDraft } from '../open-draft.svelte';

export type Tab = 'build' | 'steps' | 'code' | 'checks' | 'about';

/** Where one text lies in a language's words, such as `['steps', id, 'title']`. */
export type WordsPath = [keyof LessonWords, ...string[]];
type Table = Record<string, unknown>;

const BLANK_ENTRIES: Partial<Record<keyof LessonWords, () => Table>> = {
  kit: blankWords.kit,
  steps: blankWords.step,
  checks: blankWords.check,
};

/** What the parts of the editor share besides the draft: the language being written, and what is open. */
export class Editor extends OpenDraft {
  tab = $state<Tab>('build');
  openCheck = $state<string>();
  /** Steps whose own words may no longer fit the bench. */
  reworked = $state<string[]>([]);
  #chosen = $state<Locale>();

  readonly languages = $derived(LOCALES.filter((locale) => this.draft.words[locale]));

  get locale(): Locale {
    const wanted = [this.#chosen, language.locale, ...LOCALES];
    return wanted.find((locale) => locale && this.draft.words[locale]) ?? language.locale;
  }

  set locale(locale: Locale) {
    this.draft.words[locale] ??= blankWords.lesson();
    this.#chosen = locale;
  }

  textIn(locale: Locale, path: WordsPath): string {
    const text = path.reduce<unknown>((at, key) => ownValue((at ?? {}) as Table, key), this.draft.words[locale]);
    return typeof text === 'string' ? text : '';
  }

  /** As students will read it: a text that is not translated shows in the other language. */
  text(...path: WordsPath): string {
    return [this.locale, ...LOCALES].map((locale) => this.textIn(locale, path)).find(Boolean) ?? '';
  }

  write(path: WordsPath, text: string): void {
    let at = this.draft.words[this.locale] as Table;
    for (const key of path.slice(0, -1)) {
      if (!Object.hasOwn(at, key)) at[key] = BLANK_ENTRIES[path[0]]?.();
      at = at[key] as Table;
    }
    at[path.at(-1) ?? ''] = text;
  }

  /** Nothing asks "Are you sure?", since it can be taken back. */
  remove(change: () => void, told = t('removed')): void {
    toast(told, { action: { label: t('undo'), run: this.undoable(change) } });
  }
}

export const [useEditor, provideEditor] = createContext<Editor>();

/** Unlike a counted one, two teachers never pick the same. */
export const newKey = (kind: string) => `${kind}-${Math.random().toString(36).slice(2, 8).padEnd(6, '0')}`;
