<script lang="ts">
  import { categoryOf } from '@benchroom/circuit';
  import type { TileBench } from '@benchroom/protocol';
  import Code from '@lucide/svelte/icons/code';
  import { call, Resource } from '$lib/app';
  import BenchPicture from '$lib/bench/canvas/BenchPicture.svelte';
  import { Button, Loaded } from '$lib/ui';
  import { t } from './messages';

  let { bench }: { bench: TileBench } = $props();

  const REFRESH_MS = 2000;

  const benchId = $derived(bench.id);
  // Students sign their labels and their comments, so labels are left out and code waits to be asked for.
  const parts = $derived(bench.parts.filter((part) => categoryOf(part) !== 'label'));
  let withCode = $state(false);
  const code = new Resource(async () => (withCode ? (await call('getContent', { benchId })).files : {}));

  $effect(() => {
    if (!withCode) return;
    const timer = setInterval(code.reload, REFRESH_MS);
    return () => clearInterval(timer);
  });
</script>

<div class={['bench', { withCode }]}>
  <div class="mat picture">
    <div><BenchPicture {parts} label={t('projector.one')} /></div>
    <Button icon={Code} aria-pressed={withCode} title={t('projector.code.hint')} onclick={() => (withCode = !withCode)}>
      {t('projector.code')}
    </Button>
  </div>
  {#if withCode}
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (it must scroll by keyboard) -->
    <section class="card code" aria-label={t('projector.code')} tabindex="0">
      <Loaded resource={code}>
        {#snippet children(files)}
          {#each Object.entries(files) as [name, text] (name)}
            <h2 class="muted small">{name}</h2>
            <pre>{text}</pre>
          {/each}
        {/snippet}
      </Loaded>
    </section>
  {/if}
</div>

<style>
  .bench {
    display: grid;
    flex: 1 1 0;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    grid-template-rows: minmax(0, 1fr);
    gap: var(--space-4);
    min-height: 20rem;
    contain: size;
  }

  .picture {
    position: relative;
    border-radius: var(--radius-lg);

    > div {
      position: absolute;
      inset: 0;
    }

    > :global(button) {
      position: absolute;
      inset: auto var(--space-4) var(--space-4) auto;
    }
  }

  .code {
    padding: var(--space-4);
    overflow: auto;
  }

  pre {
    margin-bottom: var(--space-4);
    font-size: clamp(1rem, 1.4vw, 2rem);
    white-space: pre-wrap;
  }
</style>
