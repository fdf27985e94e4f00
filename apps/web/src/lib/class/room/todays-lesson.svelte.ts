import type { ClassInfo, LessonView } from '@benchroom/protocol';
import { call, Resource } from '$lib/app';

/** The steps of the lesson that a class is on. Empty until they have loaded. */
export class TodaysLesson {
  readonly id = $derived.by(() => this.info().lessonId);
  readonly #classId = $derived.by(() => this.info().id);
  readonly #lesson: Resource<LessonView>;
  readonly #current = $derived.by(() => (this.#lesson.value?.id === this.id ? this.#lesson.value : undefined));
  readonly title = $derived(this.#current?.title ?? '');
  readonly steps = $derived(this.#current?.steps ?? []);

  constructor(private readonly info: () => ClassInfo) {
    this.#lesson = new Resource(() => call('getLesson', { classId: this.#classId, lessonId: this.id }));
  }
}
