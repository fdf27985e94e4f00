import { MediaQuery } from 'svelte/reactivity';

export type Panel = 'guide' | 'tutor' | 'code' | 'monitor' | 'board' | 'camera' | 'connections' | 'notes' | 'activity';

/** A teacher may have switched these off since they were last open. */
const PASSING: Panel[] = ['tutor', 'camera'];

/** Which panels are open around the bench: one on a phone, the guide and one more elsewhere. */
export class Panels {
  open = $state.raw<Panel[]>(['guide']);
  /** A line that the editor should go to once it has loaded. */
  codeTarget = $state.raw<{ file: string; line: number }>();
  readonly #cramped = new MediaQuery('(max-width: 699px), (max-width: 999px) and (orientation: landscape)');
  readonly #tall = new MediaQuery('(min-height: 620px) and (orientation: landscape)');

  /** `isBare`: whether the bench is empty, and leaves its room to the panels. */
  constructor(
    benchId: string,
    private readonly isBare: () => boolean,
  ) {
    // A reload leaves the panels as they were.
    const key = `benchroom.panels/${benchId}`;
    this.open = (JSON.parse(sessionStorage.getItem(key) ?? 'null') as Panel[] | null) ?? this.open;
    $effect(() => sessionStorage.setItem(key, JSON.stringify(this.open.filter((panel) => !PASSING.includes(panel)))));
  }

  has(panel: Panel): boolean {
    return this.shown.includes(panel);
  }

  /** A turned tablet may have less room than when the panels were opened. */
  readonly shown = $derived(
    this.open.filter((panel, index) => this.open.slice(index + 1).every((later) => this.#fit(panel, later))),
  );

  show(panel: Panel): void {
    if (!this.has(panel)) this.open = [...this.shown.filter((other) => this.#fit(other, panel)), panel];
  }

  /** Opens a panel only where that hides neither another panel nor most of the bench. */
  offer(panel: Panel): void {
    if (!this.#cramped.current && this.shown.every((other) => this.#fit(other, panel))) this.show(panel);
  }

  /** Gives a small screen over to the bench. */
  makeRoom(): void {
    if (this.#cramped.current) this.open = this.shown.filter((panel) => panel === 'monitor');
  }

  toggle(panel: Panel): void {
    if (this.has(panel)) this.open = this.shown.filter((other) => other !== panel);
    else this.show(panel);
  }

  #fit(...pair: [Panel, Panel]): boolean {
    if (this.#cramped.current) return false;
    const underCode = pair.includes('monitor') || pair.includes('board');
    const stacked = pair.includes('code') && underCode;
    return pair.includes('guide') || ((this.#tall.current || this.isBare()) && stacked);
  }
}
