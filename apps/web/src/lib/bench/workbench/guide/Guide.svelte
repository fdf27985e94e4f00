<script lang="ts">
  import { MediaQuery } from 'svelte/reactivity';
  import { Loaded } from '$lib/ui';
  import Coach from '../coach/Coach.svelte';
  import Lazy from '../Lazy.svelte';
  import { t } from '../messages';
  import { getWorkbench } from '../workbench.svelte';
  import Extras from './Extras.svelte';
  import OpenEditor from './OpenEditor.svelte';
  import StepCard from './StepCard.svelte';

  const { bench } = getWorkbench();
  const strip = new MediaQuery('(orientation: portrait), (max-width: 699px), (max-height: 499px)');
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (it must scroll by keyboard even with no buttons in it) -->
<section class={['guide', { single: strip.current || bench.isTeacher }]} aria-label={t('panel.guide')} tabindex="0">
  {#if bench.isTeacher && bench.canEdit}
    <div class="tools">
      <Lazy from={import('./TeacherTools.svelte')}>
        {#snippet children(TeacherTools)}<TeacherTools />{/snippet}
      </Lazy>
    </div>
  {/if}
  <div class="lesson">
    <Loaded resource={bench.lesson}>
      {#snippet children(lesson)}
        {#if lesson}
          <StepCard />
          <Extras {lesson} />
        {:else}
          <div class="free">
            <h2>{t('free')}</h2>
            <p class="muted">{t(bench.isBare ? 'free.bare' : 'free.text')}</p>
            <OpenEditor />
          </div>
        {/if}
      {/snippet}
    </Loaded>
  </div>
  <div class="coach"><Coach /></div>
</section>

<style>
  .guide {
    display: flex;
    flex-direction: column;
    height: 100%;
    outline-offset: -3px;
  }

  .lesson,
  .coach {
    position: relative;
    overflow-y: auto;
    scrollbar-width: thin;
  }

  .lesson {
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: var(--space-4);
    padding: var(--space-3) var(--space-4) 0;
  }

  .coach {
    flex: none;
    max-height: 60%;
    padding: var(--space-2) var(--space-3) var(--space-3);
    border-top: 1px solid var(--border);
    background: var(--bg);
  }

  .free {
    display: grid;
    gap: var(--space-2);
    padding-block: var(--space-1) var(--space-4);
  }

  h2 {
    font-size: var(--text-lg);
  }

  .tools {
    order: -2;
    padding: var(--space-3);
  }

  /* With little height, or a teacher's tools to fit in, it scrolls as one and news goes on top. */
  .single {
    overflow-y: auto;

    > div {
      flex: none;
      max-height: none;
      overflow: visible;
    }

    .coach:has(:global(article)) {
      order: -1;
      border-bottom: 1px solid var(--border);
    }
  }

  @container (min-width: 40rem) {
    .guide.single {
      flex-direction: row;

      > div,
      > .coach:has(:global(article)) {
        flex: 1;
        order: 0;
        overflow-y: auto;
        border: 0;
      }
    }
  }
</style>
