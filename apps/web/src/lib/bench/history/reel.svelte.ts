import type { HistoryPoint, Refusal } from '@benchroom/protocol';
import { call, refusalOf } from '$lib/app';

/** A dragged scrubber asks for no more points than this allows, and always for the one that it is on by then. */
const BETWEEN_FETCHES_MS = 40;
const PLAY_MS = 700;

/** The point of a history that is in view. */
export class Reel {
  /** Where the scrubber is. `shown` follows it. */
  position = $state(0);
  shown = $state.raw<HistoryPoint>();
  refusal = $state.raw<Refusal>();
  playing = $state(false);
  readonly settled = $derived(this.shown?.point === this.position);
  #next?: { point?: number; revision?: number };
  #fetching = false;

  constructor(
    private readonly benchId: string,
    private readonly last: () => number,
  ) {
    $effect(() => {
      if (!this.playing || !this.settled) return;
      if (this.position >= this.last()) return void (this.playing = false);
      const timer = setTimeout(() => this.#goTo(this.position + 1), PLAY_MS);
      return () => clearTimeout(timer);
    });
  }

  goTo(point: number): void {
    this.playing = false;
    this.#goTo(point);
  }

  /** Without a revision, the latest. */
  goToRevision(revision?: number): void {
    this.playing = false;
    void this.#fetch({ revision });
  }

  play(): void {
    if (this.position >= this.last()) this.#goTo(0);
    this.playing = true;
  }

  #goTo(point: number): void {
    this.position = Math.max(0, Math.min(point, this.last()));
    void this.#fetch({ point: this.position });
  }

  async #fetch(wanted: { point?: number; revision?: number }): Promise<void> {
    this.#next = wanted;
    if (this.#fetching) return;
    this.#fetching = true;
    while (this.#next) {
      const asked = this.#next;
      this.#next = undefined;
      try {
        this.shown = await call('getPoint', { benchId: this.benchId, ...asked });
        this.refusal = undefined;
        if (!this.#next) this.position = this.shown.point;
      } catch (error) {
        this.refusal = refusalOf(error);
        this.playing = false;
      }
      await new Promise((resolve) => setTimeout(resolve, BETWEEN_FETCHES_MS));
    }
    this.#fetching = false;
  }
}
