<!-- @component The bench that is built on, with its shelf. It fills its parent. -->
<script lang="ts">
  import type { Command, PartKind, PartOutputs } from '@benchroom/circuit';
  import { grow, sceneBounds } from '@benchroom/circuit/scene';
  import type { Presence } from '@benchroom/protocol';
  import { untrack } from 'svelte';
  import { fitting } from './camera.svelte';
  import { valuesByPart } from './editing/controls';
  import { Editor } from './editing/editor.svelte';
  import { Gestures } from './editing/gestures';
  import { sharePresence } from './editing/presence.svelte';
  import FindingBadges from './marks/FindingBadges.svelte';
  import HoleName from './marks/HoleName.svelte';
  import { narrowed, type Spot, spotBounds } from './marks/marks';
  import People from './marks/People.svelte';
  import { t } from './messages';
  import Bar from './panels/Bar.svelte';
  import Shelf, { SHELF } from './panels/Shelf.svelte';
  import ZoomButtons from './panels/ZoomButtons.svelte';
  import type { BenchProps, InputSetting, OnInput, Partner, PointerOf, Target } from './props';
  import Stage from './Stage.svelte';
  import World from './World.svelte';

  interface Props extends BenchProps {
    onfinding?: (key: string) => void;
    /** A proposed edit. */
    ghost?: readonly Command[];
    pointers?: readonly PointerOf[];
    partners?: readonly Partner[];
    onpresence?: (presence: Presence) => void;
    running?: boolean;
    outputs?: PartOutputs;
    inputs?: readonly InputSetting[];
    oninput?: OnInput;
    /** A tap goes to `onprobe` and edits nothing. */
    probing?: boolean;
    probe?: Target | null;
    onprobe?: (target: Target) => void;
  }

  let {
    bench,
    readonly = false,
    onedit,
    shelf,
    findings = [],
    onfinding,
    ghost,
    pointers = [],
    partners = [],
    onpresence,
    running = false,
    outputs,
    inputs = [],
    oninput,
    probing = false,
    probe,
    onprobe,
  }: Props = $props();

  let width = $state(0);
  let height = $state(0);

  const values = $derived(valuesByPart(inputs));
  const editor = new Editor(() => ({ bench, readonly, running, probing, inputs: values, onedit, oninput, onprobe }));
  const { camera } = editor;
  let stage = $state<HTMLElement>();
  const gestures = new Gestures(editor, () => stage);
  sharePresence(editor, (presence) => onpresence?.(presence));

  // The shelf goes where it leaves the bench larger. It moves with the window, and never because of an edit.
  const beside = $derived.by(() => {
    const box = untrack(() => sceneBounds(editor.scene));
    if (width <= 640 || !box) return width > 640;
    return fitting(box, width - SHELF.width, height).zoom >= fitting(box, width, height - SHELF.height).zoom;
  });

  // A part's controls would hide what there is to watch.
  $effect(() => {
    if (running) editor.selection = undefined;
  });

  const pointed = $derived.by(() => {
    const { grip, plan, hover, selection } = editor;
    if (grip)
      return grip.kind === 'part'
        ? undefined
        : (plan?.targets[0] ?? (grip.kind === 'wire' && !plan ? grip.from : undefined));
    if (hover && hover.kind !== 'part') return hover.terminal;
    return selection && 'terminal' in selection ? selection.terminal : undefined;
  });

  function frameAll(glide: boolean) {
    const box = sceneBounds(editor.scene);
    if (box) camera.frame(box, glide);
    camera.fitted = true;
  }

  export function fit() {
    frameAll(true);
  }

  /** Moves the view to these parts and holes. */
  export function show(spot: Spot) {
    const box = spotBounds(editor.scene, narrowed(editor.scene, spot));
    if (box) camera.frame(grow(box, 60), true);
  }

  // Until someone moves the view, it follows the size of the window, and parts that arrive from elsewhere.
  function refit() {
    if (camera.width > 0 && camera.height > 0 && camera.fitted) frameAll(false);
  }
  const count = $derived(bench.parts.length);
  $effect.pre(() => {
    void [camera.width, camera.height];
    untrack(refit);
  });
  $effect.pre(() => {
    if (count > 0 && !editor.hasBuilt) untrack(refit);
  });

  // The button that filled the hand goes away, and keys belong to the bench from then on.
  const holding = $derived(editor.grip !== undefined);
  const hasSelection = $derived(editor.selected !== undefined);
  $effect(() => {
    const lostFocus = !hasSelection && untrack(() => editor.selection) && document.activeElement === document.body;
    if (holding || lostFocus) stage?.focus({ preventScroll: true });
  });

  function choose(event: MouseEvent, kind: PartKind) {
    if (event.detail === 0) editor.device = 'keys';
    editor.holdNew(kind, true);
  }

  function noticeKeys({ key }: KeyboardEvent) {
    if (key === 'Tab' && !holding) editor.device = 'keys';
  }
</script>

<svelte:window onkeydown={noticeKeys} />

<div class={['canvas', { beside }]} bind:clientWidth={width} bind:clientHeight={height}>
  <div class="view">
    <Stage {editor} {gestures} bind:element={stage} onfit={fit}>
      <World {editor} {outputs} {findings} {ghost} {partners} {probe} {pointed} />
    </Stage>
    {#if count === 0 && !readonly && !holding}<p class="empty muted">{t('stage.empty')}</p>{/if}
    <People {editor} {pointers} {partners} />
    {#if pointed}<HoleName {editor} terminal={pointed} />{/if}
    <div class={['controls', { passive: holding && !editor.tapToDrop }]}>
      <ZoomButtons {camera} onfit={fit} />
      <Bar {editor} />
      <FindingBadges {editor} {findings} {onfinding} />
    </div>
  </div>
  {#if !readonly}
    <Shelf
      bench={editor.bench}
      kit={shelf}
      {beside}
      onpress={(event, kind) => gestures.downOnShelf(event, kind)}
      onchoose={choose}
    />
  {/if}
  <p class="visually-hidden" role="status">{editor.announcement}</p>
</div>

<style>
  .canvas {
    position: relative;
    display: flex;
    flex-direction: column;
    width: 100%;
    height: 100%;
    min-width: 0;
    user-select: none;
    -webkit-user-select: none;
  }

  .beside {
    flex-direction: row;
  }

  .view {
    position: relative;
    flex: 1;
    min-height: 0;
    contain: strict;
    container-type: inline-size;
  }

  .controls :global(.bar) {
    z-index: 1;
  }

  .passive {
    pointer-events: none;
  }

  .empty {
    position: absolute;
    inset: 45% var(--space-5) auto;
    font-weight: 700;
    text-align: center;
    pointer-events: none;
  }
</style>
