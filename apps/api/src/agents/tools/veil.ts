import { createHmac } from 'node:crypto';
import type { Files } from '@benchroom/protocol';
import type { Lesson } from '@benchroom/verify';
import type { Locale } from '@benchroom/words';
import { LRUCache } from 'lru-cache';
import type { InClass } from '../../access/access.service';
import { nameKey } from '../../accounts/name-key';
import { studentsOf } from '../../benches/header';
import type { LiveBench } from '../../benches/live-bench';
import type { LiveClass, Member } from '../../classes/live-class';
import { lessonOf } from '../../lessons/catalogue';
import { isLanguageWord, vocabularyIn } from '../../people/name-words';
import { type Change, mapText } from './map-text';
import { replaceNames, signaturesIn } from './student-text';
import { refuseCall } from './words';

const STAND_IN = /Student\d+_[\da-f]{4}/g;
const UNFINISHED_STAND_IN = /S[tuden]{0,6}(?:\d+(?:_[\da-f]{0,3})?)?$|$/;
const SPELLINGS_PER_CLASS = 10_000;

/** Names that any bench may use as plain words. */
const CODE_WORDS = /^(?:max|min|long|do|del|in|map|pin|led|pi|val|tone|red|green|blue|white|black|brown|gr[ae]y)$/i;
const CAPITALISED = /^\p{Lu}\p{M}*\p{Ll}/u;
/** Fields that hold Benchroom's own ids and codes, whatever they happen to spell. */
const OWN_FIELD = /_ids?$|^(?:refused|kind|severity|status|type|do|untrusted)$/;

/** The spelling behind each stand-in that was given out. */
const givenOut = new WeakMap<LiveClass, LRUCache<string, string>>();

const vocabularies = new WeakMap<object, Set<string>>();

/** The words of a lesson's text and starter code. */
function vocabularyOf({ starter, words }: Lesson, locale: Locale): Set<string> {
  const vocabulary = vocabularies.get(words[locale]) ?? vocabularyIn([starter, words[locale]]);
  vocabularies.set(words[locale], vocabulary);
  return vocabulary;
}

const NAMELESS = Symbol('nameless');

/** For what came of `Veil.files` and an agent's own text. To hide a name there would only confirm the agent's guess. */
export const nameless = <Result extends object>(result: Result): Result => ({ ...result, [NAMELESS]: true });

/**
 * Hides the names that students type into their work. A pseudonym would end up in that work when an agent edits it, so
 * each spelling gets a stand-in, such as `Student7_3fa2`, that is turned back. It fits in an identifier and a file name.
 */
export class Veil {
  private readonly spellings: LRUCache<string, string>;
  /** Those that came in with the call, and which its result may repeat. */
  private readonly restored = new Set<string>();
  private signatures?: Set<string>;

  constructor(
    private readonly reader: InClass,
    private readonly bench: LiveBench,
  ) {
    this.spellings = givenOut.get(reader.class) ?? new LRUCache({ max: SPELLINGS_PER_CLASS });
    givenOut.set(reader.class, this.spellings);
  }

  hide(text: string, isMeant: (spelling: string) => boolean = () => true): string {
    const { files, record, header } = this.bench;
    // What a sketch is signed with may turn up in its output too.
    this.signatures ??= signaturesIn([...Object.values(files), record.notes.text].join('\n'));
    const standIn = (spelling: string, student: Member, word: string) =>
      isLanguageWord(word) || this.isPlainWord(spelling) || !isMeant(spelling)
        ? spelling
        : this.standInFor(spelling, student);
    return replaceNames(this.reader, text, studentsOf(header), standIn, this.signatures);
  }

  /** The bench's code as an agent reads it. */
  get files(): Files {
    const hide = (text: string) => this.hide(text);
    return mapText(this.bench.files, hide, hide);
  }

  restore(text: string): string {
    return text.replace(STAND_IN, (standIn) => this.spellings.get(standIn) ?? standIn);
  }

  static hasStandIn(value: unknown): boolean {
    return JSON.stringify(value).search(STAND_IN) >= 0;
  }

  /** Where text that is still arriving may end in part of a stand-in. */
  settledLength(text: string): number {
    return text.search(UNFINISHED_STAND_IN);
  }

  /**
   * Hides every name in what a result marks as a student's text. Elsewhere the words are mostly Benchroom's, so only
   * those are hidden that the student's ids, file names or code could have put there.
   */
  hideResult<Result extends object>(result: Result): Result {
    const { untrusted = [] } = result as { untrusted?: string[] };
    const { record, files } = this.bench;
    const ids = [...record.bench.parts.map(({ id }) => id), ...Object.keys(files)].join(' ');
    const named = this.namesIn(ids);
    const inIds = (spelling: string) => named.has(spelling);
    const inCall = (spelling: string) => this.restored.has(spelling) || inIds(spelling);
    let quoted: Set<string> | undefined;
    const inWork = (spelling: string) =>
      inCall(spelling) || (quoted ??= this.namesIn(Object.values(files).join(' '))).has(spelling);

    const hide: Change = (text, path) => {
      const field = path.at(-1) ?? '';
      if (NAMELESS in result) return OWN_FIELD.test(field) ? text : this.hide(text, inIds);
      if (field === 'untrusted_student_text' || untrusted.includes(path.join('.'))) return this.hide(text);
      return OWN_FIELD.test(field) ? text : this.hide(text, untrusted.includes(path[0] ?? '') ? inWork : inCall);
    };
    const hideKey: Change = (key, path) => (path.at(-1) === 'labels' ? this.hide(key, inIds) : key);
    return { ...result, ...mapText(result, hide, hideKey) };
  }

  /** A stand-in that this server has not given out, as after a restart, would take the place of a name for good. */
  restoreInput<Input extends object>(input: Input, except: readonly string[] = []): Input {
    if (!Veil.hasStandIn(input)) return input;
    const restore: Change = (text, [argument = '']) =>
      text.replace(STAND_IN, (standIn) => {
        if (except.includes(argument)) return standIn;
        const spelling = this.spellings.get(standIn) ?? (this.isTyped(standIn) ? standIn : undefined);
        if (spelling === undefined) throw refuseCall('unknown_stand_in', { standIn });
        this.restored.add(spelling);
        return spelling;
      });
    return mapText(input, restore, restore);
  }

  private isTyped(text: string): boolean {
    const { files, record } = this.bench;
    return [...Object.values(files), record.notes.text].some((typed) => typed.includes(text));
  }

  /** Emma Green's `GREEN_PIN` does not name her. To hide it would mislead an agent, and give her name away. */
  private isPlainWord(spelling: string): boolean {
    if (CAPITALISED.test(spelling)) return spelling === 'Pin';
    const lesson = lessonOf(this.bench.header);
    const words = lesson && vocabularyOf(lesson, this.reader.class.settings.locale);
    return CODE_WORDS.test(spelling) || (words?.has(nameKey(spelling)) ?? false);
  }

  private namesIn(text: string): Set<string> {
    const names = new Set<string>();
    this.hide(text, (spelling) => !names.add(spelling));
    return names;
  }

  /** The same after a restart. The student's id keys it, as no agent is told that. */
  private standInFor(spelling: string, { id }: Member): string {
    const mark = createHmac('sha256', id).update(spelling).digest('hex').slice(0, 4);
    const standIn = `Student${this.reader.class.personOf(id)?.number ?? 0}_${mark}`;
    this.spellings.set(standIn, spelling);
    return standIn;
  }
}
