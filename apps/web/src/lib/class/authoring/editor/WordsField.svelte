<!-- @component One of the lesson's texts, in the language being written. The other language shows through while it is blank. -->
<script lang="ts">
  import { LIMITS } from '@benchroom/protocol';
  import { MOST_TEXT } from '@benchroom/protocol/lesson-format';
  import { Field } from '$lib/ui';
  import { useEditor, type WordsPath } from './editor.svelte';

  interface Props {
    label: string;
    at: WordsPath;
    /** For a text of several lines. */
    rows?: number;
    hint?: string;
    hideLabel?: boolean;
    maxlength?: number;
  }

  let { at, rows, maxlength, ...rest }: Props = $props();
  const editor = useEditor();
</script>

<Field
  {...rest}
  {rows}
  lang={editor.locale}
  autocomplete="off"
  maxlength={maxlength ?? (rows ? MOST_TEXT : LIMITS.text.title)}
  placeholder={editor.text(...at)}
  data-place={at.join('.')}
  style={rows ? `field-sizing: content; min-height: max(var(--touch), ${rows}lh + 1.2rem)` : undefined}
  bind:value={() => editor.textIn(editor.locale, at), (text) => editor.write(at, text)}
/>
