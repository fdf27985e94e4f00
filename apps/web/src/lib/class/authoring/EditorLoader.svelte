<script lang="ts">
  import { call, Resource } from '$lib/app';
  import { Failure, Loading } from '$lib/ui';
  import LessonEditor from './editor/LessonEditor.svelte';

  let { classId, lessonId }: { classId: string; lessonId: string } = $props();

  // Once it has come, the editor keeps the draft up to date and stays open through any refusal.
  const opening = new Resource(() => call('getDraft', { classId, lessonId }));
</script>

{#if opening.value}
  <LessonEditor ids={{ classId, lessonId }} first={opening.value} />
{:else if opening.refusal}
  <Failure refusal={opening.refusal} onretry={opening.reload} />
{:else}
  <Loading />
{/if}
