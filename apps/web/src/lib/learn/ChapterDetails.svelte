<script lang="ts">
  import type { LessonView } from '@benchroom/protocol';
  import BookOpen from '@lucide/svelte/icons/book-open';
  import Cable from '@lucide/svelte/icons/cable';
  import Code from '@lucide/svelte/icons/code';
  import FlaskConical from '@lucide/svelte/icons/flask-conical';
  import Lightbulb from '@lucide/svelte/icons/lightbulb';
  import BenchPicture from '$lib/bench/canvas/BenchPicture.svelte';
  import PartPicture from '$lib/bench/canvas/PartPicture.svelte';
  import { t } from './messages';

  let { lesson }: { lesson: LessonView } = $props();

  const STEP_ICONS = { read: BookOpen, wire: Cable, code: Code, test: FlaskConical };
</script>

{#if lesson.idea}
  <section class="idea">
    <Lightbulb size={28} color="var(--warning)" />
    <div>
      <h2>{t('idea')}</h2>
      <p>{lesson.idea}</p>
    </div>
  </section>
{/if}

<div class="columns">
  <section class="stack">
    <h2>{t('kit')}</h2>
    <ul class="card plain-list">
      {#each lesson.kit as { type, attrs, count, name, about }, index (index)}
        <li class="part">
          <div class="mat drawing"><PartPicture {type} {attrs} size={64} /></div>
          <div>
            <h3>{name} <span class="muted">× {count}</span></h3>
            <p class="muted small">{about}</p>
          </div>
        </li>
      {/each}
    </ul>
  </section>

  <section class="stack">
    <h2>{t('steps')}</h2>
    <ol class="card plain-list steps">
      {#each lesson.steps as step, index (step.id)}
        {const Mark = $derived(STEP_ICONS[step.kind])}
        <li class="step">
          <span class="mark"><Mark size={18} /></span>
          <div>
            <p class="eyebrow">{t('stepKind', { number: index + 1, kind: step.kind })}</p>
            <strong>{step.title}</strong>
          </div>
        </li>
      {/each}
    </ol>
    {#if lesson.picture}
      <details class="card">
        <summary>{t('finished')}</summary>
        <div class="mat finished"><BenchPicture parts={lesson.picture} label={t('finishedLabel')} /></div>
      </details>
    {/if}
  </section>
</div>

<style>
  .idea {
    display: flex;
    gap: var(--space-4);
    padding: var(--space-4) var(--space-5);
    border-radius: var(--radius-lg);
    background: var(--accent-soft);

    h2 {
      font-size: var(--text-lg);
    }
  }

  .columns {
    display: grid;
    gap: var(--space-5);

    @media (width >= 48rem) {
      grid-template-columns: minmax(0, 6fr) minmax(0, 5fr);
    }
  }

  .part {
    display: flex;
    align-items: center;
    gap: var(--space-4);
    padding: var(--space-3);

    & + & {
      border-top: 1px solid var(--border);
    }

    h3 {
      margin-bottom: 2px;
      font-size: var(--text-md);
    }
  }

  .drawing {
    display: flex;
    flex: none;
    padding: var(--space-3);
    border-radius: var(--radius-md);
  }

  .steps {
    padding: var(--space-3) var(--space-4);
  }

  .step {
    position: relative;
    display: flex;
    gap: var(--space-3);
    padding-block: var(--space-2);
    line-height: 1.3;

    /* The wire from one step to the next. */
    &:not(:last-child)::before {
      content: '';
      position: absolute;
      inset: 46px auto -8px 17.5px;
      border-left: 3px solid var(--primary-soft);
    }
  }

  .mark {
    display: grid;
    flex: none;
    place-items: center;
    width: 38px;
    height: 38px;
    border-radius: 50%;
    background: var(--primary-soft);
    color: var(--primary);
  }

  summary {
    padding: var(--space-3) var(--space-4);
    border-radius: var(--radius-lg);
    font-weight: 800;
  }

  .finished {
    aspect-ratio: 1;
    margin: 6px;
    padding: var(--space-3);
    border-radius: 14px;
  }
</style>
