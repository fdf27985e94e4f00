<!-- @component Asks how a file that is not Unicode spells its names. -->
<script lang="ts">
  import type { RosterEncoding, RosterPreview } from '@benchroom/protocol';
  import { t } from './messages';

  let { spellings, chosen = $bindable() }: { spellings: RosterPreview['spellings']; chosen?: RosterEncoding } =
    $props();
</script>

<fieldset class="stack">
  <legend><b>{t('spelling')}</b></legend>
  <div class="row">
    {#each spellings as { encoding, sample } (encoding)}
      <label><input type="radio" name="spelling" value={encoding} bind:group={chosen} /><bdi>{sample}</bdi></label>
    {/each}
  </div>
  {#if !chosen}<p class="small muted">{t('spelling.hint')}</p>{/if}
</fieldset>

<style>
  fieldset,
  .row {
    gap: var(--space-2);
    padding: 0;
    border: 0;
  }

  legend {
    padding: 0 0 var(--space-2);
  }

  label {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    min-height: var(--touch);
    padding-inline: var(--space-3);
    border: 1px solid var(--border-strong);
    border-radius: var(--radius-md);
    accent-color: var(--primary);

    &:has(:checked) {
      background: var(--primary-soft);
    }
  }
</style>
