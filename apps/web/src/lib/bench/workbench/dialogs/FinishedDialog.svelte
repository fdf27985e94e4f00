<script lang="ts">
  import ArrowRight from '@lucide/svelte/icons/arrow-right';
  import Send from '@lucide/svelte/icons/send';
  import Usb from '@lucide/svelte/icons/usb';
  import { Action, Resource } from '$lib/app';
  import { t as markWords } from '$lib/class/marks/messages';
  import { Button, Dialog, Form, Notice } from '$lib/ui';
  import Omi from '../coach/Omi.svelte';
  import Question from '../guide/Question.svelte';
  import { t } from '../messages';
  import { chapterAfter, openChapter } from '../next-chapter';
  import Prose from '../Prose.svelte';
  import { getWorkbench } from '../workbench.svelte';

  let { onclose }: { onclose: () => void } = $props();

  const { bench, panels, handing } = getWorkbench();
  const { state: place } = bench;
  const lesson = $derived(bench.lesson.value);
  const next = new Resource(() => chapterAfter(place));
  const action = new Action(async () => openChapter(place, await chapterAfter(place)));
  const handIn = new Action(() => handing.handIn());
  const isDue = $derived(handing.assignment !== undefined && !handing.isIn);

  function goToDesk() {
    onclose();
    panels.show('board');
  }
</script>

{#if lesson}
  <Dialog open size="lg" title={t('finished')} {onclose}>
    <div class="cheer mat">
      <Omi mood="success" size={112} />
      <div>
        <h3>{t('finished.built', { title: lesson.title })}</h3>
        <Prose text={lesson.idea} />
      </div>
    </div>
    <div class="more">
      {#if lesson.question.text}
        <section>
          <h3 class="eyebrow">{t('question')}</h3>
          <Question question={lesson.question} />
        </section>
      {/if}
      {#if lesson.stretch}
        <section>
          <h3 class="eyebrow">{t('stretch')}</h3>
          <Prose text={lesson.stretch} />
        </section>
      {/if}
    </div>
    <Form action={isDue ? handIn : action}>
      {#if handing.isIn}<Notice tone="success" title={markWords('state.handed_in')}>
          {markWords('handIn.done')}
        </Notice>{/if}
      {#snippet actions()}
        <Button variant="ghost" onclick={onclose}>{t('finished.stay')}</Button>
        <Button icon={Usb} onclick={goToDesk}>{t('finished.board')}</Button>
        {#if isDue}
          <Button type="submit" variant="primary" icon={Send} busy={handIn.busy}>
            {markWords(handing.assignment?.handIn ? 'handIn.again' : 'handIn')}
          </Button>
        {:else if place.you.kind === 'student'}
          <Button type="submit" variant="primary" iconAfter={ArrowRight} busy={action.busy}>
            {next.value
              ? t('finished.next', { title: next.value.title })
              : t(next.value === null ? 'finished.all' : 'finished.on')}
          </Button>
        {/if}
      {/snippet}
    </Form>
  </Dialog>
{/if}

<style>
  .cheer {
    display: flex;
    align-items: center;
    gap: var(--space-4);
    padding: var(--space-4);
    border-radius: var(--radius-md);

    h3 {
      margin-bottom: var(--space-1);
    }
  }

  .more {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(14rem, 1fr));
    gap: var(--space-5);
  }

  section {
    display: grid;
    align-content: start;
    gap: var(--space-2);
  }
</style>
