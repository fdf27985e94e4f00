<script lang="ts">
  import ClassFrame from '$lib/class/teach/ClassFrame.svelte';
  import { LiveClass } from '$lib/class/teach/live-class.svelte';
  import NotLive from '$lib/class/teach/NotLive.svelte';
  import { Loaded } from '$lib/ui';

  let { params, children: section } = $props();

  // Moving between sections gives new `params`, and must not open a new socket.
  const classId = $derived(params.classId);
  const live = new LiveClass(() => classId);
  const shown = $derived(live.value && (!live.refusal || live.refusal.refused === 'offline'));
</script>

<div role={shown ? undefined : 'main'}>
  <Loaded resource={live} page>
    {#snippet children(dashboard)}
      {#key dashboard.class.id}
        <ClassFrame {dashboard}>
          <NotLive refusal={live.refusal} />
          {@render section()}
        </ClassFrame>
      {/key}
    {/snippet}
  </Loaded>
</div>
