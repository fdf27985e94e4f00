<!-- @component A text before and after a change, side by side. -->
<script lang="ts">
  import type { TextDiff } from '@benchroom/protocol';
  import { MergeView } from '@codemirror/merge';
  import { EditorState } from '@codemirror/state';
  import { EditorView, highlightSpecialChars, lineNumbers } from '@codemirror/view';
  import { theme } from '$lib/bench/editor/theme';
  import { t } from './messages';

  let { diff }: { diff: TextDiff } = $props();

  const before = $derived(diff.before);
  const after = $derived(diff.after);

  const side = (doc: string, label: string) => ({
    doc,
    extensions: [
      theme,
      lineNumbers(),
      highlightSpecialChars(),
      EditorView.lineWrapping,
      EditorState.readOnly.of(true),
      EditorState.phrases.of({ '$ unchanged lines': t('diff.unchanged') }),
      EditorView.contentAttributes.of({ 'aria-label': label, tabindex: '0' }),
    ],
  });

  function mount(parent: HTMLElement) {
    const view = new MergeView({
      parent,
      a: side(before, t('diff.before')),
      b: side(after, t('diff.after')),
      collapseUnchanged: { margin: 3, minSize: 6 },
    });
    return () => view.destroy();
  }
</script>

<div class="diff">
  <div class="sides" aria-hidden="true">
    <strong>− {t('diff.before')}</strong>
    <strong>+ {t('diff.after')}</strong>
  </div>
  <div {@attach mount}></div>
</div>

<style>
  .diff {
    --code-size: 0.875rem;
    overflow: hidden;
    border: 1px solid var(--border-strong);
    border-radius: var(--radius-md);
  }

  .sides {
    display: grid;
    grid-template-columns: 1fr 1fr;
    border-bottom: 1px solid var(--border);
    font-size: var(--text-sm);

    > * {
      padding: var(--space-2) var(--space-3);
    }

    > :first-child {
      background: var(--danger-soft);
      color: var(--danger);
    }

    > :last-child {
      background: var(--success-soft);
      color: var(--success);
    }
  }

  .diff :global {
    .cm-mergeView {
      max-height: max(10rem, 100dvh - 21rem);
    }

    .cm-mergeViewEditor + .cm-mergeViewEditor {
      border-left: 1px solid var(--border);
    }

    .cm-gutters {
      margin-right: var(--space-2);
    }

    .cm-merge-a {
      --change: var(--danger);
    }

    .cm-merge-b {
      --change: var(--success);
    }

    .cm-editor .cm-changedLine {
      background: color-mix(in srgb, var(--change) 9%, transparent);
    }

    .cm-editor .cm-line .cm-changedText {
      background: color-mix(in srgb, var(--change) 20%, transparent);
    }

    .cm-editor .cm-gutters .cm-changedLineGutter {
      background: var(--change);
    }

    .cm-editor .cm-content .cm-collapsedLines {
      background: var(--surface-hover);
      color: var(--text-muted);
      font-family: var(--font-sans);

      /* The library's own marks are missing from many fonts. */
      &::before,
      &::after {
        content: '…';
      }
    }
  }

  :global(dialog.card:has(.cm-mergeView)) {
    width: 68rem;
  }
</style>
