<script lang="ts">
  import LessonList from '$lib/class/authoring/LessonList.svelte';
  import { useClass } from '$lib/class/teach/class-page';

  const { classId } = useClass();
</script>

<LessonList {classId} />
