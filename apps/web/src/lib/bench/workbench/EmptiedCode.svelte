<!-- @component The way back for someone who has deleted all their code, also after a reload. -->
<script lang="ts">
  import { mainFileOf } from '@benchroom/circuit';
  import History from '@lucide/svelte/icons/history';
  import { Action, call } from '$lib/app';
  import type { SharedCode } from '$lib/bench/sync';
  import { Button, toast, toastError } from '$lib/ui';
  import { t } from './messages';
  import { getWorkbench } from './workbench.svelte';

  /** Further back than this, History is the better tool. */
  const MOST_POINTS = 40;

  let { texts }: { texts: SharedCode['texts'] } = $props();

  const { bench } = getWorkbench();
  const name = $derived(mainFileOf(bench.wiring));
  const isEmpty = $derived(bench.files[name]?.trim() === '');

  async function lastCode(): Promise<string | null> {
    const { points } = await call('getHistory', bench.ids);
    for (let point = points; point >= Math.max(0, points - MOST_POINTS); point--) {
      const code = (await call('getPoint', { ...bench.ids, point })).files[name];
      if (code?.trim()) return code;
    }
    return null;
  }

  const bringBack = new Action(async () => {
    const code = await lastCode().catch(toastError);
    if (code === null) toast(t('emptied.none'));
    else if (code && isEmpty) texts.get(name)?.insert(0, code);
  });
</script>

{#if isEmpty && bench.canEdit && bench.historyUrl}
  <div class="row small">
    {t('emptied', { name })}
    <Button size="sm" icon={History} busy={bringBack.busy} onclick={() => bringBack.run()}>{t('emptied.back')}</Button>
  </div>
{/if}

<style>
  div {
    justify-content: space-between;
    padding: var(--space-2) var(--space-3);
    border-top: 1px solid var(--border);
  }
</style>
