<script lang="ts">
  import type { RestRequest } from '@benchroom/protocol';
  import Cable from '@lucide/svelte/icons/cable';
  import { untrack } from 'svelte';
  import { goto } from '$app/navigation';
  import { Action, call, Resource } from '$lib/app';
  import BenchPicture from '$lib/bench/canvas/BenchPicture.svelte';
  import { Button, EmptyState, Loaded, toastError } from '$lib/ui';
  import { benchPath } from '../links';
  import { t } from '../messages';
  import Card from './Card.svelte';
  import { useEditor } from './editor.svelte';
  import Halves from './Halves.svelte';
  import Kit from './Kit.svelte';

  let { take }: { take: Action<[RestRequest<'takeReference'>['start']?]> } = $props();

  const editor = useEditor();
  // Only deriving changes the pictures, not the order of steps or a word.
  const built = $derived.by(() => {
    const { start, steps } = editor.saved.draft;
    const commands = steps.flatMap((step) => (step.kind === 'wire' ? step.build : []));
    return JSON.stringify([start, commands.map((command) => JSON.stringify(command)).sort()]);
  });
  const pictures = new Resource(() => {
    void built;
    return untrack(() => call('getReference', editor.ids));
  });

  const open = new Action(async () => {
    try {
      const { benchId } = await call('openReference', editor.ids);
      await goto(benchPath(benchId, 'reference', editor.ids.lessonId));
    } catch (error) {
      toastError(error);
    }
  });
</script>

{#if editor.draft.kit.length === 0}
  <div class="card" data-place="reference" tabindex="-1">
    <EmptyState level={3} icon={Cable} title={t('build.empty')} text={t('build.empty.text')}>
      <Button variant="primary" busy={open.busy} onclick={() => open.run()}>{t('build.open')}</Button>
    </EmptyState>
  </div>
{:else}
  <Loaded resource={pictures}>
    {#snippet children({ finished, start })}
      <Halves>
        <Card title={t('build.finished')} text={t('build.finished.text')} place="reference">
          <div class="mat picture"><BenchPicture parts={finished} label={t('build.finished')} /></div>
          <div class="row">
            <Button icon={Cable} busy={open.busy} onclick={() => open.run()}>{t('build.open')}</Button>
          </div>
        </Card>
        <Card title={t('build.start')} text={t('build.start.text')} place="start">
          <div class="mat picture"><BenchPicture parts={start} label={t('build.start')} /></div>
          <div class="row">
            <Button onclick={() => take.run('bare')}>{t('build.start.bare')}</Button>
            <Button onclick={() => take.run('bench')}>{t('build.start.bench')}</Button>
          </div>
        </Card>
      </Halves>
    {/snippet}
  </Loaded>
  <Kit />
{/if}

<style>
  .picture {
    height: 17rem;
    padding: var(--space-2);
    border-radius: var(--radius-md);
  }
</style>
