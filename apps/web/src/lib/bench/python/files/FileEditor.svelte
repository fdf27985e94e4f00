<script lang="ts">
  import { baseName } from '@benchroom/device';
  import { untrack } from 'svelte';
  import { createEditor } from '$lib/bench/editor/create-editor';
  import { t as editorWords } from '$lib/bench/editor/messages';
  import { saveAs } from '$lib/bench/local/disk';
  import { Button, Dialog, Form, toast, toastError } from '$lib/ui';
  import { t } from '../messages';
  import type { Repl } from '../repl.svelte';
  import { boardAction } from './board-action';
  import { type Draft, editingOf } from './editing.svelte';

  let { repl, onsaved }: { repl: Repl; onsaved?: (path: string, file: Blob) => void } = $props();

  const editing = $derived(editingOf(repl));
  const hintId = $props.id();
  const save = boardAction(async () => {
    if (!editing.draft) return;
    const { path, bytes } = editing.draft;
    await editing.save(editing.draft);
    onsaved?.(path, new Blob([bytes]));
  });

  const mount =
    ({ code, path, text }: Draft) =>
    (parent: HTMLElement) => {
      save.refusal = undefined;
      const view = untrack(() =>
        createEditor({ parent, code, name: path, text, readonly: false, describedBy: hintId }),
      );
      // Escape frees the Tab key here, and must not close the dialog too.
      parent.addEventListener('keydown', (event) => event.key === 'Escape' && event.preventDefault());
      return () => view.destroy();
    };

  function dismissed() {
    if (editing.draft?.changed) toast(t('edit.kept', { name: editing.draft.path }));
    editing.close({ keep: true });
  }
</script>

<svelte:window onbeforeunload={(event) => editing.hasUnsaved && event.preventDefault()} />

{#if editing.draft}
  {const draft = $derived(editing.draft)}
  <Dialog open size="lg" title={t('edit.title', { name: draft.path })} onclose={dismissed}>
    <div class="editor" {@attach mount(draft)}></div>
    <p id={hintId} class="small muted">{editorWords('leave')}</p>
    <Form action={save}>
      {#snippet actions()}
        <Button variant="ghost" onclick={() => editing.close({ keep: false })}>{t('edit.discard')}</Button>
        <Button onclick={() => saveAs(baseName(draft.path), () => draft.bytes).catch(toastError)}>
          {t('download')}
        </Button>
        <Button type="submit" variant={draft.overtaken ? 'danger' : 'primary'} busy={save.busy}>
          {t(draft.overtaken ? 'edit.replace' : 'edit.save')}
        </Button>
      {/snippet}
    </Form>
  </Dialog>
{/if}

<style>
  .editor {
    --code-size: 14px;
    height: max(10rem, 100dvh - 22rem);
    overflow: hidden;
    border: 1px solid var(--border-strong);
    border-radius: var(--radius-md);
  }
</style>
