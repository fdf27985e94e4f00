<script lang="ts">
  import Activity from '@lucide/svelte/icons/activity';
  import Cable from '@lucide/svelte/icons/cable';
  import Camera from '@lucide/svelte/icons/camera';
  import Code from '@lucide/svelte/icons/code';
  import History from '@lucide/svelte/icons/history';
  import Lightbulb from '@lucide/svelte/icons/lightbulb';
  import MessagesSquare from '@lucide/svelte/icons/messages-square';
  import NotebookPen from '@lucide/svelte/icons/notebook-pen';
  import Usb from '@lucide/svelte/icons/usb';
  import { t } from './messages';
  import type { Panel } from './panels.svelte';
  import { getWorkbench } from './workbench.svelte';

  const ICONS = {
    guide: Lightbulb,
    tutor: MessagesSquare,
    code: Code,
    monitor: Activity,
    board: Usb,
    camera: Camera,
    connections: Cable,
    notes: NotebookPen,
    activity: History,
  };

  const { bench, panels, hints, webcam } = getWorkbench();
  const lacking: Partial<Record<Panel, boolean>> = $derived({
    code: !bench.hasCode,
    // One that is open keeps its button, so that it can be shut.
    camera: !panels.has('camera') && !(bench.isTeacher ? bench.state.camera.allowed : webcam.allowed),
    tutor: !panels.has('tutor') && bench.state.agents.tutor === null,
    notes: bench.state.notesSeq === null,
    monitor: bench.isBare,
  });
  const offered = $derived((Object.keys(ICONS) as Panel[]).filter((panel) => !lacking[panel]));
  const news = $derived(
    bench.state.proposals.length +
      bench.state.hints.filter(({ seen }) => !seen).length +
      hints.findings.filter(({ severity }) => severity !== 'info').length,
  );
</script>

<div class="bar" role="group" aria-label={t('panels')}>
  {#each offered as panel (panel)}
    {const Mark = $derived(ICONS[panel])}
    <button aria-pressed={panels.has(panel)} onclick={() => panels.toggle(panel)}>
      <Mark size={20} strokeWidth={2.25} />
      {t(`panel.${panel}`)}
      {#if panel === 'guide' && news > 0 && !panels.has('guide')}<span class="news">{news}</span>{/if}
    </button>
  {/each}
</div>

<style>
  .bar {
    display: flex;
    gap: var(--space-1);
    padding: var(--space-2);
    overflow-x: auto;
    scrollbar-width: thin;

    @media (max-width: 849px) {
      gap: 0;
    }
  }

  button {
    position: relative;
    display: flex;
    flex: none;
    align-items: center;
    justify-content: center;
    gap: 0 6px;
    min-height: var(--touch);
    padding: 0 var(--space-3);
    border: 0;
    border-radius: var(--radius-md);
    background: none;
    color: var(--text-muted);
    font-size: var(--text-sm);
    font-weight: 800;
    transition: background var(--quick);

    @media (hover: hover) {
      &:hover {
        background: var(--surface-hover);
      }
    }

    &[aria-pressed='true'] {
      background: var(--primary-soft);
      box-shadow: inset 0 -3px currentColor;
      color: var(--primary);
    }

    @media (max-width: 699px) {
      flex: 1 0 auto;
    }

    @media (max-width: 1249px) {
      flex-direction: column;
      padding: var(--space-1);
      min-width: var(--touch);
      font-size: 0.75rem;
    }
  }

  .news {
    position: absolute;
    top: -2px;
    right: -2px;
    min-width: 20px;
    border-radius: var(--radius-full);
    background: var(--accent);
    color: var(--on-accent);
    font-size: var(--text-xs);
  }
</style>
