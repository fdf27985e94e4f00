import { type Bench, codeLanguageOf, type Command, describeRefusal } from '@benchroom/circuit';
import { type BenchState, type LessonView, isStaff } from '@benchroom/protocol';
import { untrack } from 'svelte';
import { call, language, Resource } from '$lib/app';
import type { KeptBench } from '$lib/bench/offline/kept';
import { BenchSession, type SessionView } from '$lib/bench/sync';
import { toast } from '$lib/ui';

const NO_PARTS: Bench = { parts: [] };

/** A session as runes. Each field changes by itself, so a partner's moving cursor redraws nothing else. */
export class OpenBench {
  readonly session: BenchSession;
  readonly ids: { benchId: string };
  readonly lesson: Resource<LessonView | null>;
  view: SessionView;

  readonly state = $derived.by(() => this.view.state);
  readonly wiring = $derived.by(() => this.view.bench ?? NO_PARTS);
  readonly files = $derived.by(() => this.view.files);
  readonly language = $derived(codeLanguageOf(this.wiring, this.files));
  /** Python with nothing on the bench, which is written for a real board. */
  readonly isBare = $derived.by(() => this.language === 'python' && this.view.bench?.parts.length === 0);
  readonly code = $derived.by(() => this.view.code);
  readonly online = $derived.by(() => this.view.connection === 'online');
  readonly #isEditor = $derived.by(() => this.state.role !== 'viewer' && !this.state.archived && !this.view.ended);
  /** The teacher has paused the class, or is ending the lesson. */
  readonly halted = $derived(this.state.controls.paused || this.state.controls.ending);
  readonly canEdit = $derived(this.#isEditor && !this.halted);
  readonly isTeacher = $derived(isStaff(this.state.role));
  /** Someone whose own work this is: the owner, or a partner who may edit. */
  readonly isBuilder = $derived(this.#isEditor && !this.isTeacher);
  /** For those who may see the bench's past. */
  readonly historyUrl = $derived.by(() =>
    this.state.role !== 'viewer' && this.state.you.kind !== 'guest' && !this.view.ended
      ? `/bench/${this.state.benchId}/history`
      : undefined,
  );
  readonly hasCode = $derived.by(() => (this.state.lessonId ? (this.lesson.value?.hasCode ?? false) : true));

  constructor(first: BenchState, kept?: KeptBench) {
    const { benchId } = first;
    this.ids = { benchId };
    this.session = new BenchSession(first, language.locale);
    if (kept) this.session.resume(kept);
    this.view = $state.raw(this.session.view);

    // The picture of the finished build comes and goes with the hint level, and the text of later steps with the pace.
    const hintLevel = $derived(this.state.hintLevel);
    const version = $derived(this.state.lessonVersion);
    const pace = $derived(this.state.controls.pace);
    this.lesson = new Resource(async () => {
      void [hintLevel, pace];
      return version ? call('getBenchLesson', { benchId }) : null;
    });
    this.lesson.value = kept?.lesson;

    this.session.subscribe((view) => (this.view = view));
    $effect(() => () => this.session.close());
    $effect(() => {
      const { locale } = language;
      untrack(() => this.session.speak(locale));
    });
  }

  edit = (commands: Command[]): boolean => {
    const refusal = this.session.edit(commands);
    if (refusal) toast(describeRefusal(refusal, language.locale, this.wiring), { tone: 'warning' });
    return !refusal;
  };
}
