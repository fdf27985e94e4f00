<script lang="ts">
  import type { ShownFinding } from '@benchroom/protocol';
  import { Notice } from '$lib/ui';
  import { getWorkbench } from '$lib/bench/workbench/workbench.svelte';
  import Findings from './Findings.svelte';
  import { t } from './messages';

  /** By default, those of the bench's own findings that could do damage. */
  let { findings }: { findings?: ShownFinding[] } = $props();

  const { bench } = getWorkbench();
  const damaging = $derived(findings ?? bench.state.verdict.findings.filter((finding) => finding.damaging));
</script>

{#if damaging.length > 0}
  <Notice tone="danger" title={t('damage')}>
    {t('damage.text')}
    <Findings findings={damaging} />
  </Notice>
{/if}
