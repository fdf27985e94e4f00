<script lang="ts">
  import type { Snippet } from 'svelte';
  import { goto } from '$app/navigation';
  import { page } from '$app/state';
  import { me, Resource } from '$lib/app';
  import { unsentWork } from '$lib/bench/sync/drawer';
  import { Failure, Loading } from '$lib/ui';
  import { attendance } from './attendance.svelte';
  import StillYou from './StillYou.svelte';

  interface Props {
    /** Who may pass. A student is first asked whether it is still them, unless the page is for teachers. */
    admits?: 'anyone' | 'signed-in' | 'teacher';
    children: Snippet;
  }

  let { admits = 'signed-in', children }: Props = $props();

  const session = new Resource(() => me.refresh());
  const admitted = $derived(
    { anyone: me.current, 'signed-in': me.student ?? me.teacher, teacher: me.teacher ?? me.assisting }[admits],
  );
  const student = $derived(admits === 'teacher' || me.assisting ? undefined : me.student?.person);

  $effect(() => {
    if (session.value && me.current && !admitted) {
      void goto(admits === 'teacher' ? '/sign-in' : '/', { replaceState: true });
    }
  });

  $effect(() => {
    const timer = setInterval(attendance.check, 30_000);
    return () => clearInterval(timer);
  });

  // Work left here on another day must not depend on its bench being opened again. An open bench sends its own.
  const present = $derived(student?.id === attendance.personId && !me.unreached ? student?.id : undefined);
  $effect(() => {
    const stop = new AbortController();
    for (const benchId of present ? unsentWork(present) : []) {
      if (benchId === page.params.id) continue;
      import('./send-waiting').then(({ sendWaiting }) => sendWaiting(benchId, stop.signal)).catch(() => {});
    }
    return () => stop.abort();
  });

  // Another tab may have signed someone else in.
  function returned() {
    attendance.check();
    if (!document.hidden) void session.reload();
  }
</script>

<svelte:document
  onvisibilitychange={returned}
  onpointerdowncapture={attendance.touch}
  onkeydowncapture={attendance.touch}
/>

{#if !admitted}
  <main>
    {#if session.refusal}
      <Failure level={1} refusal={session.refusal} onretry={session.reload} />
    {:else}
      <Loading --loading-height="100dvh" />
    {/if}
  </main>
{:else if student && student.id !== attendance.personId}
  <StillYou person={student} />
{:else}
  {@render children()}
{/if}
