<script lang="ts">
  import Bot from '@lucide/svelte/icons/bot';
  import BotOff from '@lucide/svelte/icons/bot-off';
  import { Button, IconButton } from '$lib/ui';
  import { getWorkbench } from '$lib/bench/workbench/workbench.svelte';
  import { t } from './messages';
  import { visiting } from './visiting';

  /** Shows a bench's students that an agent is there, or that they have paused them all. */
  let { compact }: { compact: boolean } = $props();

  const page = getWorkbench();
  const { paused } = $derived(page.bench.state.agents);
  const label = $derived(paused ? t('paused') : visiting(page.bench.state));
  const icon = $derived(paused ? BotOff : Bot);

  const open = () => (page.dialog = 'agents');
</script>

{#if label}
  <span class="mark">
    {#if compact}
      <IconButton {icon} {label} onclick={open} />
    {:else}
      <Button variant="ghost" {icon} onclick={open}><span class="label">{label}</span></Button>
    {/if}
  </span>
{/if}

<style>
  .mark {
    border-radius: var(--radius-md);
    background: var(--agent-soft);
  }

  .label {
    display: block;
    max-width: 13rem;
    overflow: hidden;
    text-overflow: ellipsis;
  }
</style>
