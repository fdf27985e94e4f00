import { HighlightStyle, syntaxHighlighting } from '@codemirror/language';
import type { Extension } from '@codemirror/state';
import { EditorView } from '@codemirror/view';
import { tags } from '@lezer/highlight';

const colours = HighlightStyle.define([
  { tag: tags.comment, color: 'var(--text-muted)' },
  { tag: [tags.keyword, tags.processingInstruction], color: 'var(--agent)', fontWeight: '700' },
  { tag: tags.typeName, color: 'var(--primary)', fontWeight: '700' },
  { tag: [tags.function(tags.variableName), tags.function(tags.propertyName)], color: 'var(--info)' },
  { tag: [tags.number, tags.bool], color: 'var(--warning)' },
  { tag: [tags.string, tags.character], color: 'var(--success)' },
]);

const tint = (colour: string, percent: number) => `color-mix(in srgb, var(--${colour}) ${percent}%, transparent)`;

// The page's tokens follow light and dark by themselves, so one theme serves both.
const frame = EditorView.theme({
  '&': { height: '100%', fontSize: 'var(--code-size)' },
  '&.cm-focused': { outline: '2px solid var(--focus)', outlineOffset: '-2px' },
  '.cm-scroller': { fontFamily: 'var(--font-mono)', fontVariantLigatures: 'none', lineHeight: '1.6' },
  '.cm-content': { padding: '14px 0', caretColor: 'var(--text)' },
  '.cm-content ::selection': { background: tint('info', 28), color: 'currentColor' },
  // The rest of a wrapped line hangs further in, so that it is not read as a new one.
  '.cm-line': { paddingLeft: '6ch', textIndent: '-6ch' },
  '.cm-gutters': { border: 'none', background: 'none', color: 'var(--text-muted)' },
  '.cm-activeLine, .cm-activeLineGutter': { background: tint('primary', 7) },
  '&.cm-focused .cm-matchingBracket, .cm-searchMatch': { background: tint('accent', 35) },
  '.cm-lintRange-error': { backgroundColor: tint('danger', 10) },
  '.cm-lintRange-warning': { backgroundColor: tint('accent', 15) },
  '.cm-tooltip, .cm-panels': { background: 'var(--surface)', color: 'var(--text)' },
  '.cm-tooltip': { border: '1px solid var(--border-strong)', borderRadius: '8px', boxShadow: 'var(--shadow-md)' },
  '.cm-tooltip-lint, .cm-tooltip.cm-completionInfo': { maxWidth: '18rem', fontFamily: 'var(--font-sans)' },
  '.cm-tooltip.cm-tooltip-autocomplete > ul': { borderRadius: '8px', fontFamily: 'var(--font-mono)' },
  '.cm-tooltip.cm-tooltip-autocomplete > ul > li': { padding: '5px 10px' },
  '.cm-tooltip-autocomplete ul li[aria-selected]': { background: 'var(--primary)', color: 'var(--on-primary)' },
  '.cm-textfield, .cm-button': { border: '1px solid var(--border-strong)', background: 'var(--surface)' },
  '.cm-ySelectionInfo': {
    opacity: '1',
    textIndent: '0',
    background: 'var(--text)',
    color: 'var(--surface)',
    borderRadius: '4px',
    fontFamily: 'var(--font-sans)',
    fontWeight: '700',
  },
});

export const theme: Extension = [frame, syntaxHighlighting(colours)];
