<script lang="ts" module>
  /** The pixels that it takes beside the bench, and about those that it takes under it. */
  export const SHELF = { width: 210, height: 125 };
</script>

<script lang="ts">
  import { type Bench, type PartKind, SHELF_GROUPS, type ShelfGroup } from '@benchroom/circuit';
  import Check from '@lucide/svelte/icons/check';
  import { stockName } from '../describe';
  import { t } from '../messages';
  import PartPicture from '../PartPicture.svelte';
  import type { KitItem } from '../props';
  import { kitStock, stockOf } from './stock';

  interface Props {
    bench: Bench;
    kit: readonly KitItem[] | undefined;
    /** It stands beside the bench, and not under it. */
    beside: boolean;
    onpress: (event: PointerEvent, kind: PartKind) => void;
    onchoose: (event: MouseEvent, kind: PartKind) => void;
  }

  let { bench, kit, beside, onpress, onchoose }: Props = $props();

  let chosen = $state<ShelfGroup | 'kit'>('kit');
  const groups = $derived(kit ? (['kit', ...SHELF_GROUPS] as const) : SHELF_GROUPS);
  const group = $derived(chosen === 'kit' && !kit ? 'basics' : chosen);
  const stock = $derived(group === 'kit' ? kitStock(kit ?? [], bench) : stockOf(group));

  /** Most mice have no way to scroll sideways. */
  function scrollSideways(event: WheelEvent & { currentTarget: HTMLElement }) {
    event.currentTarget.scrollLeft += event.deltaY;
  }
</script>

<section class={{ beside }} style:width={beside ? `${SHELF.width}px` : undefined} aria-label={t('shelf.name')}>
  <div class="groups" onwheel={scrollSideways}>
    {#each groups as name (name)}
      <button aria-pressed={name === group} data-group={name} onclick={() => (chosen = name)}>
        {t(`shelf.${name}`)}
      </button>
    {/each}
  </div>
  <ul class="plain-list" onwheel={scrollSideways}>
    {#each stock as { left, ...kind }, index (`${group} ${kind.type} ${index}`)}
      <li>
        <button
          data-stock={JSON.stringify(kind)}
          onpointerdown={(event) => onpress(event, kind)}
          onclick={(event) => onchoose(event, kind)}
        >
          <PartPicture {...kind} size={46} />
          <span class="name">{stockName(kind)}</span>
          {#if left !== undefined}
            <span class={['left', { done: left === 0 }]} aria-hidden="true">
              {#if left === 0}<Check size={13} strokeWidth={3.5} />{:else}{left}{/if}
            </span>
            <span class="visually-hidden">{t('shelf.left', { count: left })}</span>
          {/if}
        </button>
      </li>
    {/each}
  </ul>
</section>

<style>
  section {
    flex: none;
    border-top: 1px solid var(--border);
    background: var(--surface);
  }

  .groups,
  ul {
    display: flex;
    gap: var(--space-1);
    padding: 5px var(--space-2);
    overflow-x: auto;
    scrollbar-width: thin;
  }

  .groups {
    padding-bottom: 0;
    scrollbar-width: none;

    button {
      flex: none;
      height: 28px;
      padding: 0 var(--space-3);
      border: 0;
      border-radius: var(--radius-full);
      background: none;
      color: var(--text-muted);
      font-size: var(--text-xs);
      font-weight: 800;
      outline-offset: -3px;

      @media (pointer: coarse) {
        height: 34px;
      }

      &[aria-pressed='true'] {
        background: var(--primary-soft);
        color: var(--primary);
      }
    }
  }

  li button {
    position: relative;
    display: flex;
    flex-direction: column;
    align-items: center;
    width: 88px;
    height: 78px;
    padding: 2px;
    border: 0;
    border-radius: var(--radius-md);
    background: light-dark(var(--surface-sunken), var(--surface-hover));
    cursor: grab;
    outline-offset: -1px;
    /* A swipe along the shelf scrolls it; a pull away from it takes the part. */
    touch-action: pan-x;
    transition: background var(--quick);

    @media (hover: hover) {
      &:hover {
        background: var(--primary-soft);
      }
    }
  }

  .beside {
    display: flex;
    flex-direction: column;
    border-top: 0;
    border-left: 1px solid var(--border);

    .groups,
    ul {
      flex-wrap: wrap;
      align-content: flex-start;
      padding: var(--space-2);
    }

    .groups {
      flex: none;
      gap: 2px;
      border-bottom: 1px solid var(--border);

      button {
        padding-inline: var(--space-2);
      }
    }

    li button {
      height: 88px;
      padding-top: var(--space-1);
      touch-action: pan-y;
    }
  }

  .name {
    margin-block: auto;
    font-size: 0.75rem;
    font-weight: 700;
    line-height: 1.05;
  }

  .left {
    position: absolute;
    top: 4px;
    right: 4px;
    display: grid;
    place-items: center;
    width: 20px;
    height: 20px;
    border-radius: 50%;
    background: var(--accent);
    color: var(--on-accent);
    font-size: 0.75rem;
    font-weight: 900;
  }

  .done {
    background: var(--success-soft);
    color: var(--success);
  }
</style>
