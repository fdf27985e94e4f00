import type { BenchState, Pointer, ShownFinding } from '@benchroom/protocol';
import { createContext, untrack } from 'svelte';
import { Webcam } from '$lib/bench/camera/webcam.svelte';
import { LiveRun } from '$lib/bench/live/live-run.svelte';
import { Handing } from '$lib/class/marks/handing.svelte';
import { OpenedHints } from '$lib/class/marks/opened-hints.svelte';
import { BoardNotes } from '$lib/bench/notes/board-notes.svelte';
import type { KeptBench } from '$lib/bench/offline/kept';
import { HintLadder } from './hint-ladder.svelte';
import { OpenBench } from './open-bench.svelte';
import { Panels } from './panels.svelte';
import type { DIALOGS } from './pieces';
import { Steps } from './steps.svelte';
import { Trials } from './trials.svelte';

/** Everything that the parts of the page share. */
export class Workbench {
  readonly bench: OpenBench;
  readonly steps: Steps;
  readonly trials: Trials;
  readonly hints: HintLadder;
  readonly opened: OpenedHints;
  readonly handing: Handing;
  readonly live: LiveRun;
  readonly notes: BoardNotes;
  readonly webcam: Webcam;
  readonly panels: Panels;
  /** Aborts when the student leaves the bench. */
  readonly left: AbortSignal;
  dialog = $state<keyof typeof DIALOGS>();
  /** What the next press on the bench picks, in place of editing. */
  picking = $state<'probe' | 'point'>();
  camera = $state.raw<{ show(target: Pointer): void; fit(): void }>();

  constructor(first: BenchState, kept?: KeptBench) {
    const bench = new OpenBench(first, kept);
    this.bench = bench;
    this.panels = new Panels(first.benchId, () => bench.isBare);
    this.notes = new BoardNotes(bench, () => this.panels.has('notes'));
    this.webcam = new Webcam(bench);
    this.steps = new Steps(bench);
    this.live = new LiveRun(
      () => bench.wiring,
      () => bench.state.controls.muted,
    );
    this.trials = new Trials(bench, (passed) => {
      this.hints.choose(undefined);
      this.panels.show('guide');
      if (passed && first.lessonId && bench.isBuilder) this.dialog = 'finished';
    });
    this.handing = new Handing(bench);
    this.opened = new OpenedHints(bench);
    this.hints = new HintLadder(
      () => this.#findings(),
      () => bench.isTeacher,
      (rung, key) => this.opened.add(rung, key),
    );

    const leaving = new AbortController();
    this.left = leaving.signal;
    $effect(() => () => leaving.abort());
    $effect(() => () => this.live.stop());
    $effect(() => void (bench.halted && untrack(() => this.live.stop())));
    const writing = $derived(this.steps.current?.kind === 'code');
    const printing = $derived(this.live.serial !== '');
    $effect(() => void (writing && untrack(() => this.panels.offer('code'))));
    const loaded = $derived(bench.view.bench !== null && bench.code !== null);
    $effect(
      () =>
        void (
          loaded &&
          untrack(() => bench.isBare && (['code', 'board'] as const).forEach((panel) => this.panels.offer(panel)))
        ),
    );
    $effect(() => void (printing && untrack(() => this.panels.offer('monitor'))));
  }

  run = async (): Promise<void> => {
    await this.live.start(() => this.trials.firmware());
    const [error] = this.trials.buildErrors;
    if (!error) return this.panels.makeRoom();
    this.hints.choose(error.key);
    if (error.source) this.show(error);
    else this.panels.show('guide');
  };

  /** Takes the student to where a finding is. */
  show({ parts, pins, holes, source }: ShownFinding): void {
    if (parts.length + pins.length + holes.length > 0) this.camera?.show({ parts, terminals: [...pins, ...holes] });
    if (!source) return;
    this.panels.show('code');
    this.panels.codeTarget = source;
  }

  #findings(): ShownFinding[] {
    const { findings } = this.bench.state.verdict;
    const unlisted = this.trials.buildErrors.filter(({ key }) => !findings.some((finding) => finding.key === key));
    return [...unlisted, ...findings];
  }
}

export const [getWorkbench, setWorkbench] = createContext<Workbench>();
