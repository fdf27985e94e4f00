<!-- @component The lesson's name and state, the ways to try and publish it, and what came of those. -->
<script lang="ts">
  import type { LessonProblem } from '@benchroom/protocol';
  import ArrowLeft from '@lucide/svelte/icons/arrow-left';
  import Eye from '@lucide/svelte/icons/eye';
  import { goto } from '$app/navigation';
  import { Action, call } from '$lib/app';
  import { useClass } from '$lib/class/teach/class-page';
  import { Button, IconButton, LANGUAGE_NAMES, Notice, Select, toastError } from '$lib/ui';
  import { benchPath, lessonsPath } from '../links';
  import { t } from '../messages';
  import StatusBadge from '../StatusBadge.svelte';
  import { useEditor } from './editor.svelte';
  import LessonMenu from './LessonMenu.svelte';
  import Problems from './Problems.svelte';

  const editor = useEditor();
  const here = useClass();
  const { classId, lessonId } = editor.ids;

  let outcome = $state.raw<{ is: 'published' | 'unproven' | 'unfinished'; problems: LessonProblem[] }>();
  const isToday = $derived(here.dashboard.class.lessonId === lessonId);
  const saveState = $derived(editor.isSaved ? 'saved' : editor.refusal ? 'waiting' : 'saving');

  const preview = new Action(async () => {
    publish.refusal = outcome = undefined;
    await editor.sync();
    const { benchId, problems } = await call('previewDraft', editor.ids);
    if (benchId) await goto(benchPath(benchId, 'preview', lessonId));
    else outcome = { is: 'unfinished', problems };
  });

  const publish = new Action(async () => {
    preview.refusal = outcome = undefined;
    await editor.sync();
    const { proven, problems } = await call('publishDraft', { ...editor.ids, revision: editor.saved.revision });
    await editor.sync();
    outcome = { is: proven ? 'published' : 'unproven', problems };
  });

  const refusal = $derived(publish.refusal ?? preview.refusal);
</script>

<div class="spread">
  <div class="name">
    <IconButton icon={ArrowLeft} href={lessonsPath(classId)} label={t('allLessons')} />
    <div>
      <h2>{editor.text('title') || t('untitled')}</h2>
      <div class="row small">
        <StatusBadge status={editor.saved.status} />
        <span class="muted">{t(`save.${saveState}`)}</span>
      </div>
    </div>
  </div>
  <div class="row">
    {#if editor.languages.length > 1}
      <Select
        hideLabel
        label={t('writingIn')}
        options={editor.languages.map((value) => ({
          value,
          label: t('writingIn.option', { name: LANGUAGE_NAMES[value] }),
        }))}
        bind:value={editor.locale}
      />
    {/if}
    <Button icon={Eye} disabled={here.locked} busy={preview.busy} onclick={() => preview.run()}>{t('preview')}</Button>
    <Button
      variant={editor.draft.kit.length > 0 && editor.saved.status !== 'published' ? 'primary' : 'secondary'}
      disabled={here.locked}
      busy={publish.busy}
      onclick={() => publish.run()}
    >
      {t(editor.saved.status === 'changed' ? 'publish.changes' : 'publish')}
    </Button>
    <LessonMenu />
  </div>
</div>

{#if publish.busy}
  <Notice>{t('publish.busy')}</Notice>
{:else if refusal}
  <Notice tone="danger">{refusal.message}</Notice>
{:else if outcome && (outcome.is !== 'published' || editor.saved.status === 'published')}
  <Notice tone={outcome.is === 'published' ? 'success' : 'warning'} title={t(`outcome.${outcome.is}`)}>
    {#if outcome.is === 'published'}{t('outcome.published.text')}{/if}
    {#if outcome.problems.length > 0}<Problems problems={outcome.problems} />{/if}
    {#snippet actions()}
      {#if outcome?.is === 'published' && !isToday}
        <Button size="sm" onclick={() => call('updateClass', { classId, lessonId }).catch(toastError)}>
          {t('today')}
        </Button>
      {/if}
      <Button size="sm" variant="ghost" onclick={() => (outcome = undefined)}>{t('close')}</Button>
    {/snippet}
  </Notice>
{/if}

<style>
  .name {
    display: flex;
    flex: 1 1 16rem;
    align-items: center;
    gap: var(--space-2);
    min-width: 0;
  }

  h2 {
    margin-bottom: var(--space-1);
    overflow-wrap: anywhere;
  }
</style>
