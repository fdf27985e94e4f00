<script lang="ts">
  import type { LessonView } from '@benchroom/protocol';
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import CircleHelp from '@lucide/svelte/icons/circle-question-mark';
  import Image from '@lucide/svelte/icons/image';
  import Package from '@lucide/svelte/icons/package';
  import Rocket from '@lucide/svelte/icons/rocket';
  import SkipForward from '@lucide/svelte/icons/skip-forward';
  import { Action } from '$lib/app';
  import PartPicture from '$lib/bench/canvas/PartPicture.svelte';
  import { type Icon, toastError } from '$lib/ui';
  import { t } from '../messages';
  import { chapterAfter, openChapter } from '../next-chapter';
  import Prose from '../Prose.svelte';
  import { getWorkbench } from '../workbench.svelte';
  import Question from './Question.svelte';

  let { lesson }: { lesson: LessonView } = $props();

  const page = getWorkbench();
  const { bench } = page;
  let kitOpen = $state(false);

  const skip = new Action(() =>
    chapterAfter(bench.state)
      .then((next) => openChapter(bench.state, next))
      .catch(toastError),
  );
</script>

{#snippet heading(Mark: Icon, label: string)}
  <summary><Mark size={18} /><span>{label}</span><ChevronDown size={18} /></summary>
{/snippet}

<div>
  <details bind:open={kitOpen}>
    {@render heading(Package, t('kit'))}
    {#if kitOpen}
      <ul class="plain-list body">
        {#each lesson.kit as { type, attrs, count, name, about }, index (index)}
          <li>
            <PartPicture {type} {attrs} size={48} />
            <div>
              <strong>{count > 1 ? `${count} × ${name}` : name}</strong>
              <Prose text={about} />
            </div>
          </li>
        {/each}
      </ul>
    {/if}
  </details>
  {#if lesson.picture}
    <button onclick={() => (page.dialog = 'picture')}><Image size={18} />{t('picture')}</button>
  {/if}
  {#if lesson.question.text}
    <details>
      {@render heading(CircleHelp, t('question'))}
      <div class="body"><Question question={lesson.question} /></div>
    </details>
  {/if}
  {#if lesson.stretch}
    <details>
      {@render heading(Rocket, t('stretch'))}
      <div class="body"><Prose text={lesson.stretch} /></div>
    </details>
  {/if}
  {#if lesson.level === 'first' && bench.state.role === 'owner' && !bench.state.completed}
    <button onclick={() => skip.run()}><SkipForward size={18} />{t('skip')}</button>
  {/if}
</div>

<style>
  details,
  button {
    border: 0;
    border-top: 1px solid var(--border);
    font-size: var(--text-sm);
  }

  summary,
  button {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    width: 100%;
    min-height: var(--touch);
    padding: 0;
    background: none;
    color: var(--text-muted);
    font-weight: 800;
    list-style: none;
    text-align: start;

    &:hover {
      color: var(--text);
    }
  }

  summary::-webkit-details-marker {
    display: none;
  }

  summary span {
    flex: 1;
  }

  [open] summary > :global(:last-child) {
    rotate: 180deg;
  }

  .body {
    display: grid;
    gap: var(--space-3);
    padding-bottom: var(--space-3);
    line-height: 1.4;
  }

  li {
    display: grid;
    grid-template-columns: auto 1fr;
    gap: var(--space-3);
  }
</style>
