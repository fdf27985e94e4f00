<script lang="ts">
  import Bot from '@lucide/svelte/icons/bot';
  import BotOff from '@lucide/svelte/icons/bot-off';
  import { Action, call } from '$lib/app';
  import { Button, Dialog, Form, Notice, toastError } from '$lib/ui';
  import { getWorkbench } from '$lib/bench/workbench/workbench.svelte';
  import { t } from './messages';
  import { visiting } from './visiting';

  let { onclose }: { onclose: () => void } = $props();

  const { bench } = getWorkbench();
  const { paused, answered } = $derived(bench.state.agents);

  const answer = (id: string, allow: boolean) => call('answerAgent', { ...bench.ids, id, allow }).catch(toastError);
  const toggle = new Action(async () => {
    await call('pauseAgents', { ...bench.ids, paused: !paused });
    onclose();
  });
</script>

<Dialog open title={t('title')} description={t('text')} {onclose}>
  <Form action={toggle}>
    <Notice tone="agent" icon={paused ? BotOff : Bot}>
      {paused ? t('pausedText') : (visiting(bench.state) ?? t('nobody'))}
    </Notice>
    {#each paused ? [] : answered as { agent, allowed } (agent.id)}
      <div class="row">
        <p>{t(allowed ? 'mayLook' : 'mayNotLook', { name: agent.name })}</p>
        <Button size="sm" onclick={() => answer(agent.id, !allowed)}>{t(allowed ? 'withdraw' : 'allow')}</Button>
      </div>
    {/each}
    {#snippet actions()}
      <Button type="submit" variant="primary" busy={toggle.busy}>{t(paused ? 'resume' : 'pause')}</Button>
    {/snippet}
  </Form>
</Dialog>

<style>
  p {
    flex: 1;
  }
</style>
