<script lang="ts">
  import { type Bench, datasheetOf, partLabel } from '@benchroom/circuit';
  import Volume from '@lucide/svelte/icons/volume-2';
  import VolumeX from '@lucide/svelte/icons/volume-x';
  import { language } from '$lib/app';
  import { t as classWords } from '$lib/class/room/student/messages';
  import { Badge, IconButton } from '$lib/ui';
  import InputControl from './InputControl.svelte';
  import type { LiveRun } from './live-run.svelte';
  import { t } from './messages';

  let { live, bench }: { live: LiveRun; bench: Bench } = $props();

  const controls = $derived(
    bench.parts.flatMap((part) => (datasheetOf(part)?.inputs ?? []).map((spec) => ({ id: part.id, spec }))),
  );
  const hasBuzzer = $derived([...live.outputs.values()].some(({ kind }) => kind === 'buzzer'));
  const shorted = $derived([...live.outputs.values()].some((output) => output.kind === 'board' && !output.powered));
</script>

<section aria-label={t('controls')}>
  <div class="clock">
    <span class={['lamp', live.phase]}></span>
    <div>
      <p role="status"><strong>{t(live.phase === 'paused' ? 'paused' : shorted ? 'unpowered' : 'running')}</strong></p>
      <p class="muted" role="timer">{t(live.slow ? 'clock.slow' : 'clock', { seconds: live.seconds })}</p>
    </div>
    {#if hasBuzzer && live.silenced()}
      <Badge icon={VolumeX}>{classWords('muted')}</Badge>
    {:else if hasBuzzer}
      <IconButton
        icon={live.muted ? VolumeX : Volume}
        label={t('mute')}
        aria-pressed={live.muted}
        onclick={() => (live.muted = !live.muted)}
      />
    {/if}
  </div>
  {#each controls as { id, spec } (`${id}:${spec.name}`)}
    <InputControl
      {spec}
      partName={partLabel(bench, id, language.locale)}
      value={live.inputs.find(({ part, name }) => part === id && name === spec.name)?.value ?? spec.initial}
      onchange={(value) => live.setInput(id, spec.name, value)}
    />
  {/each}
</section>

<style>
  section {
    position: relative;
    display: flex;
    align-items: center;
    flex-wrap: wrap;
    gap: var(--space-2) var(--space-4);
    max-height: 10.5rem;
    padding: var(--space-2) var(--space-4);
    overflow-y: auto;
    border-top: 1px solid var(--border);
    background: var(--bg);
    font-size: var(--text-sm);
    line-height: 1.25;
    scrollbar-width: thin;
    white-space: nowrap;
  }

  .clock {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    font-variant-numeric: tabular-nums;
  }

  .lamp {
    width: 10px;
    height: 10px;
    border-radius: 50%;
    background: var(--border-strong);
  }

  .running {
    background: var(--success);
    box-shadow: 0 0 0 4px var(--success-soft);
  }
</style>
