<script lang="ts">
  import { Button, Notice } from '$lib/ui';
  import { getWorkbench } from '$lib/bench/workbench/workbench.svelte';
  import ConnectButtons from './ConnectButtons.svelte';
  import { obstacle } from './desk.svelte';
  import Downloads from './Downloads.svelte';
  import type { Firmware } from './firmware.svelte';
  import { t } from './messages';
  import type { SketchBoard } from './sketch-board.svelte';
  import Warnings from './Warnings.svelte';

  let { board, firmware }: { board: SketchBoard; firmware: Firmware } = $props();

  const { bench, panels } = getWorkbench();
  const { desk } = $derived(board);
  const missing = obstacle();
</script>

<h2>{t('title')}</h2>
<Warnings {firmware} />
{#if !bench.hasCode}
  <p>{t('noCode')}</p>
  <div class="row"><Button onclick={() => panels.show('connections')}>{t('connections')}</Button></div>
{:else if missing}
  <Notice title={t(`missing.${missing}`)}>{t(`missing.${missing}.text`)}</Notice>
  <p>{t('download.text')}</p>
  <Downloads {firmware} />
{:else}
  {#if desk.problem}
    <Notice tone="warning">{desk.problem.message}</Notice>
  {:else}
    <ol>
      <li>{t('step.wire')}</li>
      <li>{t('step.plug')}</li>
      <li>{t('step.choose')}</li>
    </ol>
  {/if}
  <ConnectButtons {board} />
  <details>
    <summary class="muted">{t('download.other')}</summary>
    <p>{t('download.text')}</p>
    <Downloads {firmware} />
  </details>
{/if}

<style>
  h2 {
    font-size: var(--text-lg);
  }

  ol {
    padding-left: var(--space-5);
  }

  summary {
    padding-block: var(--space-2);
    font-weight: 800;
  }

  details p {
    margin-bottom: var(--space-2);
  }
</style>
