import type { HintLevel, Rung, ShownFinding } from '@benchroom/protocol';
import { SvelteMap } from 'svelte/reactivity';

/** The finding in view, and how much of its hint the student has asked for. */
export class HintLadder {
  #chosen = $state<string>();
  readonly #asked = new SvelteMap<string, HintLevel>();

  /** Worst first. */
  readonly findings = $derived.by(() => this.source());
  readonly index = $derived(
    Math.max(
      0,
      this.findings.findIndex(({ key }) => key === this.#chosen),
    ),
  );
  readonly finding = $derived(this.findings[this.index]);
  /** The server sends only what the teacher allows. */
  readonly top: HintLevel = $derived(this.finding?.move ? 3 : this.finding?.why ? 2 : 1);
  /** A remark is no puzzle, and a teacher needs none. */
  readonly #first = $derived.by(() => (this.finding?.severity === 'info' || this.forTeacher() ? 2 : 1));
  readonly level = $derived.by(() => Math.min(this.top, this.#asked.get(this.finding?.key ?? '') ?? this.#first));
  readonly mend = $derived(this.level === 3 ? this.finding?.mend : undefined);

  constructor(
    private readonly source: () => readonly ShownFinding[],
    private readonly forTeacher: () => boolean,
    private readonly onopen: (rung: Rung, key: string) => void,
  ) {}

  choose(key: string | undefined): void {
    this.#chosen = key;
  }

  /** Goes straight to a finding's exact move. */
  reveal(key: string): void {
    this.choose(key);
    this.#asked.set(key, 3);
  }

  climb(): void {
    if (!this.finding) return;
    this.onopen(this.level === 1 ? 'why' : 'how', this.finding.key);
    this.#asked.set(this.finding.key, this.level === 1 ? 2 : 3);
  }
}
