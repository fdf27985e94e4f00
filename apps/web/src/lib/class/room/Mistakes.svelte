<script lang="ts">
  import MessagesSquare from '@lucide/svelte/icons/messages-square';
  import { useClass } from '$lib/class/teach/class-page';
  import { Button } from '$lib/ui';
  import { t } from './messages';
  import { headCount, labelOf, type MistakeGroup } from './seats';

  interface Props {
    groups: MistakeGroup[];
    /** The key of the one that the wall is narrowed to. */
    chosen: string | undefined;
    onhint: (group: MistakeGroup) => void;
  }

  let { groups, chosen = $bindable(), onhint }: Props = $props();

  const here = useClass();
</script>

<!-- One row of one height, so that the wall stays still as mistakes come and go. -->
<section aria-label={t('mistakes')}>
  {#each groups as group (group.key)}
    {const label = $derived(t('mistake', { count: headCount(group.seats), mistake: labelOf(group) }))}
    <div class="group">
      <Button
        size="sm"
        variant="ghost"
        aria-pressed={chosen === group.key}
        onclick={() => (chosen = chosen === group.key ? undefined : group.key)}
      >
        {label}
      </Button>
      <Button
        size="sm"
        variant="ghost"
        icon={MessagesSquare}
        aria-label="{t('mistake.hint')}: {label}"
        disabled={here.locked}
        onclick={() => onhint(group)}
      >
        {t('mistake.hint')}
      </Button>
    </div>
  {:else}
    <p class="muted small">{t('mistakes.none')}</p>
  {/each}
</section>

<style>
  section {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    min-height: 38px;
    overflow-x: auto;
    scrollbar-width: thin;
    white-space: nowrap;

    /* Where the wall is already below the fold, a second row costs less than a hidden mistake. */
    @media (orientation: portrait) {
      flex-wrap: wrap;
    }

    @media (pointer: coarse) {
      min-height: calc(var(--touch) + 2px);
    }
  }

  .group {
    display: flex;
    flex: none;
    border: 1px solid color-mix(in srgb, var(--warning) 35%, transparent);
    border-radius: var(--radius-md);
    background: var(--warning-soft);

    > :global(*) {
      outline-offset: -3px;
    }

    > :global(:last-child) {
      color: var(--primary);
    }
  }
</style>
