<!-- @component A bench's wiring beside its code, with what changed marked in both. It fills its parent. -->
<script lang="ts">
  import type { Still } from '@benchroom/protocol';
  import BenchPicture from '$lib/bench/canvas/BenchPicture.svelte';
  import { sortNames } from '$lib/bench/editor/files';
  import { Select } from '$lib/ui';
  import CodeView from './CodeView.svelte';
  import { t } from './messages';

  let { still }: { still: Pick<Still, 'bench' | 'files'> & Partial<Still> } = $props();

  let chosen = $state<string>();
  const names = $derived(sortNames(Object.keys(still.files)));
  const name = $derived(names.find((each) => each === chosen) ?? names[0]);

  $effect.pre(() => {
    const [changed] = Object.keys(still.changed?.lines ?? {});
    if (changed) chosen = changed;
  });
</script>

<div class="frame">
  <div class="still">
    <div class="mat"><BenchPicture parts={still.bench.parts} marked={still.changed?.parts} label={t('wiring')} /></div>
    {#if name !== undefined}
      <div class="code">
        <div class="file">
          {#if names.length > 1}
            <Select
              label={t('file')}
              hideLabel
              bind:value={() => name, (value) => (chosen = value)}
              options={names.map((value) => ({ value, label: value }))}
            />
          {:else}
            <code>{name}</code>
          {/if}
        </div>
        <CodeView {name} text={still.files[name] ?? ''} marked={still.changed?.lines[name] ?? []} />
      </div>
    {/if}
  </div>
</div>

<style>
  .frame {
    container-type: size;
    height: 100%;
  }

  .still {
    display: flex;
    height: 100%;

    @container (aspect-ratio < 1.2) {
      flex-direction: column;
    }

    > div {
      min-width: 0;
      min-height: 0;
    }
  }

  .mat {
    flex: 5 1 0;
    padding: var(--space-2);
  }

  .code {
    display: flex;
    flex: 4 1 0;
    flex-direction: column;
    background: var(--surface);
  }

  .file {
    padding: var(--space-2) var(--space-3);
    border-bottom: 1px solid var(--border);
    font-weight: 700;
  }
</style>
