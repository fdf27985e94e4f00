<!-- @component A file that can only be read, with some of its lines marked. -->
<script lang="ts">
  import { cpp } from '@codemirror/lang-cpp';
  import { EditorState } from '@codemirror/state';
  import { Decoration, EditorView, lineNumbers } from '@codemirror/view';
  import { pythonSyntax } from '$lib/bench/editor/python';
  import { theme } from '$lib/bench/editor/theme';
  import { t } from './messages';

  let { name, text, marked }: { name: string; text: string; marked: readonly number[] } = $props();

  const CHANGED = Decoration.line({ class: 'changed' });

  let parent = $state<HTMLElement>();
  let view = $state.raw<EditorView>();

  $effect(() => {
    const made = new EditorView({ parent });
    view = made;
    return () => made.destroy();
  });

  $effect(() => {
    if (!view) return;
    const doc = EditorState.create({ doc: text }).doc;
    const starts = marked.map((line) => doc.line(line).from);
    const extensions = [
      EditorState.readOnly.of(true),
      name.endsWith('.py') ? pythonSyntax() : cpp(),
      lineNumbers(),
      theme,
      EditorView.lineWrapping,
      EditorView.decorations.of(Decoration.set(starts.map((start) => CHANGED.range(start)))),
      EditorView.contentAttributes.of({ 'aria-label': t('code', { name }), tabindex: '0' }),
    ];
    view.setState(EditorState.create({ doc, extensions }));
    if (starts[0] !== undefined) view.dispatch({ effects: EditorView.scrollIntoView(starts[0], { yMargin: 60 }) });
  });
</script>

<div bind:this={parent}></div>

<style>
  div {
    --code-size: 0.85rem;
    flex: 1;
    min-height: 0;

    :global(.cm-gutters) {
      padding-inline: var(--space-1) var(--space-2);
    }

    :global(.changed) {
      background: var(--accent-soft);
      box-shadow: -4px 0 var(--accent);
    }
  }
</style>
