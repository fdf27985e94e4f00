import { untrack } from 'svelte';
import { call } from '$lib/app';
import type { OpenBench } from './open-bench.svelte';

/** The lesson step in view. Builders move it for everyone; a teacher or a viewer only leafs through. */
export class Steps {
  readonly all = $derived.by(() => this.bench.lesson.value?.steps ?? []);
  readonly #shared = $derived.by(() => this.bench.state.step);
  /** Set here at once, and again whenever the shared step moves. */
  #index = $derived(this.#shared);
  /** The last step that the class's pace allows. */
  readonly lastOpen = $derived.by(() => Math.min(this.bench.state.controls.pace ?? Infinity, this.all.length - 1));
  readonly index = $derived(Math.min(this.#index, this.lastOpen));
  readonly current = $derived(this.all[this.index]);
  readonly doneCount = $derived(this.all.filter((_, index) => this.isDone(index)).length);
  /** The first wiring step that was passed over or has come undone, or -1. */
  readonly leftBehind = $derived(
    this.all.findIndex(({ kind }, index) => kind === 'wire' && index < this.index && !this.isDone(index)),
  );

  constructor(private readonly bench: OpenBench) {
    // Only when a step is finished, so that it is still possible to leaf back.
    const wired = $derived(this.all.filter(({ kind }, index) => kind === 'wire' && this.isDone(index)).length);
    let before = 0;
    $effect(() => {
      if (wired > before) untrack(() => this.#catchUp());
      before = wired;
    });
  }

  isDone(index: number): boolean {
    const step = this.all[index];
    if (step?.kind === 'read' && index < this.index) return true;
    // The server's own quiet runs may pass before the student has asked for the test.
    if (step?.kind === 'test' && !this.bench.state.completed) return false;
    return step !== undefined && this.bench.state.verdict.doneSteps.includes(step.id);
  }

  goTo(step: number): void {
    this.#index = step;
    // Reading on works offline too, and the next move tells the server.
    if (this.bench.isBuilder && this.bench.canEdit)
      call('goToStep', { ...this.bench.ids, step }).catch(() => undefined);
  }

  /** Follows a builder who works ahead of the guide, as far as the last wiring step of those done in a row. */
  #catchUp(): void {
    if (!this.bench.isBuilder || !this.bench.canEdit) return;
    let reached = this.index;
    for (let step = this.index; step <= this.lastOpen && this.isDone(step); step++)
      if (this.all[step]?.kind === 'wire') reached = step;
    if (reached > this.index) this.goTo(reached);
  }
}
