<!-- @component The benches that open on this device without the server. -->
<script lang="ts">
  import { keptBenches } from './kept';
  import { t } from './messages';

  let { personId }: { personId: string } = $props();
</script>

{#await keptBenches(personId) then benches}
  {#if benches.length > 0}
    <section class="stack" aria-labelledby="kept">
      <h2 id="kept">{t('title')}</h2>
      <p class="muted">{t('text')}</p>
      <ul class="card-grid" style:--card-width="19rem">
        {#each benches as { state } (state.benchId)}
          <li class="card link-card"><h3><a href="/bench/{state.benchId}">{state.title}</a></h3></li>
        {/each}
      </ul>
    </section>
  {/if}
{/await}

<style>
  li {
    padding: var(--space-4);
  }
</style>
