<script lang="ts">
  import type { Hint } from '@benchroom/protocol';
  import { call } from '$lib/app';
  import { Avatar, Button, toastError } from '$lib/ui';
  import { t } from '../messages';
  import { getWorkbench } from '../workbench.svelte';
  import Card from './Card.svelte';

  let { hint }: { hint: Hint } = $props();

  const page = getWorkbench();
  const { bench } = page;
  const pointer = $derived(bench.state.present.find(({ person }) => person.id === hint.by.id)?.pointer);
  const markSeen = () => call('seeHint', { ...bench.ids, seq: hint.seq }).catch(toastError);
</script>

<Card tone={hint.by.kind === 'agent' ? 'agent' : 'info'} title={t('hint.from', { name: hint.by.name })}>
  {#snippet mark()}<Avatar person={hint.by} size={26} />{/snippet}
  <p>{hint.text}</p>
  {#snippet actions()}
    {#if bench.isBuilder}
      <Button size="sm" onclick={markSeen}>{t('hint.seen')}</Button>
      {#if pointer}
        <Button size="sm" variant="ghost" onclick={() => page.camera?.show(pointer)}>{t('hint.where')}</Button>
      {/if}
    {:else}
      <span class="muted small">{t('hint.unread')}</span>
    {/if}
  {/snippet}
</Card>

<style>
  p {
    white-space: pre-wrap;
  }
</style>
