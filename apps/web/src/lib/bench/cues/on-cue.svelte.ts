import type { BenchState, Cue, Person } from '@benchroom/protocol';
import { untrack } from 'svelte';

/** Calls `follow` once for each new cue of a kind. Those from before the page opened are passed over. */
export function onCue<Kind extends Cue['do']>(
  bench: { state: BenchState },
  kind: Kind,
  follow: (cue: Cue & { do: Kind }, by: Person) => void,
): void {
  const latest = $derived(bench.state.cues.findLast(({ cue }) => cue.do === kind));
  let followed = untrack(() => latest?.id);
  $effect(() => {
    if (!latest || latest.id === followed) return;
    const { id, cue, by } = latest;
    followed = id;
    untrack(() => follow(cue as Cue & { do: Kind }, by));
  });
}
