<!-- @component Invites a student along when the teacher moves the class to another lesson. -->
<script lang="ts">
  import type { BenchState } from '@benchroom/protocol';
  import BookOpen from '@lucide/svelte/icons/book-open';
  import { untrack } from 'svelte';
  import { goto } from '$app/navigation';
  import { call } from '$lib/app';
  import { Button, Notice, toastError } from '$lib/ui';
  import { t } from './messages';

  let { bench }: { bench: BenchState } = $props();

  const { today } = $derived(bench.controls);
  // Someone who opened this bench on purpose, knowing today's lesson, is left alone.
  let known = $state(untrack(() => today?.id));

  async function follow(lessonId: string) {
    const { benchId } = await call('openLesson', { classId: bench.classId, lessonId });
    await goto(`/bench/${benchId}`);
  }
</script>

{#if today && today.id !== known && today.id !== bench.lessonId && bench.you.kind === 'student'}
  <Notice icon={BookOpen} title={t('moved', { title: today.title })}>
    {t('moved.text')}
    {#snippet actions()}
      <Button size="sm" variant="primary" onclick={() => follow(today.id).catch(toastError)}>{t('moved.go')}</Button>
      <Button size="sm" variant="ghost" onclick={() => (known = today.id)}>{t('moved.stay')}</Button>
    {/snippet}
  </Notice>
{/if}
