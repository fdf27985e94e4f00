<script lang="ts">
  import { LIMITS } from '@benchroom/protocol';
  import { simpleDiffString } from 'lib0/diff';
  import { Failure, Loading, Notice } from '$lib/ui';
  import { getWorkbench } from '$lib/bench/workbench/workbench.svelte';
  import { t } from './messages';

  const { bench, notes } = getWorkbench();
  const id = $props.id();
  const most = LIMITS.notes.characters;
  const tooLong = $derived((notes.text?.length ?? 0) > most);

  /** Changes only what differs, so that the caret stays where it is when someone else writes. */
  function mirror(area: HTMLTextAreaElement) {
    const { index, remove, insert } = simpleDiffString(area.value, notes.text ?? '');
    if (remove > 0 || insert) area.setRangeText(insert, index, index + remove, 'preserve');
  }
</script>

<div class="notes">
  <h2><label for={id}>{t('title')}</label></h2>
  <p id="{id}-about" class="muted about">{t('about')}</p>
  {#if notes.text !== undefined}
    <textarea
      {id}
      class="control"
      aria-describedby="{id}-about"
      placeholder={bench.canEdit ? t('placeholder') : t('empty')}
      readonly={!bench.canEdit}
      oninput={({ currentTarget }) => notes.type(currentTarget.value)}
      onblur={notes.sync}
      {@attach mirror}></textarea>
    {#if tooLong}
      <Notice tone="danger">{t('tooLong', { most })}</Notice>
    {:else if notes.unsaved && notes.refusal}
      <Notice tone={notes.waiting ? 'warning' : 'danger'}>
        {notes.waiting ? t('waiting') : notes.refusal.message}
      </Notice>
    {/if}
  {:else if notes.refusal}
    <Failure refusal={notes.refusal} onretry={notes.sync} level={3} />
  {:else}
    <Loading />
  {/if}
</div>

<style>
  .notes {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: var(--space-2);
  }

  h2 {
    font-size: var(--text-md);
  }

  .about {
    font-size: var(--text-sm);
  }

  textarea {
    flex: 1;
    min-height: 6rem;
    padding-block: var(--space-3);
    line-height: 1.5;
    resize: none;
  }
</style>
