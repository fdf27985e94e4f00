<!-- @component Work that the server would not take. Code is put on the bench as a copy, and so saved after all. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import * as Y from 'yjs';
  import { downloadProject } from '$lib/bench/project/download';
  import { Button, Notice } from '$lib/ui';
  import { t } from './messages';
  import { spareCopies, type SpareCopy } from './spare-copies';
  import { getWorkbench } from './workbench.svelte';

  const { bench, panels } = getWorkbench();
  const { dropped } = $derived(bench.view);
  const [work] = $derived(dropped);
  let rescued = $state.raw<SpareCopy[]>([]);

  $effect(() => {
    const texts = bench.online && bench.canEdit && bench.code?.texts;
    const lost = dropped.find((each) => 'files' in each);
    if (!texts || !lost) return;
    untrack(() => {
      const copies = spareCopies(lost.files, bench.files);
      if (!copies) return;
      texts.doc?.transact(() => {
        for (const { name, text } of copies) if (!texts.has(name)) texts.set(name, new Y.Text(text));
      });
      bench.session.dismiss(lost.id);
      if (copies.length > 0) rescued = copies;
    });
  });

  /** What it replaces stays in History. */
  function useMine() {
    const texts = bench.code?.texts;
    texts?.doc?.transact(() => {
      for (const { of, name, text } of rescued) {
        texts.set(of, new Y.Text(texts.get(name)?.toString() ?? text));
        texts.delete(name);
      }
    });
    rescued = [];
    panels.show('code');
  }
</script>

{#if rescued.length > 0}
  <Notice title={t('rescued')}>
    {t('rescued.text', { names: rescued.map(({ name }) => `“${name}”`).join(', ') })}
    {#snippet actions()}
      {#if bench.canEdit}<Button size="sm" onclick={useMine}>{t('rescued.use')}</Button>{/if}
      <Button size="sm" onclick={() => (rescued = [])}>{t('ok')}</Button>
    {/snippet}
  </Notice>
{/if}
{#if work}
  <Notice tone="warning" title={t(`dropped.${'files' in work ? 'code' : work.operation.op}`)}>
    {'files' in work ? t('dropped.code.text') : work.refusal.message}
    {#snippet actions()}
      {#if dropped.length > 1}<span class="small">{t('dropped.more', { count: dropped.length - 1 })}</span>{/if}
      {#if 'files' in work}
        <Button size="sm" onclick={() => downloadProject(bench.state.title, bench.wiring, work.files)}>
          {t('dropped.download')}
        </Button>
      {/if}
      <Button size="sm" onclick={() => bench.session.dismiss(work.id)}>
        {t('files' in work ? 'dropped.discard' : 'ok')}
      </Button>
    {/snippet}
  </Notice>
{/if}
