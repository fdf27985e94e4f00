<script lang="ts">
  import type { BenchState } from '@benchroom/protocol';
  import { untrack } from 'svelte';
  import { followCues } from '$lib/bench/cues/follow';
  import { keepOpen } from '$lib/bench/offline/keep-open.svelte';
  import type { KeptBench } from '$lib/bench/offline/kept';
  import { followMove } from '$lib/class/people/bench/follow-move';
  import ActionBar from './ActionBar.svelte';
  import Dialogs from './dialogs/Dialogs.svelte';
  import Dock from './Dock.svelte';
  import Guide from './guide/Guide.svelte';
  import Notices from './Notices.svelte';
  import PanelBar from './PanelBar.svelte';
  import { fetchPieces } from './pieces';
  import Stage from './Stage.svelte';
  import TopBar from './TopBar.svelte';
  import { setWorkbench, Workbench } from './workbench.svelte';

  const SETTLED_MS = 4000;

  let { first, kept }: { first: BenchState; kept?: KeptBench } = $props();

  const page = setWorkbench(new Workbench(...untrack(() => [first, kept] as const)));
  const { bench, panels } = page;
  followCues(page);
  keepOpen(bench);
  const docked = $derived(panels.shown.some((panel) => panel !== 'guide'));
  // An empty bench gives its room to the code and the real board.
  const bare = $derived(bench.isBare && panels.has('board'));

  $effect(() => {
    if (!bench.online) return;
    const offline = new AbortController();
    const timer = setTimeout(() => fetchPieces(bench, offline.signal).catch(() => {}), SETTLED_MS);
    return () => {
      clearTimeout(timer);
      offline.abort();
    };
  });

  // Work that the device could not keep would not outlast the page.
  const ended = $derived(bench.view.save === 'at_risk' ? null : bench.view.ended);
  $effect(() => followMove(ended));

  function undoByKey(event: KeyboardEvent) {
    const typing = event.target instanceof Element && event.target.closest('input, textarea, dialog, .cm-editor');
    if (typing || !bench.canEdit || !(event.ctrlKey || event.metaKey) || event.altKey) return;
    const key = event.key.toLowerCase();
    if (key !== 'z' && key !== 'y') return;
    event.preventDefault();
    if (key === 'y' || event.shiftKey) {
      if (bench.view.canRedo) bench.session.redo();
    } else if (bench.view.canUndo) bench.session.undo();
  }

  function warnOfLoss(event: BeforeUnloadEvent) {
    if (bench.view.save === 'at_risk') event.preventDefault();
  }
</script>

<svelte:head><title>{bench.state.title} · Benchroom</title></svelte:head>
<svelte:window onkeydown={undoByKey} onbeforeunload={warnOfLoss} />

<div class="page">
  <TopBar />
  <main
    class={{ guided: panels.has('guide'), docked, bare, writing: panels.has('code'), chatting: panels.has('tutor') }}
  >
    <div class="notices"><Notices /></div>
    <div class="guide" hidden={!panels.has('guide')}><Guide /></div>
    <div class="stage"><Stage /></div>
    <div class="dock" hidden={!docked}><Dock wide={bare} /></div>
    <div class="panels"><PanelBar /></div>
    {#if !bench.isBare}<div class="actions"><ActionBar /></div>{/if}
  </main>
</div>
<Dialogs />

<style>
  .page {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    height: 100dvh;
    min-height: 28rem;
    background: var(--surface);
  }

  main {
    display: grid;
    grid-template:
      'notices notices notices' auto
      'guide stage dock' minmax(0, 1fr)
      'bar bar bar' auto / auto minmax(0, 1fr) auto;

    > div {
      position: relative;
      min-width: 0;
      min-height: 0;
    }
  }

  .notices {
    grid-area: notices;
  }

  .guide {
    container-type: inline-size;
    grid-area: guide;
    width: clamp(19rem, 25vw, 24rem);
    border-right: 1px solid var(--border);
  }

  .stage {
    grid-area: stage;
    isolation: isolate;
  }

  .dock {
    grid-area: dock;
    width: clamp(21rem, 37vw, 42rem);
    border-left: 1px solid var(--border);
  }

  .panels {
    grid-area: bar;
    border-top: 1px solid var(--border);
  }

  .actions {
    grid-area: bar;
    place-self: center end;
  }

  @media (orientation: portrait), (max-width: 699px) {
    .page {
      min-height: 36rem;
    }

    main {
      --panels: 0;
      --columns: minmax(0, 1fr) 0;
      grid-template:
        'notices notices' auto
        'stage stage' minmax(0, 1fr)
        'guide dock' var(--panels)
        'bar bar' auto / var(--columns);

      &.guided {
        --panels: 30%;
      }

      &.docked {
        --panels: 40%;
        --columns: 0 minmax(0, 1fr);
      }

      &.chatting {
        --panels: 55%;
      }

      &.guided.docked {
        --columns: 18rem minmax(0, 1fr);
      }
    }

    .guide,
    .dock {
      width: auto;
      border: solid var(--border);
      border-width: 1px 0 0;
    }

    .guided .dock {
      border-left-width: 1px;
    }
  }

  @media (max-width: 699px) {
    main {
      grid-template:
        'notices notices' auto
        'stage stage' minmax(0, 1fr)
        'actions actions' auto
        'guide dock' var(--panels)
        'bar bar' auto / var(--columns);
    }

    .actions {
      grid-area: actions;
      place-self: stretch;
      border-top: 1px solid var(--border);
    }

    /* With the keyboard up, a phone has room for the code and nothing else. */
    .writing {
      .stage {
        display: none;
      }

      .dock {
        grid-area: stage;
        border: 0;
      }
    }

    main.writing {
      --panels: 0;
    }
  }

  .bare {
    .stage {
      display: none;
    }

    .dock {
      grid-area: stage / stage / dock / dock;
      width: auto;
      border-left: 0;
    }

    @media (orientation: portrait), (max-width: 699px) {
      &.guided {
        --panels: 24%;
      }

      &.guided .dock {
        grid-area: stage;
      }

      &.guided .guide {
        grid-column: 1 / -1;
      }
    }
  }
</style>
