<!-- @component Agents that may move wires without asking, each with the way to take that back. -->
<script lang="ts">
  import Bot from '@lucide/svelte/icons/bot';
  import { call, language } from '$lib/app';
  import { Button, Notice, toastError } from '$lib/ui';
  import { getWorkbench } from '$lib/bench/workbench/workbench.svelte';
  import { t } from './messages';

  const { bench } = getWorkbench();
  const clock = $derived(new Intl.DateTimeFormat(language.locale, { timeStyle: 'short' }));
</script>

{#each bench.state.allowances as { agent, until } (agent.id)}
  <Notice tone="agent" icon={Bot}>
    {t('allowed', { name: agent.name, time: clock.format(until) })}
    {#snippet actions()}
      <Button size="sm" onclick={() => call('disallowMoves', { ...bench.ids, agentId: agent.id }).catch(toastError)}>
        {t('disallow')}
      </Button>
    {/snippet}
  </Notice>
{/each}
