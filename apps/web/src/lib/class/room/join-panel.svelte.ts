import { untrack } from 'svelte';

const QUIET_MS = 120_000;

/** Whether the dashboard shows how to join. That makes way for the wall once students have stopped arriving. */
export class JoinPanel {
  shown = $state(false);

  constructor(present: () => number) {
    const count = $derived(present());
    this.shown = untrack(() => count === 0);
    $effect(() => {
      if (!this.shown || count === 0) return;
      const timer = setTimeout(() => (this.shown = false), QUIET_MS);
      return () => clearTimeout(timer);
    });
  }
}
