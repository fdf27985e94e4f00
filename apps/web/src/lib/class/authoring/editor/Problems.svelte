<script lang="ts">
  import type { LessonProblem } from '@benchroom/protocol';
  import { t } from '../messages';
  import { useEditor } from './editor.svelte';
  import { showProblem } from './places';

  let { problems }: { problems: LessonProblem[] } = $props();
  const editor = useEditor();
</script>

<ul>
  {#each problems as problem, index (index)}
    <li>
      <button class="link-button" onclick={() => showProblem(editor, problem)}>{problem.place}</button>:
      {problem.message}
      {#if problem.advice}<em>{t('advice')}</em>{/if}
    </li>
  {/each}
</ul>

<style>
  ul {
    padding-left: var(--space-4);
  }
</style>
