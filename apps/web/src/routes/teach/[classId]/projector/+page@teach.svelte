<script lang="ts">
  import { page } from '$app/state';
  import Projector from '$lib/class/room/Projector.svelte';
  import { LiveClass } from '$lib/class/teach/live-class.svelte';
  import NotLive from '$lib/class/teach/NotLive.svelte';
  import { Loaded } from '$lib/ui';

  let { params } = $props();

  const classId = $derived(params.classId);
  const live = new LiveClass(() => classId);
</script>

<main>
  <Loaded resource={live} page>
    {#snippet children(dashboard)}
      <NotLive refusal={live.refusal} />
      <Projector {dashboard} benchId={page.url.searchParams.get('bench')} />
    {/snippet}
  </Loaded>
</main>
