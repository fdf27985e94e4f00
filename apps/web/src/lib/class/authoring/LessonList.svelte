<script lang="ts">
  import { LIMITS } from '@benchroom/protocol';
  import BookOpen from '@lucide/svelte/icons/book-open';
  import NotebookPen from '@lucide/svelte/icons/notebook-pen';
  import Plus from '@lucide/svelte/icons/plus';
  import Upload from '@lucide/svelte/icons/upload';
  import { toBase64 } from 'lib0/buffer';
  import { goto } from '$app/navigation';
  import { keepFresh } from '$lib/agents/teach/keep-fresh.svelte';
  import { Action, call, relativeTime, Resource } from '$lib/app';
  import ChapterPicture from '$lib/learn/ChapterPicture.svelte';
  import { useClass } from '$lib/class/teach/class-page';
  import { Button, EmptyState, Loaded, Notice, takeFile } from '$lib/ui';
  import { editorPath } from './links';
  import { t } from './messages';
  import NewLesson from './NewLesson.svelte';
  import StatusBadge from './StatusBadge.svelte';

  let { classId }: { classId: string } = $props();

  const here = useClass();
  const drafts = keepFresh(new Resource(async () => (await call('listDrafts', { classId })).drafts));
  let creating = $state(false);
  let picker = $state<HTMLInputElement>();

  const upload = new Action(async ({ currentTarget: input }: { currentTarget: HTMLInputElement }) => {
    const chosen = takeFile(input);
    if (!chosen) return;
    // One byte past the limit is enough for the server to refuse it.
    const file = toBase64(new Uint8Array(await chosen.slice(0, LIMITS.lesson.bytes + 1).arrayBuffer()));
    const { lessonId } = await call('importDraft', { classId, name: chosen.name, file });
    await goto(editorPath(classId, lessonId));
  });
</script>

<div class="stack lessons">
  <div class="spread">
    <hgroup>
      <h2>{t('list')}</h2>
      <p class="muted">{t('list.text')}</p>
    </hgroup>
    <div class="row">
      <input bind:this={picker} type="file" accept=".json,application/json" hidden onchange={upload.run} />
      <Button variant="ghost" icon={BookOpen} href="/learn?class={classId}">{t('list.chapters')}</Button>
      <Button icon={Upload} disabled={here.locked} busy={upload.busy} onclick={() => picker?.click()}>
        {t('import')}
      </Button>
      <Button variant="primary" icon={Plus} disabled={here.locked} onclick={() => (creating = true)}>{t('new')}</Button>
    </div>
  </div>
  {#if upload.refusal}<Notice tone="danger" title={t('import.failed')}>{upload.refusal.message}</Notice>{/if}

  <Loaded resource={drafts}>
    {#snippet children(list)}
      {#if list.length === 0}
        <div class="card">
          <EmptyState level={3} icon={NotebookPen} title={t('list.empty')} text={t('list.empty.text')} />
        </div>
      {:else}
        <ul class="card-grid">
          {#each list as lesson, number (lesson.id)}
            <li class="card link-card">
              <div><ChapterPicture chapter={{ lesson, number }} /></div>
              <div class="words">
                <h3><a href={editorPath(classId, lesson.id)}>{lesson.title || t('untitled')}</a></h3>
                <p class="muted small">{lesson.updatedBy} · {relativeTime(lesson.updatedAt)}</p>
                <StatusBadge status={lesson.status} />
              </div>
            </li>
          {/each}
        </ul>
      {/if}
    {/snippet}
  </Loaded>
</div>

{#if creating}<NewLesson {classId} onclose={() => (creating = false)} />{/if}

<style>
  .lessons {
    width: 100%;
    max-width: 76rem;
    margin-inline: auto;
  }

  li {
    padding: 6px;
  }

  .words {
    display: grid;
    justify-items: start;
    gap: var(--space-2);
    padding: var(--space-3);
  }
</style>
