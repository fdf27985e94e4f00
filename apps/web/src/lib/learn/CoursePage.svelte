<script lang="ts">
  import type { Snippet } from 'svelte';
  import { goto } from '$app/navigation';
  import { page } from '$app/state';
  import { me, Resource } from '$lib/app';
  import Page from '$lib/frame/Page.svelte';
  import KeptBenches from '$lib/bench/offline/KeptBenches.svelte';
  import { Loaded } from '$lib/ui';
  import { type Course, loadCourse } from './course';
  import { t } from './messages';

  /** The frame of the library, and of each chapter's page, which is `inner`. */
  let { inner = false, children }: { inner?: boolean; children: Snippet<[Course]> } = $props();

  const teaching = $derived(me.teacher !== null);
  const classId = $derived(teaching ? page.url.searchParams.get('class') : null);
  const course = new Resource(() => loadCourse(classId));

  const back = $derived.by(() => {
    if (inner) return { href: `/learn${course.value?.query ?? ''}`, label: t('allChapters') };
    return classId ? { href: `/teach/${encodeURIComponent(classId)}`, label: t('toClass') } : undefined;
  });

  $effect(() => {
    if (!me.student && !classId) void goto('/teach', { replaceState: true });
  });
</script>

<Page home={classId ? '/teach' : '/learn'} {back}>
  {#if me.student && !course.value && me.unreached}<KeptBenches personId={me.student.person.id} />{/if}
  <Loaded resource={course} page {children} />
</Page>
