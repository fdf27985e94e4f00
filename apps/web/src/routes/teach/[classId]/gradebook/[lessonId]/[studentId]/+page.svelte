<script lang="ts">
  import MarkingPage from '$lib/class/marks/MarkingPage.svelte';

  let { params } = $props();
</script>

{#key params.lessonId}<MarkingPage lessonId={params.lessonId} studentId={params.studentId} />{/key}
