<!-- @component A table with a row for each student, whose headings stay in view. -->
<script lang="ts">
  import type { Gradebook } from '@benchroom/protocol';
  import type { Snippet } from 'svelte';
  import { t } from './messages';

  type Row = Gradebook['rows'][number];

  interface Props {
    label: string;
    rows: Row[];
    /** Where a student's name leads. */
    href?: (row: Row) => string;
    heads: Snippet;
    cells: Snippet<[Row]>;
  }

  let { label, rows, href, heads, cells }: Props = $props();
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (it must scroll by keyboard) -->
<div class="card" role="region" aria-label={label} tabindex="0">
  <table>
    <thead><tr><th scope="col">{t('student')}</th>{@render heads()}</tr></thead>
    <tbody>
      {#each rows as row (row.student.id)}
        <tr>
          <th scope="row">
            {#if href}<a href={href(row)}>{row.student.name}</a>{:else}{row.student.name}{/if}
          </th>
          {@render cells(row)}
        </tr>
      {/each}
    </tbody>
  </table>
</div>

<style>
  div {
    position: relative;
    max-height: max(20rem, 100dvh - 10.5rem);
    overflow: auto;
    border-radius: var(--radius-md);
  }

  table {
    min-width: 100%;
    border-spacing: 0;
    line-height: 1.35;

    :global(:is(th, td)) {
      padding: var(--space-2) var(--space-3);
      border-bottom: 1px solid var(--border);
      text-align: left;
    }
  }

  thead {
    position: sticky;
    top: 0;
    z-index: 2;

    :global(th) {
      background: var(--surface-sunken);
      font-size: var(--text-sm);
      vertical-align: top;
    }
  }

  tr > th:first-child {
    position: sticky;
    left: 0;
    z-index: 1;
    width: 12rem;
    min-width: 8rem;
    border-right: 1px solid var(--border);
  }

  tbody th {
    height: 3rem;
    background: var(--surface);
  }
</style>
