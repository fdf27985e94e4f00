import type { Marking, Refusal, SavedDraft } from '@benchroom/protocol';
import { uuidv4 } from 'lib0/random';
import { isPassing, language, refusalOf } from '$lib/app';
import { readScore } from './score';
import type { Subject, WaitingDraft, WaitingDrafts } from './waiting-drafts';

const PAUSE_MS = 600;
const RETRY_MS = 3000;

const typedForm = (score: number | null) => score?.toLocaleString(language.locale, { useGrouping: false }) ?? '';

/** The mark and comment in the form. Each change is on the device at once, and on the server after a pause. */
export class Draft {
  typed = $state('');
  comment = $state('');
  status = $state<'untouched' | 'saving' | 'saved' | 'waiting'>('untouched');
  refusal = $state.raw<Refusal>();
  /** What another teacher saved in the meantime. Nothing is sent until one of the two is chosen. */
  theirs = $state.raw<SavedDraft>();
  /** Undefined while what is typed is no mark. */
  readonly score = $derived.by(() => readScore(this.typed, this.marking().assignment.outOf));
  readonly #subject: Subject;
  #draft: WaitingDraft;
  #timer?: ReturnType<typeof setTimeout>;
  #closed = false;

  constructor(
    private readonly marking: () => Marking,
    private readonly drafts: WaitingDrafts,
  ) {
    const { assignment, student, work } = marking();
    this.#subject = { lessonId: assignment.lessonId, id: student.id };
    const waiting = drafts.get(this.#subject);
    this.#draft = waiting ?? { ...work.draft, writer: uuidv4() as string };
    this.#show();
    if (waiting) void this.save();
    $effect(() => () => {
      this.#closed = true;
      clearTimeout(this.#timer);
      if (this.status === 'saving' || this.status === 'waiting') void this.save();
    });
  }

  get atRisk(): boolean {
    return this.drafts.full && this.status !== 'saved';
  }

  /** Takes in what the form holds. From then on the draft is about the latest hand-in that this page knows. */
  change(): void {
    const { score, typed, comment } = this;
    this.#draft = {
      ...this.#draft,
      score: score === undefined ? this.#draft.score : score,
      unfinished: score === undefined ? typed : undefined,
      comment,
      markedFor: this.marking().work.handIn?.at ?? null,
    };
    this.drafts.keep(this.#subject, this.#draft);
    if (this.status !== 'waiting') this.status = 'saving';
    this.#saveIn(PAUSE_MS);
  }

  /** Whether the server now has it. */
  async save(): Promise<boolean> {
    clearTimeout(this.#timer);
    if (this.theirs) return false;
    const sent = this.#draft;
    try {
      const { saved, draft } = await this.drafts.send(this.#subject, sent);
      this.refusal = undefined;
      if (!saved) this.theirs = draft;
      if (!saved || this.#draft === sent) this.status = saved ? 'saved' : 'waiting';
      return saved;
    } catch (error) {
      const refusal = refusalOf(error);
      const passes = isPassing(refusal);
      this.refusal = passes ? undefined : refusal;
      this.status = 'waiting';
      if (passes) this.#saveIn(RETRY_MS);
      return false;
    }
  }

  settle(keep: 'mine' | 'theirs'): void {
    const { theirs } = this;
    if (!theirs) return;
    this.theirs = undefined;
    if (keep === 'mine') {
      this.#draft = { ...this.#draft, version: theirs.version };
      return this.change();
    }
    this.#draft = { ...theirs, writer: this.#draft.writer };
    this.drafts.drop(this.#subject);
    this.status = 'saved';
    this.#show();
  }

  #show(): void {
    this.typed = this.#draft.unfinished ?? typedForm(this.#draft.score);
    this.comment = this.#draft.comment;
  }

  #saveIn(ms: number): void {
    clearTimeout(this.#timer);
    if (!this.#closed) this.#timer = setTimeout(() => this.save(), ms);
  }
}
