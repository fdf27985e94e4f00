import type { RestOutput } from '@benchroom/protocol';
import { call, RefusedError, Resource } from '$lib/app';
import type { OpenBench } from '$lib/bench/workbench/open-bench.svelte';
import { t } from './bench/messages';

/** The assignment that the open bench answers, for its own students. */
export class Handing {
  readonly #own: Resource<RestOutput<'listOwnAssignments'> | null>;
  readonly assignment = $derived.by(() =>
    this.#own.value?.assignments.find(({ lessonId }) => lessonId === this.bench.state.lessonId),
  );
  /** Whether the bench as it is now has been handed in. */
  readonly isIn = $derived.by(() => {
    const { benchId, revision } = this.bench.state;
    return this.assignment?.benchId === benchId && this.assignment.handIn?.revision === revision;
  });

  constructor(private readonly bench: OpenBench) {
    const { classId, lessonId, role, you } = bench.state;
    const mayHandIn = lessonId && role === 'owner' && you.kind === 'student';
    this.#own = new Resource(async () => (mayHandIn ? call('listOwnAssignments', { classId }) : null));
    // The teacher may set the lesson, or the partner hand in, while the page is open. A test is a good time to look.
    const testedAt = $derived(bench.state.test?.at);
    $effect(() => void (testedAt && this.reload()));
  }

  reload(): Promise<void> {
    return this.#own.reload();
  }

  async handIn(): Promise<void> {
    if (!(await this.bench.session.whenSaved()))
      throw new RefusedError({ refused: 'offline', message: t('handIn.offline') });
    await call('handIn', this.bench.ids);
    await this.reload();
  }
}
