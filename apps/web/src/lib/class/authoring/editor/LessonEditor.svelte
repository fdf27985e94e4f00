<script lang="ts">
  import type { DraftState, RestRequest } from '@benchroom/protocol';
  import Cable from '@lucide/svelte/icons/cable';
  import Code from '@lucide/svelte/icons/code';
  import FlaskConical from '@lucide/svelte/icons/flask-conical';
  import Info from '@lucide/svelte/icons/info';
  import ListOrdered from '@lucide/svelte/icons/list-ordered';
  import { onMount, untrack } from 'svelte';
  import { goto } from '$app/navigation';
  import { page } from '$app/state';
  import { Action, call } from '$lib/app';
  import { useClass } from '$lib/class/teach/class-page';
  import { Button, Lockable, Notice, Tabs } from '$lib/ui';
  import Checks from '../checks/Checks.svelte';
  import { t } from '../messages';
  import About from './About.svelte';
  import { Editor, provideEditor } from './editor.svelte';
  import Header from './Header.svelte';
  import Reference from './Reference.svelte';
  import Starter from './Starter.svelte';
  import Steps from './Steps.svelte';

  let { ids, first }: { ids: Editor['ids']; first: DraftState } = $props();

  const here = useClass();
  const { you } = here.dashboard;
  const editor = provideEditor(untrack(() => new Editor(ids, first, you.id)));

  const take = new Action(async (start?: RestRequest<'takeReference'>['start']) => {
    await editor.sync();
    editor.reworked = (await call('takeReference', { ...editor.ids, start })).reworked;
    await editor.sync();
  });

  // A bench that a colleague is still building is taken over only when someone asks for it.
  onMount(() => {
    if (!page.url.searchParams.has('built')) return;
    void goto(page.url.pathname, { replaceState: true });
    if (editor.saved.benchChanged) void take.run();
  });

  const tabs = $derived([
    { id: 'build', label: t('tab.build'), icon: Cable },
    { id: 'steps', label: t('tab.steps'), icon: ListOrdered, count: editor.reworked.length },
    { id: 'code', label: t('tab.code'), icon: Code },
    { id: 'checks', label: t('tab.checks'), icon: FlaskConical },
    { id: 'about', label: t('tab.about'), icon: Info },
  ] as const);
</script>

<div class="stack editor">
  <Header />
  {#if editor.refusal}
    <Notice tone={editor.isWaiting ? 'warning' : 'danger'}>
      {editor.refusal.message}
      {#if !editor.isSaved}{t('save.kept')}{/if}
    </Notice>
  {/if}
  {#if editor.clashed}
    <Notice tone="warning">
      {t('clashed')}
      {#snippet actions()}<Button size="sm" onclick={() => (editor.clashed = false)}>{t('close')}</Button>{/snippet}
    </Notice>
  {/if}
  {#if !here.locked && (editor.saved.benchChanged || take.refusal)}
    <Notice tone={take.refusal ? 'danger' : 'info'}>
      {take.refusal?.message ?? t('build.changed')}
      {#snippet actions()}<Button size="sm" busy={take.busy} onclick={() => take.run()}>
          {t('build.take')}
        </Button>{/snippet}
    </Notice>
  {/if}

  <Tabs label={t('tabs')} {tabs} bind:value={editor.tab}>
    {#snippet children(tab)}
      {#if tab === editor.tab}
        <div class="stack panel">
          <Lockable locked={here.locked}>
            {#if tab === 'build'}
              <Reference {take} />
            {:else if tab === 'steps'}
              <Steps />
            {:else if tab === 'code'}
              <Starter />
            {:else if tab === 'checks'}
              <Checks />
            {:else}
              <About />
            {/if}
          </Lockable>
        </div>
      {/if}
    {/snippet}
  </Tabs>
</div>

<style>
  .editor {
    width: 100%;
    max-width: 76rem;
    margin-inline: auto;
  }

  .panel {
    padding-top: var(--space-4);
  }
</style>
