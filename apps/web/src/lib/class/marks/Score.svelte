<script lang="ts">
  import type { Work } from '@benchroom/protocol';
  import { t } from './messages';

  let { work, outOf }: { work: Work; outOf: number } = $props();
</script>

{#if work.draft.score !== null}<strong>{t('score', { score: work.draft.score, outOf })}</strong>{/if}
{#if work.unreturned}<em class="small muted">{t('draft')}</em>{/if}

<style>
  strong {
    font-variant-numeric: tabular-nums;
    white-space: nowrap;
  }
</style>
