<script lang="ts">
  import { useClass } from '$lib/class/teach/class-page';
  import Dashboard from '$lib/class/room/Dashboard.svelte';

  const here = useClass();
</script>

<Dashboard dashboard={here.dashboard} />
