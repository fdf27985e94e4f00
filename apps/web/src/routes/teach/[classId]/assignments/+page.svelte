<script lang="ts">
  import Assignments from '$lib/class/marks/Assignments.svelte';
  import { useClass } from '$lib/class/teach/class-page';

  const { classId } = useClass();
</script>

<Assignments {classId} />
