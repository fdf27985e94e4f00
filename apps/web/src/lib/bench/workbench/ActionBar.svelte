<script lang="ts">
  import FlaskConical from '@lucide/svelte/icons/flask-conical';
  import RunButtons from '$lib/bench/live/RunButtons.svelte';
  import { Button } from '$lib/ui';
  import { t } from './messages';
  import { getWorkbench } from './workbench.svelte';

  const { bench, live, trials, steps, run } = getWorkbench();
  const passed = $derived(trials.result?.passed && !trials.stale);
</script>

<div class="bar" inert={bench.halted}>
  <RunButtons {live} primary={!bench.state.lessonId} codeChanged={trials.codeChanged} onrun={run} />
  {#if bench.canEdit || bench.isBuilder}
    <Button
      variant={steps.current?.kind === 'test' && !passed ? 'primary' : 'secondary'}
      icon={FlaskConical}
      busy={trials.testing}
      onclick={() => trials.test()}
    >
      {t('test.run')}
    </Button>
  {/if}
</div>

<style>
  .bar {
    display: flex;
    justify-content: end;
    gap: var(--space-2);
    padding: 6px var(--space-3) 9px;
    white-space: nowrap;

    &[inert] {
      opacity: 0.45;
    }

    @media (max-width: 699px) {
      justify-content: center;
      padding-inline: var(--space-2);
    }
  }
</style>
