<script lang="ts">
  import ArrowLeft from '@lucide/svelte/icons/arrow-left';
  import ArrowRight from '@lucide/svelte/icons/arrow-right';
  import Check from '@lucide/svelte/icons/check';
  import Lock from '@lucide/svelte/icons/lock';
  import { t as classWords } from '$lib/class/room/student/messages';
  import { Badge, Button, IconButton } from '$lib/ui';
  import { t } from '../messages';
  import Prose from '../Prose.svelte';
  import { getWorkbench } from '../workbench.svelte';
  import OpenEditor from './OpenEditor.svelte';

  const page = getWorkbench();
  const { bench, steps } = page;
  const step = $derived(steps.current);
  const done = $derived(steps.isDone(steps.index));
  const last = $derived(steps.index === steps.all.length - 1);

  let card = $state<HTMLElement>();

  function goTo(index: number) {
    steps.goTo(index);
    card?.scrollIntoView({ block: 'start' });
  }
</script>

{#if step}
  <div class="step" bind:this={card}>
    <ol class="plain-list" aria-label={t('step.progress', { done: steps.doneCount, count: steps.all.length })}>
      {#each steps.all as { id, title }, index (id)}
        {const locked = $derived(index > steps.lastOpen)}
        <li>
          <button
            class={{ done: steps.isDone(index) }}
            aria-current={index === steps.index && 'step'}
            aria-label={locked
              ? classWords('locked', { number: index + 1 })
              : t('step.label', { number: index + 1, title, done: steps.isDone(index) })}
            disabled={locked}
            {title}
            onclick={() => goTo(index)}
          >
            {#if locked}<Lock size={13} strokeWidth={2.5} />{:else if steps.isDone(index)}<Check
                size={15}
                strokeWidth={3.5}
              />{:else}{index + 1}{/if}
          </button>
        </li>
      {/each}
    </ol>

    <div class="text" aria-live="polite">
      <div class="row count">
        <p class="eyebrow">{t('step.count', { number: steps.index + 1, count: steps.all.length })}</p>
        {#if done && step.kind !== 'read'}<Badge tone="success" icon={Check}>{t('step.done')}</Badge>{/if}
      </div>
      <h2>{step.title}</h2>
      <Prose text={step.text} />
    </div>

    {#if step.kind === 'code'}<OpenEditor />{/if}
    <div class={['moves', { done }]}>
      <IconButton
        icon={ArrowLeft}
        variant="secondary"
        label={t('step.back')}
        disabled={steps.index === 0}
        onclick={() => goTo(steps.index - 1)}
      />
      {#if !last && steps.index === steps.lastOpen}
        <p class="held small" role="status"><Lock size={18} />{classWords('pace')}</p>
      {:else if !last}
        <Button
          wide
          variant={bench.isBuilder && (done || step.kind === 'read') ? 'primary' : 'secondary'}
          iconAfter={ArrowRight}
          onclick={() => goTo(steps.index + 1)}
        >
          {t('step.next')}
        </Button>
      {:else if bench.state.completed && bench.isBuilder}
        <Button wide variant="primary" iconAfter={ArrowRight} onclick={() => (page.dialog = 'finished')}>
          {t('step.finish')}
        </Button>
      {/if}
    </div>
  </div>
{/if}

<style>
  .step,
  .text {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-2);
  }

  .step {
    gap: var(--space-3);
    scroll-margin-top: var(--space-4);
  }

  ol {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-1);
  }

  li {
    flex: 1 0 24px;
  }

  li button {
    display: grid;
    place-items: center;
    width: 100%;
    height: 28px;
    padding: 0;
    border: 2px solid transparent;
    border-radius: var(--radius-full);
    background: var(--surface-sunken);
    color: var(--text-muted);
    font-size: var(--text-xs);
    font-weight: 800;
    transition: background var(--quick);

    @media (pointer: coarse) {
      height: 36px;
    }

    &:disabled {
      cursor: not-allowed;
    }

    &.done {
      background: var(--success-soft);
      color: var(--success);
    }

    &[aria-current='step'] {
      border-color: currentColor;

      &:not(.done) {
        background: var(--primary-soft);
        color: var(--primary);
      }
    }
  }

  .count {
    justify-content: space-between;
    min-height: 26px;
    margin-bottom: calc(-1 * var(--space-2));

    @media (max-width: 699px) {
      display: none;
    }
  }

  h2 {
    font-size: var(--text-lg);
  }

  .text {
    line-height: 1.45;
  }

  .held {
    display: flex;
    flex: 1;
    align-items: center;
    gap: var(--space-2);
    padding-inline: var(--space-3);
    border-radius: var(--radius-md);
    background: var(--surface-sunken);
    font-weight: 700;
    line-height: 1.25;
  }

  .moves {
    display: flex;
    gap: var(--space-2);

    /* Once a long step is done, the way on stays in view. */
    &.done {
      position: sticky;
      bottom: 0;
      margin-block: calc(-1 * var(--space-2));
      padding-block: var(--space-2);
      background: var(--surface);
    }
  }
</style>
