<script lang="ts">
  import type { BenchState } from '@benchroom/protocol';
  import { untrack } from 'svelte';
  import { call, isPassing, me, type RefusedError, Resource } from '$lib/app';
  import { forgetBench, type KeptBench, keptBench } from '$lib/bench/offline/kept';
  import { orKept } from '$lib/bench/offline/or-kept';
  import { followMove } from '$lib/class/people/bench/follow-move';
  import { Failure, Loading } from '$lib/ui';
  import Workbench from './Workbench.svelte';

  let { benchId }: { benchId: string } = $props();

  function open(): Promise<{ first: BenchState; kept?: KeptBench }> {
    const personId = me.student?.person.id ?? '';
    const asking = call('getBench', { benchId });
    asking.catch(({ refusal }: RefusedError) => {
      if (!isPassing(refusal)) void forgetBench(personId, benchId);
    });
    return orKept<{ first: BenchState; kept?: KeptBench }>(
      asking.then((first) => ({ first })),
      () => keptBench(personId, benchId).then((kept) => kept && { first: kept.state, kept }),
    );
  }

  // Fetched once: from then on the session keeps the state up to date, in any language.
  const opening = new Resource(() => untrack(open));
  $effect(() => followMove(opening.refusal));
</script>

{#if opening.value}
  <Workbench {...opening.value} />
{:else}
  <main>
    {#if opening.refusal}<Failure level={1} refusal={opening.refusal} onretry={opening.reload} />{:else}<Loading
        --loading-height="100dvh"
      />{/if}
  </main>
{/if}
