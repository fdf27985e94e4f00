<script lang="ts">
  import Crosshair from '@lucide/svelte/icons/crosshair';
  import { call } from '$lib/app';
  import BenchCanvas from '$lib/bench/canvas/BenchCanvas.svelte';
  import { pointerTo, type Target } from '$lib/bench/canvas/props';
  import { Button, Loading, toastError } from '$lib/ui';
  import Lazy from './Lazy.svelte';
  import { t } from './messages';
  import { PANELS } from './pieces';
  import { getWorkbench } from './workbench.svelte';

  const page = getWorkbench();
  const { bench, hints, live, panels } = page;

  const loaded = $derived(bench.view.bench !== null && (bench.lesson.value !== undefined || bench.lesson.refusal));
  const [proposal] = $derived(bench.state.proposals);
  const hands = $derived(bench.view.partners);
  const partners = $derived(hands.map(({ from, person, presence }) => ({ id: from, person, presence })));
  const pointers = $derived(bench.state.present.flatMap(({ person, pointer }) => (pointer ? { person, pointer } : [])));

  function pick(target: Target) {
    if (page.picking === 'point') call('pointAt', { ...bench.ids, ...pointerTo(target) }).catch(toastError);
    else live.probe = target;
    page.picking = undefined;
  }

  function openFinding(key: string) {
    hints.choose(key);
    panels.show('guide');
  }
</script>

<svelte:window onkeydown={({ key }) => key === 'Escape' && (page.picking = undefined)} />

<div class="stage">
  <div class="canvas mat">
    {#if loaded}
      <BenchCanvas
        bind:this={page.camera}
        bench={bench.wiring}
        readonly={!bench.canEdit}
        onedit={bench.edit}
        shelf={bench.lesson.value?.kit}
        findings={hints.findings}
        onfinding={openFinding}
        ghost={proposal?.subject === 'wiring' ? proposal.commands : hints.mend}
        {pointers}
        {partners}
        onpresence={(presence) => bench.session.sendPresence(presence)}
        running={live.on}
        outputs={live.outputs}
        inputs={live.inputs}
        oninput={live.setInput}
        probing={page.picking !== undefined}
        probe={panels.has('monitor') ? live.probe : null}
        onprobe={pick}
      />
    {:else}
      <Loading --loading-height="100%" />
    {/if}
    {#if page.picking}
      <div class="card picking" role="status">
        <Crosshair size={20} color="var(--primary)" />
        {t(`picking.${page.picking}`)}
        <Button size="sm" variant="ghost" onclick={() => (page.picking = undefined)}>{t('cancel')}</Button>
      </div>
    {/if}
  </div>
  {#if live.on}
    <Lazy from={PANELS.controls()}>
      {#snippet children(Controls)}<Controls {live} bench={bench.wiring} />{/snippet}
    </Lazy>
  {/if}
</div>

<style>
  .stage {
    display: grid;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
    height: 100%;
  }

  .canvas {
    position: relative;
  }

  .picking {
    position: absolute;
    top: var(--space-3);
    z-index: 20;
    display: flex;
    align-items: center;
    gap: var(--space-2);
    width: fit-content;
    margin-inline: auto;
    padding: var(--space-1) var(--space-1) var(--space-1) var(--space-3);
    box-shadow: var(--shadow-md);
    font-size: var(--text-sm);
    font-weight: 700;
    inset-inline: var(--space-3);
  }
</style>
