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
      <button onclick={() => showProblem(editor, problem)}>{problem.place}</button>:
      {problem.message}
      {#if problem.advice}<em>{t('advice')}</em>{/if}
    </li>
  {/each}
</ul>

<style>
  ul {
    padding-left: var(--space-4);
  }

  button {
    padding: 0;
    border: 0;
    background: none;
    font-weight: 800;
    text-align: start;
    text-decoration: underline;
    text-underline-offset: 3px;
  }
</style>
