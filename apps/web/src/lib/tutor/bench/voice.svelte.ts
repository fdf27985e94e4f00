import { language } from '$lib/app';
import { spoken } from '$lib/bench/workbench/prose';

/** The part of Web Speech's recogniser that is used here. */
interface Recognition {
  lang: string;
  interimResults: boolean;
  onresult: (event: { results: SpeechRecognitionResultList }) => void;
  onerror: (event: { error: string }) => void;
  onend: () => void;
  start(): void;
  stop(): void;
  abort(): void;
}

const browser = window as unknown as Partial<Record<`${'' | 'webkit'}SpeechRecognition`, new () => Recognition>>;
const Recogniser = browser.SpeechRecognition ?? browser.webkitSpeechRecognition;

const languageTag = () => navigator.languages.find((tag) => tag.startsWith(language.locale)) ?? language.locale;

/** Dictation and reading aloud, both by the browser. No sound reaches the server. */
export class Voice {
  listening = $state(false);
  aloud = $state(false);
  problem = $state<'noRecogniser' | 'noMicrophone' | 'notHeard'>();
  #recognition?: Recognition;

  /** `hear` gets all that has been said so far, each time that grows. */
  listen(hear: (text: string) => void): void {
    if (this.listening) return this.#recognition?.stop();
    this.problem = Recogniser && isSecureContext ? undefined : 'noRecogniser';
    if (!Recogniser || this.problem) return;
    this.hush();
    this.#recognition = Object.assign(new Recogniser(), {
      lang: languageTag(),
      interimResults: true,
      onresult: ({ results }) =>
        this.listening && hear(Array.from(results, (result) => result[0]?.transcript).join('')),
      onerror: ({ error }) => {
        if (error !== 'aborted') this.problem = /not-allowed|audio-capture/.test(error) ? 'noMicrophone' : 'notHeard';
      },
      onend: () => (this.listening = false),
    } satisfies Partial<Recognition>);
    this.#recognition.start();
    this.listening = true;
  }

  read(text: string): void {
    if (!this.aloud) return;
    // A voice on the device sends the text nowhere.
    const voice = speechSynthesis
      .getVoices()
      .find(({ lang, localService }) => localService && lang.startsWith(language.locale));
    // A sentence at a time, since Chrome's network voices fall silent in a long utterance.
    for (const sentence of spoken(text).split(/(?<=[.!?])\s+/)) {
      const utterance = new SpeechSynthesisUtterance(sentence);
      speechSynthesis.speak(Object.assign(utterance, { lang: languageTag(), voice: voice ?? null }));
    }
  }

  /** Neither listens nor speaks any more. */
  hush(): void {
    this.#recognition?.abort();
    this.listening = false;
    if (this.aloud) speechSynthesis.cancel();
  }

  setAloud(aloud: boolean): void {
    if (!aloud) this.hush();
    this.aloud = aloud;
  }
}
