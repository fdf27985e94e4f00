<!-- @component What the server's test says of the hand-in, or else whether the bench has ever passed. -->
<script lang="ts">
  import type { Work } from '@benchroom/protocol';
  import Check from '@lucide/svelte/icons/circle-check';
  import Question from '@lucide/svelte/icons/circle-question-mark';
  import Cross from '@lucide/svelte/icons/circle-x';
  import { t } from './messages';

  const ICONS = { passed: Check, failed: Cross, untested: Question };

  let { work }: { work: Work } = $props();

  const passed = $derived(work.handIn ? work.handIn.passed : work.pass ? true : work.tests > 0 ? false : undefined);
  const result = $derived(passed === null ? 'untested' : passed ? 'passed' : 'failed');
</script>

{#if passed !== undefined}
  {const Mark = $derived(ICONS[result])}
  <span class={result}><Mark size={16} strokeWidth={2.5} />{t(`test.${result}`)}</span>
{/if}

<style>
  span {
    display: inline-flex;
    align-items: center;
    gap: 4px;
    color: var(--text-muted);
    font-size: var(--text-sm);
    font-weight: 700;
    white-space: nowrap;
  }

  .passed {
    color: var(--success);
  }
</style>
