<script lang="ts">
  import { LIMITS } from '@benchroom/protocol';
  import CircuitBoard from '@lucide/svelte/icons/circuit-board';
  import FolderUp from '@lucide/svelte/icons/folder-up';
  import Plus from '@lucide/svelte/icons/plus';
  import { goto } from '$app/navigation';
  import { Action, call, relativeTime } from '$lib/app';
  import ImportDialog from '$lib/bench/project/ImportDialog.svelte';
  import { Avatar, Button, Dialog, EmptyState, Field, Form, Select } from '$lib/ui';
  import type { Course } from './course';
  import { t } from './messages';

  let { course }: { course: Course } = $props();

  let naming = $state(false);
  let importing = $state(false);
  let title = $state('');
  let language = $state<(typeof LANGUAGES)[number]>('arduino');

  const LANGUAGES = ['arduino', 'python', 'real-python'] as const;

  const create = new Action(async () => {
    const { benchId } = await call('createBench', {
      classId: course.classId,
      title: title.trim() || t('untitled'),
      language,
    });
    await goto(`/bench/${benchId}`);
  });
</script>

<section class="stack" aria-labelledby="benches">
  <div class="spread">
    <h2 id="benches">{t('benches')}</h2>
    {#if !course.guest}<div class="row">
        <Button icon={Plus} onclick={() => (naming = true)}>{t('newBench')}</Button>
        <Button icon={FolderUp} onclick={() => (importing = true)}>{t('import')}</Button>
      </div>{/if}
  </div>

  {#if course.otherBenches.length}
    <ul class="card-grid" style:--card-width="19rem">
      {#each course.otherBenches as bench (bench.id)}
        <li class="card link-card">
          {#if bench.role === 'owner'}
            <span class="mark mat"><CircuitBoard size={26} /></span>
          {:else}
            <Avatar person={bench.owner} size={52} />
          {/if}
          <div>
            <h3><a href="/bench/{bench.id}">{bench.title}</a></h3>
            <p class="small muted">
              {t('benchNote', {
                role: bench.setAside && bench.role === 'owner' ? 'earlier' : bench.role,
                name: bench.owner.name,
                when: relativeTime(bench.updatedAt),
              })}
            </p>
          </div>
        </li>
      {/each}
    </ul>
  {:else}
    <div class="none">
      <EmptyState level={3} icon={CircuitBoard} title={t('noBenches')} text={t('noBenchesText')} />
    </div>
  {/if}
</section>

<Dialog bind:open={naming} title={t('newBench')} description={t('newBenchText')}>
  <Form action={create}>
    <Field label={t('benchTitle')} placeholder={t('untitled')} bind:value={title} maxlength={LIMITS.text.title} />
    <Select
      label={t('benchBoard')}
      bind:value={language}
      options={LANGUAGES.map((value) => ({ value, label: t(`board.${value}`) }))}
    />
    {#snippet actions()}<Button type="submit" variant="primary" busy={create.busy}>{t('makeBench')}</Button>{/snippet}
  </Form>
</Dialog>

<ImportDialog bind:open={importing} classId={course.classId} />

<style>
  section {
    margin-top: var(--space-5);
  }

  li {
    display: flex;
    align-items: center;
    gap: var(--space-3);
    padding: var(--space-3);
  }

  .mark {
    display: grid;
    flex: none;
    place-items: center;
    width: 52px;
    height: 52px;
    border-radius: 36%;
    color: var(--primary);
  }

  .none {
    border: 2px dashed var(--border);
    border-radius: var(--radius-lg);
  }
</style>
