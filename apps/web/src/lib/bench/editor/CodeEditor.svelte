<script lang="ts">
  import type { Files, ShownFinding } from '@benchroom/protocol';
  import { setDiagnostics } from '@codemirror/lint';
  import { EditorView } from '@codemirror/view';
  import CircleAlert from '@lucide/svelte/icons/circle-alert';
  import FileCode from '@lucide/svelte/icons/file-code';
  import { untrack } from 'svelte';
  import { language } from '$lib/app';
  import type { SharedCode } from '$lib/bench/sync';
  import { EmptyState, toneStyle } from '$lib/ui';
  import { createEditor } from './create-editor';
  import { diagnosticsOf, lineAt } from './diagnostics';
  import FileBar from './FileBar.svelte';
  import { sortNames } from './files';
  import { t } from './messages';

  interface Props {
    code: SharedCode;
    files: Files;
    findings: readonly ShownFinding[];
    readonly: boolean;
    /** A line to go to. It is cleared once the cursor is there. */
    target?: { file: string; line: number };
  }

  let { code, files, findings, readonly, target = $bindable() }: Props = $props();
  const hintId = $props.id();

  let chosen = $state<string>();
  let parent = $state<HTMLElement>();
  let view = $state.raw<EditorView>();

  const names = $derived(sortNames(Object.keys(files)));
  const name = $derived(names.find((each) => each === chosen) ?? names[0]);
  // `names` is read so that a file replaced under the same name, as by starting over, is noticed.
  const text = $derived(name !== undefined && names.includes(name) ? code.texts.get(name) : undefined);
  const problems = $derived(findings.filter(({ source, severity }) => source && severity !== 'info'));
  const problem = $derived(problems.find(({ source }) => source?.file === name));
  // Marks move with the text as it is edited, so they are set again only when the findings themselves change.
  const marks = $derived(JSON.stringify(findings.filter(({ source }) => source)));

  $effect(() => {
    if (!parent || !text || name === undefined) return;
    const options = { parent, code, name, text, readonly, describedBy: hintId };
    void language.locale;
    const editor = untrack(() => createEditor(options));
    view = editor;
    return () => editor.destroy();
  });

  $effect(() => {
    void marks;
    const editor = view;
    untrack(() =>
      editor?.dispatch(setDiagnostics(editor.state, diagnosticsOf(findings, name ?? '', editor.state.doc))),
    );
  });

  $effect(() => {
    if (!target || !view) return;
    if (target.file !== name && names.includes(target.file)) {
      chosen = target.file;
      return;
    }
    const { to } = lineAt(view.state.doc, target.line);
    view.dispatch({ selection: { anchor: to }, effects: EditorView.scrollIntoView(to, { y: 'center' }) });
    view.focus();
    target = undefined;
  });
</script>

<div class="editor">
  <FileBar texts={code.texts} {names} {name} {text} {problems} {readonly} onchoose={(file) => (chosen = file)} />
  {#if text}
    <div class="text" bind:this={parent}></div>
  {:else}
    <EmptyState icon={FileCode} level={3} title={t('empty')} />
  {/if}
  {#if problem?.source}
    {const { severity, why, where } = $derived(problem)}
    {const source = $derived(problem.source)}
    <button
      class="problem"
      style={toneStyle(severity === 'error' ? 'danger' : 'warning')}
      onclick={() => (target = source)}
    >
      <CircleAlert size={18} color="var(--tone)" />
      {source.line > 0 ? t('problem', { line: source.line, text: why ?? where }) : (why ?? where)}
    </button>
  {/if}
  <p id={hintId} class={['hint muted', { readonly }]}>{t(readonly ? 'readonly' : 'leave')}</p>
</div>

<style>
  .editor {
    --code-size: 14px;
    display: flex;
    flex: 1;
    flex-direction: column;
    min-height: 0;

    /* Safari zooms the whole page into smaller text. */
    @media (pointer: coarse) {
      --code-size: 16px;
    }
  }

  .text {
    flex: 1;
    min-height: 0;
  }

  .problem {
    display: flex;
    gap: var(--space-2);
    padding: var(--space-2) var(--space-3);
    border: 0;
    outline-offset: -3px;
    background: var(--tone-soft);
    font-size: var(--text-sm);
    line-height: 1.3;
    text-align: start;
  }

  .hint {
    padding: 2px var(--space-3);
    background: var(--surface-sunken);
    font-size: var(--text-xs);

    @media (pointer: coarse) {
      &:not(.readonly) {
        display: none;
      }
    }
  }
</style>
