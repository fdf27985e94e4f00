<script lang="ts">
  import { language } from '$lib/app';
  import { useClass } from '$lib/class/teach/class-page';
  import Panel from '$lib/class/teach/Panel.svelte';
  import { t } from './messages';

  const here = useClass();
  const tiles = $derived(
    here.dashboard.tiles.toSorted((a, b) => a.alias.localeCompare(b.alias, language.locale, { numeric: true })),
  );
</script>

<Panel title={t('pseudonyms')} text={t('pseudonymsText')}>
  {#if tiles.length}
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll it) -->
    <div class="list" role="group" aria-label={t('pseudonyms')} tabindex="0">
      <dl>
        {#each tiles as { student, alias } (student.id)}
          <dt class="muted">{alias}</dt>
          <dd>{student.name}</dd>
        {/each}
      </dl>
    </div>
  {:else}
    <p class="muted">{t('noStudents')}</p>
  {/if}
</Panel>

<style>
  .list {
    max-height: 16rem;
    overflow-y: auto;
  }

  dl {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: var(--space-1) var(--space-4);
    margin: 0;
  }

  dd {
    margin: 0;
    font-weight: 700;
    overflow-wrap: anywhere;
  }
</style>
