<!-- @component Tells a student what the teacher has done to the whole class. -->
<script lang="ts">
  import CloudUpload from '@lucide/svelte/icons/cloud-upload';
  import Pause from '@lucide/svelte/icons/pause';
  import type { SessionView } from '$lib/bench/sync';
  import { Button, Notice } from '$lib/ui';
  import { t } from './messages';

  let { view }: { view: SessionView } = $props();

  const saved = $derived(view.save === 'saved');
</script>

<div>
  {#if view.ended}
    <Notice tone="success" title={t('over')}>
      {t(saved ? 'over.saved' : 'over.unsent')}
      {#snippet actions()}<Button size="sm" variant="primary" href="/">{t('over.leave')}</Button>{/snippet}
    </Notice>
  {:else if view.state.controls.ending}
    <Notice icon={CloudUpload} title={t('ending')}>{t('ending.text')}</Notice>
  {:else}
    <Notice icon={Pause} title={t('paused')}>{t(saved ? 'paused.saved' : 'paused.unsent')}</Notice>
  {/if}
</div>

<style>
  div {
    font-size: var(--text-md);

    :global(strong) {
      font-size: var(--text-lg);
    }
  }
</style>
