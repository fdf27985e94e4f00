<!-- @component The code editor as a form's field, for a text that is on no bench. -->
<script lang="ts">
  import { simpleDiffString } from 'lib0/diff';
  import { untrack } from 'svelte';
  import { Awareness } from 'y-protocols/awareness';
  import * as Y from 'yjs';
  import { language } from '$lib/app';
  import { createEditor } from './create-editor';
  import { t } from './messages';

  interface Props {
    label: string;
    /** The file's name, which decides the language. */
    name: string;
    value: string;
    readonly?: boolean;
    hint?: string;
  }

  let { label, name, value = $bindable(), readonly = false, hint }: Props = $props();
  const id = $props.id();

  const FROM_OUTSIDE = 'outside';
  const doc = new Y.Doc();
  const code = { texts: doc.getMap<Y.Text>(), awareness: new Awareness(doc) };
  const text = code.texts.set('text', new Y.Text());
  text.observe((_event, { origin }) => origin !== FROM_OUTSIDE && (value = text.toString()));

  // Only the difference is put in, so that a colleague's change leaves the cursor where it is.
  $effect(() => {
    const { index, remove, insert } = simpleDiffString(text.toString(), value);
    doc.transact(() => {
      text.delete(index, remove);
      text.insert(index, insert);
    }, FROM_OUTSIDE);
  });
  $effect(() => () => doc.destroy());

  function edit(parent: HTMLElement) {
    const options = { parent, code, name, text, readonly, describedBy: `${id}-hint` };
    void language.locale;
    const editor = untrack(() => createEditor(options));
    return () => editor.destroy();
  }
</script>

<div class="field" role="group" aria-labelledby="{id}-label">
  <strong id="{id}-label">{label}</strong>
  <div class={['text', { readonly }]} {@attach edit}></div>
  <p id="{id}-hint" class="small muted">{hint ?? t(readonly ? 'readonly' : 'leave')}</p>
</div>

<style>
  .field {
    --code-size: 14px;
    display: flex;
    flex-direction: column;
    gap: 6px;
    min-width: 0;

    @media (pointer: coarse) {
      --code-size: 16px;
    }
  }

  .text {
    height: 26rem;
    overflow: hidden;
    border: 1px solid var(--border-strong);
    border-radius: 12px;

    &.readonly {
      border-style: dashed;
    }
  }
</style>
