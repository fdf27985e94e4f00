<script lang="ts">
  import type { ShownFinding } from '@benchroom/protocol';
  import { getWorkbench } from '$lib/bench/workbench/workbench.svelte';

  const MOST = 3;

  let { findings }: { findings: ShownFinding[] } = $props();

  const page = getWorkbench();
</script>

<ul>
  {#each findings.slice(0, MOST) as finding (finding.key)}
    <li><button class="link-button" onclick={() => page.show(finding)}>{finding.title ?? finding.where}</button></li>
  {/each}
</ul>

<style>
  ul {
    padding-left: var(--space-4);
  }

  button {
    vertical-align: top;
  }
</style>
