<script lang="ts">
  import CloudOff from '@lucide/svelte/icons/cloud-off';
  import BenchNotice from '$lib/class/people/bench/BenchNotice.svelte';
  import LessonNotice from '$lib/class/authoring/LessonNotice.svelte';
  import Allowances from '$lib/bench/approvals/Allowances.svelte';
  import CameraNotices from '$lib/bench/camera/CameraNotices.svelte';
  import { downloadProject } from '$lib/bench/project/download';
  import ClassNotice from '$lib/class/room/student/ClassNotice.svelte';
  import LessonChanged from '$lib/class/room/student/LessonChanged.svelte';
  import { Button, Notice } from '$lib/ui';
  import DroppedWork from './DroppedWork.svelte';
  import { t } from './messages';
  import { getWorkbench } from './workbench.svelte';

  /** A change of language or a blink of the Wi-Fi is over before it is worth a word. */
  const OFFLINE_GRACE_MS = 1500;

  const { bench } = getWorkbench();
  const { ended, save, connection } = $derived(bench.view);

  /** `unsaved`: the server answers, and yet it does not take the work. */
  const trouble = $derived(
    connection === 'offline' ? 'offline' : connection === 'online' && save === 'waiting' && !bench.halted && 'unsaved',
  );
  let lasting = $state<typeof trouble>(false);
  $effect(() => {
    if (!trouble) return void (lasting = false);
    const timer = setTimeout(() => (lasting = trouble), OFFLINE_GRACE_MS);
    return () => clearTimeout(timer);
  });

  const download = () => downloadProject(bench.state.title, bench.wiring, bench.files);
</script>

<div class="list">
  <LessonNotice />
  {#if !ended}<BenchNotice state={bench.state} /><LessonChanged bench={bench.state} />{/if}
  {#if ended ? bench.state.controls.ending : bench.halted}<ClassNotice view={bench.view} />{/if}
  {#if ended && !bench.state.controls.ending}
    <Notice tone="danger" title={t('ended')}>
      {ended.message}
      {#if save !== 'saved'}{t('ended.unsent')}{/if}
      {#snippet actions()}<Button size="sm" href="/">{t('ended.leave')}</Button>{/snippet}
    </Notice>
  {:else if save === 'at_risk'}
    <Notice tone="danger" title={t('atRisk')}>
      {t('atRisk.text')}
      {#snippet actions()}<Button size="sm" onclick={download}>{t('export')}</Button>{/snippet}
    </Notice>
  {:else if lasting === 'unsaved'}
    <Notice tone="warning" icon={CloudOff} title={t('unsaved')}>{t('unsaved.text')}</Notice>
  {:else if lasting && !ended}
    <Notice tone="warning" icon={CloudOff}>{t(bench.canEdit ? 'offline' : 'offline.viewer')}</Notice>
  {/if}

  <CameraNotices />
  {#if bench.state.agents.asking.length}{#await import('$lib/agents/bench/ConsentRequest.svelte') then { default: ConsentRequest }}<ConsentRequest
      />{/await}{/if}
  <Allowances />
  <DroppedWork />
</div>

<style>
  .list:has(:global(*)) {
    display: grid;
    gap: var(--space-2);
    padding: var(--space-2);
    border-bottom: 1px solid var(--border);
    font-size: var(--text-sm);
  }
</style>
