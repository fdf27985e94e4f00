<!-- @component The mark and comment that a student was given. -->
<script lang="ts">
  import type { Standing } from '@benchroom/protocol';
  import { t } from './messages';

  let { standing }: { standing: Standing } = $props();

  const { returned, state } = $derived(standing);
</script>

{#if returned && (returned.score !== null || returned.comment)}
  <div>
    <p class="eyebrow">{t(state === 'handed_in' ? 'fromTeacher.earlier' : 'fromTeacher')}</p>
    {#if returned.score !== null}<strong>{t('score', { score: returned.score, outOf: returned.outOf })}</strong>{/if}
    {#if returned.comment}<p class="comment">{returned.comment}</p>{/if}
  </div>
{/if}

<style>
  div {
    padding: var(--space-3);
    border-radius: var(--radius-md);
    background: var(--surface-sunken);
  }

  strong {
    font-size: var(--text-xl);
    font-weight: 900;
  }

  .comment {
    white-space: pre-wrap;
  }
</style>
