<script lang="ts">
  import VideoOff from '@lucide/svelte/icons/video-off';
  import { EmptyState } from '$lib/ui';
  import { getWorkbench } from '$lib/bench/workbench/workbench.svelte';
  import { t } from './messages';
  import Showing from './Showing.svelte';
  import Viewer from './Viewer.svelte';

  const { bench, webcam } = getWorkbench();
  const { you, camera } = $derived(bench.state);
  const views = $derived(bench.view.ended ? [] : camera.views);
  // A student's own camera is in view already, and their own photo gives way to it.
  const shown = $derived(views.filter(({ by, kind }) => by.id !== you.id || (kind === 'photo' && !webcam.stream)));
</script>

{#if webcam.allowed}<Showing />{/if}
{#each shown as view (view.id)}
  <Viewer {view} title={view.by.id === you.id ? t('photo.own') : t(`of.${view.kind}`, { name: view.by.name })} />
{:else}
  {#if bench.isTeacher && camera.allowed}
    <EmptyState icon={VideoOff} title={t('none')} text={t('none.text')} />
  {:else if !webcam.allowed}
    <EmptyState icon={VideoOff} title={t('off')} />
  {/if}
{/each}
