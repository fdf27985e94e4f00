<script lang="ts">
  import Bot from '@lucide/svelte/icons/bot';
  import { call } from '$lib/app';
  import { Button, Notice, toastError } from '$lib/ui';
  import { getWorkbench } from '$lib/bench/workbench/workbench.svelte';
  import { t } from './messages';

  const { bench } = getWorkbench();
  const [request] = $derived(bench.state.agents.asking);

  const answer = (id: string, allow: boolean) => call('answerAgent', { ...bench.ids, id, allow }).catch(toastError);
</script>

{#if request}
  {const { agent, reason } = $derived(request)}
  <Notice tone="agent" icon={Bot} title={t('asks', { name: agent.name })}>
    {#if reason}<p><q>{reason}</q></p>{/if}
    <p>{t('asksText')}</p>
    {#snippet actions()}
      <Button size="sm" onclick={() => answer(agent.id, true)}>{t('allow')}</Button>
      <Button size="sm" onclick={() => answer(agent.id, false)}>{t('decline')}</Button>
    {/snippet}
  </Notice>
{/if}
