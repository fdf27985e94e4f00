<script lang="ts">
  import type { Activity } from '@benchroom/protocol';
  import History from '@lucide/svelte/icons/history';
  import Undo from '@lucide/svelte/icons/undo-2';
  import { Action, call, relativeTime, Resource } from '$lib/app';
  import { Avatar, Button, EmptyState, IconButton, Loaded } from '$lib/ui';
  import { t } from './messages';
  import { getWorkbench } from './workbench.svelte';

  const { bench } = getWorkbench();
  const seq = $derived(bench.state.seq);

  const latest = new Resource(() => {
    void seq;
    return call('listActivity', bench.ids);
  });
  /** The latest page and the earlier ones asked for since it came. */
  let log = $derived(latest.value ?? { activity: [], more: false });

  const earlier = new Action(async () => {
    const { activity } = log;
    const page = await call('listActivity', { ...bench.ids, before: activity.at(-1)?.seq });
    if (log.activity === activity) log = { activity: [...activity, ...page.activity], more: page.more };
  });

  const canUndo = (entry: Activity) => bench.canEdit && bench.online && bench.state.undoable.includes(entry.seq);
</script>

<div class="spread">
  <h2 class="eyebrow">{t('panel.activity')}</h2>
  {#if bench.historyUrl}<Button size="sm" icon={History} href={bench.historyUrl}>{t('history.replay')}</Button>{/if}
</div>
<Loaded resource={latest}>
  {#if log.activity.length === 0}
    <EmptyState icon={History} level={3} title={t('activity.empty')} text={t('activity.empty.text')} />
  {/if}
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (a list with no buttons must still scroll by keyboard) -->
  <ol class="plain-list" tabindex="0" aria-label={t('panel.activity')}>
    {#each log.activity as entry (entry.seq)}
      <li class="list-row">
        <Avatar person={entry.by} size={28} />
        <div>
          <p><strong>{entry.by.name}</strong> {entry.text}</p>
          {#if entry.quote}<blockquote>{entry.quote}</blockquote>{/if}
          <p class="muted when">{relativeTime(entry.at)}</p>
        </div>
        {#if canUndo(entry)}
          <IconButton
            size="sm"
            icon={Undo}
            label={t('activity.undo', { text: entry.text })}
            onclick={() => bench.session.undo(entry.seq)}
          />
        {/if}
      </li>
    {/each}
  </ol>
  {#if log.more}
    <Button size="sm" busy={earlier.busy} onclick={() => earlier.run()}>{t('activity.earlier')}</Button>
  {/if}
</Loaded>

<style>
  ol {
    margin-block: var(--space-2);
  }

  li {
    align-items: start;
    font-size: var(--text-sm);
  }

  blockquote {
    margin: var(--space-1) 0;
    padding-left: var(--space-2);
    border-left: 3px solid var(--border);
    white-space: pre-wrap;
  }

  .when {
    font-size: var(--text-xs);
  }
</style>
