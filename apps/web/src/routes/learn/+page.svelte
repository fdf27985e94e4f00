<script lang="ts">
  import { me } from '$lib/app';
  import Title from '$lib/frame/Title.svelte';
  import Benches from '$lib/learn/Benches.svelte';
  import Chapters from '$lib/learn/Chapters.svelte';
  import CoursePage from '$lib/learn/CoursePage.svelte';
  import { t } from '$lib/learn/messages';
  import Spotlight from '$lib/learn/Spotlight.svelte';
  import OwnAssignments from '$lib/class/marks/OwnAssignments.svelte';
  import { Button } from '$lib/ui';
</script>

<CoursePage>
  {#snippet children(course)}
    {#if me.student && !course.query}
      <Title eyebrow={course.className} title={t('hello', { name: me.student.person.name })} />
    {:else}
      <Title eyebrow={course.className} title={t('teacherTitle')} text={t('teacherText')} />
    {/if}
    {#if course.current}
      {const lesson = $derived(course.current.lesson)}
      <Spotlight {course} chapter={course.current}>
        <hgroup>
          <p class="eyebrow">{t('today')}</p>
          <h2>{lesson.title}</h2>
          <p class="muted">{lesson.summary}</p>
        </hgroup>
        {#snippet extra()}<Button variant="ghost" href="/learn/{lesson.id}{course.query}">
            {t('about')}
          </Button>{/snippet}
      </Spotlight>
    {/if}
    {#if me.student?.person.kind === 'student' && !course.query}<OwnAssignments classId={course.classId} />{/if}
    {#if !course.guest}<Chapters {course} />{/if}
    <Benches {course} />
  {/snippet}
</CoursePage>

<style>
  hgroup {
    display: grid;
    gap: 6px;
  }

  h2 {
    font-size: 1.85rem;
    font-weight: 900;
  }
</style>
