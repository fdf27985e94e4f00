<script lang="ts">
  import type { Signal } from '@benchroom/protocol/lesson-format';
  import { Select } from '$lib/ui';
  import { useEditor } from '../editor/editor.svelte';
  import { t } from '../messages';
  import { readingsOf } from './choices';

  let { signal }: { signal: Signal } = $props();

  const editor = useEditor();
  const options = $derived(readingsOf(editor));
  const choose = (key: string) => Object.assign(signal, options.find(({ value }) => value === key)?.signal);
</script>

<Select label={t('state.reading')} {options} bind:value={() => `${signal.role}:${signal.reading}`, choose} />
