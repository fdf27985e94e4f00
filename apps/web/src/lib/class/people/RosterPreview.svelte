<script lang="ts">
  import { LIMITS, type RosterPreview } from '@benchroom/protocol';
  import { Badge, Select, toastError } from '$lib/ui';
  import { t } from './messages';
  import type { RosterDraft } from './roster-draft.svelte';
  import Spellings from './Spellings.svelte';

  let { draft, preview }: { draft: RosterDraft; preview: RosterPreview } = $props();

  const NONE = -1;
  const options = $derived(preview.columns.flatMap((label, value) => (label ? { value, label } : [])));
  const first = $derived(preview.chosen[0] ?? 0);
  const last = $derived(preview.chosen.slice(1).at(-1) ?? NONE);

  function choose(...columns: number[]) {
    draft.show([...new Set(columns)].filter((column) => column !== NONE)).catch(toastError);
  }
</script>

{#if preview.spellings.length > 0}
  <Spellings
    spellings={preview.spellings}
    bind:chosen={() => draft.encoding, (encoding) => draft.spell(encoding).catch(toastError)}
  />
{/if}
{#if options.length > 1}
  <div class="columns">
    <Select
      label={t('firstColumn')}
      {options}
      bind:value={() => first, (column) => choose(column, column === last ? first : last)}
    />
    <Select
      label={t('lastColumn')}
      options={[{ value: NONE, label: t('noColumn') }, ...options.filter(({ value }) => value !== first)]}
      bind:value={() => last, (column) => choose(first, column)}
    />
  </div>
{/if}
<ul class="plain-list">
  {#each draft.rows as entry, index (index)}
    {const { row, status } = $derived(entry)}
    <li>
      <label class="small muted">
        <input type="checkbox" aria-label={t('addRow', { row })} bind:checked={entry.chosen} />{row}
      </label>
      <input
        class="control"
        aria-label={t('nameInRow', { row })}
        aria-describedby={status === 'new' ? undefined : `roster-row-${index}`}
        maxlength={entry.chosen ? LIMITS.text.name : undefined}
        autocomplete="off"
        spellcheck="false"
        bind:value={entry.name}
        oninput={() => (entry.chosen = true)}
      />
      {#if status !== 'new'}
        <span id="roster-row-{index}">
          <Badge tone={status === 'known' ? 'neutral' : 'warning'}>{t(`row.${status}`)}</Badge>
        </span>
      {/if}
    </li>
  {/each}
</ul>

<style>
  .columns {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: var(--space-3);
  }

  ul {
    display: grid;
    gap: var(--space-1);
    max-height: max(10rem, 100dvh - 27rem);
    overflow-y: auto;
  }

  li,
  label {
    display: flex;
    align-items: center;
    gap: var(--space-2);
  }

  label {
    flex: 0 0 3.75rem;
    align-self: stretch;

    input {
      width: 22px;
      height: 22px;
      accent-color: var(--primary);
    }
  }

  .control {
    flex: 1;
    min-width: 8rem;
    min-height: 38px;
    padding-block: var(--space-1);
  }
</style>
