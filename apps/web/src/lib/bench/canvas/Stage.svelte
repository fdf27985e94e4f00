<!-- @component The mat that takes pointers and keys. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { on } from 'svelte/events';
  import { controlAt } from './editing/controls';
  import type { Editor } from './editing/editor.svelte';
  import type { Gestures } from './editing/gestures';
  import { keyAction } from './editing/keys';
  import { t } from './messages';

  interface Props {
    editor: Editor;
    gestures: Gestures;
    element: HTMLElement | undefined;
    onfit: () => void;
    children: Snippet;
  }

  let { editor, gestures, element = $bindable(), onfit, children }: Props = $props();
  const id = $props.id();

  const keys = $derived(editor.grip ? 'holding' : editor.selected && !editor.readonly ? 'selected' : 'browse');
  const cursor = $derived.by(() => {
    const { grip, hover, at, host } = editor;
    if (grip) return grip.kind === 'part' ? 'grabbing' : 'crosshair';
    if (!hover || !at) return 'default';
    if (host.probing || (host.running && hover.kind === 'part' && controlAt(hover.part, at))) return 'pointer';
    return host.readonly ? 'default' : hover.kind === 'terminal' ? 'crosshair' : 'grab';
  });

  function onkeydown(event: KeyboardEvent) {
    const action = keyAction(editor, event, onfit);
    if (!action) return;
    event.preventDefault();
    action();
  }

  function onpointerdown(event: PointerEvent) {
    element?.focus({ preventScroll: true });
    gestures.down(event);
  }
</script>

<svelte:window onpointermove={gestures.move} onpointerup={gestures.up} onpointercancel={gestures.up} />

<!-- An application takes its own keys, which the linter does not know. -->
<!-- svelte-ignore a11y_no_noninteractive_tabindex, a11y_no_noninteractive_element_interactions -->
<div
  class={['stage mat', { keys: editor.device === 'keys' }]}
  data-stage
  role="application"
  tabindex="0"
  aria-label={t('stage.name')}
  aria-describedby={id}
  bind:this={element}
  bind:clientWidth={editor.camera.width}
  bind:clientHeight={editor.camera.height}
  {onkeydown}
  {onpointerdown}
  oncontextmenu={(event) => event.preventDefault()}
  {@attach (stage) => on(stage, 'wheel', gestures.wheel, { passive: false })}
>
  {@render children()}
  <!-- It takes every pointer, so that the browser never searches or restyles the drawing for one. -->
  <div class="glass" data-glass style:cursor></div>
</div>
<p {id}>{t(`keys.${keys}`)}</p>

<style>
  .stage {
    position: absolute;
    inset: 0;
    outline: none;
    touch-action: none;
  }

  .glass {
    position: absolute;
    inset: 0;
  }

  .keys:focus .glass {
    border: 3px solid var(--focus);
  }

  p {
    position: absolute;
    top: var(--space-2);
    left: var(--space-2);
    display: none;
    max-width: calc(100% - 10rem);
    padding: var(--space-1) var(--space-2);
    border-radius: var(--radius-sm);
    background: var(--surface);
    font-size: var(--text-xs);
    pointer-events: none;
  }

  .keys:focus + p {
    display: block;
  }
</style>
