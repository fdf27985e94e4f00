<script lang="ts">
  import type { Verdict } from '@benchroom/protocol';
  import Check from '@lucide/svelte/icons/circle-check';
  import Cross from '@lucide/svelte/icons/circle-x';
  import Warning from '@lucide/svelte/icons/triangle-alert';
  import Prose from '$lib/bench/workbench/Prose.svelte';
  import { t } from './messages';

  let { verdict }: { verdict: Verdict } = $props();

  const faults = $derived(verdict.findings.filter(({ severity }) => severity !== 'info'));
</script>

<ul class="plain-list small">
  {#each faults as { key, title, where } (key)}
    <li>
      <Warning size={18} color="var(--warning)" />
      <div><strong>{title}</strong><Prose text={where} /></div>
    </li>
  {/each}
  {#each verdict.checks as { id, title, passed, happened } (id)}
    <li>
      {#if passed}<Check size={18} color="var(--success)" />{:else}<Cross size={18} color="var(--danger)" />{/if}
      <div>
        <span class="visually-hidden">{t(passed ? 'test.passed' : 'test.failed')}:</span>
        {title}
        {#if !passed}<p class="muted">{happened}</p>{/if}
      </div>
    </li>
  {/each}
</ul>

<style>
  li {
    display: flex;
    gap: var(--space-2);
    margin-top: var(--space-1);
    line-height: 1.3;
  }
</style>
