<script lang="ts">
  import EditorLoader from '$lib/class/authoring/EditorLoader.svelte';
  import { useClass } from '$lib/class/teach/class-page';

  let { params } = $props();
  const { classId } = useClass();
</script>

{#key params.lessonId}<EditorLoader {classId} lessonId={params.lessonId} />{/key}
