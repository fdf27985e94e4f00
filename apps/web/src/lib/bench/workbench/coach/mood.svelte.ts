import type { Mood } from '@benchroom/protocol';
import { untrack } from 'svelte';

export type CoachMood = Mood | 'success';

const HOLD_MS = 1200;
/** The coach trails the work by no more than this many moods. */
const MOST_WAITING = 3;

/** Shows each mood long enough to be seen. Only the picture waits; words and results never do. */
export class HeldMood {
  current: CoachMood;
  #waiting: CoachMood[] = [];
  #timer?: ReturnType<typeof setTimeout>;

  constructor(private readonly resting: () => CoachMood) {
    this.current = $state(resting());
    $effect(() => {
      const mood = resting();
      untrack(() => this.actOut(mood));
    });
    $effect(() => () => clearTimeout(this.#timer));
  }

  /** Shows a mood in its turn, and then goes back to the resting one. */
  actOut(mood: CoachMood): void {
    if (mood === (this.#waiting.at(-1) ?? this.current)) return;
    this.#waiting = [...this.#waiting, mood].slice(-MOST_WAITING);
    if (this.#timer === undefined) this.#next();
  }

  #next = (): void => {
    const mood = this.#waiting.shift() ?? this.resting();
    const settled = mood === this.current && this.#waiting.length === 0 && mood === this.resting();
    this.current = mood;
    this.#timer = settled ? undefined : setTimeout(this.#next, HOLD_MS);
  };
}
