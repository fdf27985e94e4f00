<script lang="ts">
  import type { DeskView } from '@benchroom/protocol';
  import Camera from '@lucide/svelte/icons/camera';
  import Video from '@lucide/svelte/icons/video';
  import ZoomIn from '@lucide/svelte/icons/zoom-in';
  import ZoomOut from '@lucide/svelte/icons/zoom-out';
  import { untrack } from 'svelte';
  import { relativeTime } from '$lib/app';
  import { Badge, IconButton, Loading, Notice } from '$lib/ui';
  import { getWorkbench } from '$lib/bench/workbench/workbench.svelte';
  import { urlOf } from './jpeg';
  import { t } from './messages';
  import { Watching } from './watching.svelte';

  let { view, title }: { view: DeskView; title: string } = $props();

  const { bench } = getWorkbench();
  const { id: viewId, kind } = untrack(() => view);
  const watching = new Watching({ ...bench.ids, viewId }, kind);
  const { frame, refusal } = $derived(watching);
  let zoomed = $state(false);
</script>

<figure>
  <figcaption>
    <strong>{title}</strong>
    {#if frame}
      <Badge tone="info" icon={kind === 'live' ? Video : Camera}>
        {kind === 'live' ? t('live') : relativeTime(frame.at)}
      </Badge>
      <IconButton
        size="sm"
        icon={zoomed ? ZoomOut : ZoomIn}
        label={t(zoomed ? 'zoom.out' : 'zoom.in')}
        onclick={() => (zoomed = !zoomed)}
      />
    {/if}
  </figcaption>
  {#if frame}
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (it must scroll by keyboard) -->
    <div class={{ zoomed }} style:aspect-ratio={frame.width / frame.height} tabindex={zoomed ? 0 : undefined}>
      <img src={urlOf(frame.jpeg)} alt={title} />
    </div>
  {:else if refusal}
    <Notice tone="warning">{refusal.message}</Notice>
  {:else}
    <Loading --loading-height="10rem" />
  {/if}
</figure>

<style>
  figure {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-1);
    margin: 0;
  }

  figcaption {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    min-height: var(--touch);
  }

  strong {
    flex: 1;
    overflow-wrap: anywhere;
  }

  div {
    width: 100%;
    max-height: 60dvh;
    overflow: auto;
    border-radius: var(--radius-sm);
    background: var(--surface-sunken);
    scrollbar-width: thin;
  }

  img {
    display: block;
    width: 100%;
    height: 100%;
    object-fit: contain;
  }

  .zoomed img {
    width: 250%;
    max-width: none;
    height: auto;
  }
</style>
