<script lang="ts">
  import { Confirm } from '$lib/ui';
  import { t } from './messages';
  import type { Replacing } from './replacing.svelte';

  const NAMED = 8;

  let { replacing }: { replacing: Replacing } = $props();
</script>

{#if replacing.question}
  {const { names, where, answer } = $derived(replacing.question)}
  <Confirm
    bind:open={() => true, () => answer(false)}
    danger
    title={t('replace.title', { count: names.length })}
    description={t('replace.text', {
      where,
      names: names.slice(0, NAMED).join(', ') + (names.length > NAMED ? ', …' : ''),
    })}
    confirm={t('replace')}
    onconfirm={() => answer(true)}
  />
{/if}
