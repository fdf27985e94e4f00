<!-- @component A student's assignments, in order. It shows nothing in a class that has none. -->
<script lang="ts">
  import ArrowRight from '@lucide/svelte/icons/arrow-right';
  import { goto } from '$app/navigation';
  import { call, Resource } from '$lib/app';
  import { Button, Notice, toastError } from '$lib/ui';
  import { t } from './messages';
  import Returned from './Returned.svelte';
  import StateBadge from './StateBadge.svelte';
  import { dueText } from './texts';

  let { classId }: { classId: string } = $props();

  const own = new Resource(() => call('listOwnAssignments', { classId }));

  async function open(lessonId: string) {
    const { benchId } = await call('openLesson', { classId, lessonId });
    await goto(`/bench/${benchId}`);
  }
</script>

<svelte:document onvisibilitychange={() => document.hidden || own.reload()} />

{#if own.value?.assignments.length}
  <section class="stack" aria-labelledby="assignments">
    <h2 id="assignments">{t('own')}</h2>
    <ol class="plain-list card">
      {#each own.value.assignments as assignment (assignment.lessonId)}
        {const { lessonId, title, dueAt, extended, state, changedSinceHandIn, offered, benchId } = $derived(assignment)}
        <li>
          <div class="spread">
            <div class="about">
              <h3>{title}</h3>
              <p class="small muted">
                {dueText(dueAt, extended)}
                {#if changedSinceHandIn}· {t('own.changed')}{/if}
              </p>
            </div>
            <div class="row">
              <StateBadge standing={assignment} />
              {#if offered || benchId}
                <Button size="sm" iconAfter={ArrowRight} onclick={() => open(lessonId).catch(toastError)}>
                  {t(state === 'not_started' ? 'own.start' : 'own.open')}<span class="visually-hidden">: {title}</span>
                </Button>
              {/if}
            </div>
          </div>
          <Returned standing={assignment} />
        </li>
      {/each}
    </ol>
  </section>
{:else if own.refusal}
  <Notice tone="warning" title={t('own')}>{own.refusal.message}</Notice>
{/if}

<style>
  section {
    margin-top: var(--space-3);
  }

  li {
    display: grid;
    gap: var(--space-2);
    padding: var(--space-3) var(--space-4);

    & + & {
      border-top: 1px solid var(--border);
    }
  }

  .about {
    flex: 1 1 14rem;
    min-width: 0;
  }
</style>
