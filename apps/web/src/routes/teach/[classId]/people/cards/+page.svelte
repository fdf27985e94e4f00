<script lang="ts">
  import { page } from '$app/state';
  import JoinCards from '$lib/class/people/JoinCards.svelte';
  import { useRoster } from '$lib/class/people/roster.svelte';
  import { Loaded } from '$lib/ui';

  const roster = useRoster();
</script>

<Loaded resource={roster}>
  {#snippet children(students)}
    <JoinCards students={students.filter(({ removed }) => !removed)} only={page.url.searchParams.get('student')} />
  {/snippet}
</Loaded>
