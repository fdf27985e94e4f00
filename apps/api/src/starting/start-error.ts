import { createWords, type Locale, type Values } from '@benchroom/words';
import en from './messages/en.json';
import tr from './messages/tr.json';

const say = createWords({ en, tr });

/** A reason not to start that the person at the terminal can mend. */
export class StartError extends Error {
  constructor(
    readonly code: keyof typeof en,
    private readonly values?: Values,
  ) {
    super(say('en', code, values));
  }

  in(locale: Locale): string {
    return say(locale, this.code, this.values);
  }
}
