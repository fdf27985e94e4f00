<!-- @component What a teacher does to the whole class. -->
<script lang="ts">
  import type { ClassInfo, LessonView } from '@benchroom/protocol';
  import BookOpen from '@lucide/svelte/icons/book-open';
  import Pause from '@lucide/svelte/icons/pause';
  import Play from '@lucide/svelte/icons/play';
  import { call, Resource } from '$lib/app';
  import { Button, IconButton, Select } from '$lib/ui';
  import { Controls } from './controls.svelte';
  import { t } from './messages';
  import MoreControls from './MoreControls.svelte';

  let { info, steps }: { info: ClassInfo; steps: LessonView['steps'] } = $props();

  const controls = new Controls(() => info);
  const { id: classId, lessonId, pace, paused } = $derived(controls.now);
  const lessons = new Resource(async () => (await call('listLessons', { classId })).lessons);

  const paces = $derived([
    { value: null, label: t('pace.none') },
    ...steps.map(({ title }, index) => ({ value: index, label: t('pace.step', { number: index + 1, title }) })),
  ]);
</script>

<div class="choice">
  <Select
    label={t('lesson')}
    hideLabel
    bind:value={() => lessonId, (lessonId) => controls.set({ lessonId })}
    options={lessons.value?.map(({ id, title }) => ({ value: id, label: t('today', { title }) })) ?? []}
  />
</div>
<IconButton size="sm" icon={BookOpen} href="/learn?class={classId}" label={t('tryLessons')} />
<div class="choice pace">
  <Select label={t('pace')} hideLabel bind:value={() => pace, (pace) => controls.set({ pace })} options={paces} />
</div>
<Button
  size="sm"
  variant={paused ? 'primary' : 'secondary'}
  icon={paused ? Play : Pause}
  onclick={() => controls.set({ paused: !paused })}
>
  {t(paused ? 'resume' : 'pause')}
</Button>
<MoreControls {controls} />

<style>
  .choice {
    flex: 1 1 10.5rem;
    min-width: 0;
    max-width: 20rem;
  }

  .pace {
    flex-basis: 8.5rem;
    max-width: 16rem;
  }
</style>
