<script lang="ts">
  import EmptiedCode from './EmptiedCode.svelte';
  import Lazy from './Lazy.svelte';
  import { t } from './messages';
  import { PANELS } from './pieces';
  import { getWorkbench } from './workbench.svelte';

  /** Whether panels may stand side by side. */
  let { wide }: { wide: boolean } = $props();

  const page = getWorkbench();
  const { bench, panels, hints, live } = page;
</script>

<div class={['dock', { wide }]}>
  {#if panels.has('code')}
    <section class="code" aria-label={t('panel.code')}>
      <Lazy from={PANELS.code()}>
        {#snippet children(CodeEditor)}
          {#if bench.code}
            <CodeEditor
              code={bench.code}
              files={bench.files}
              findings={hints.findings}
              readonly={!bench.canEdit}
              bind:target={panels.codeTarget}
            />
            <EmptiedCode texts={bench.code.texts} />
          {/if}
        {/snippet}
      </Lazy>
    </section>
  {/if}
  {#if panels.has('monitor')}
    <section aria-label={t('panel.monitor')}>
      <Lazy from={PANELS.monitor()}>
        {#snippet children(Monitor)}
          <Monitor
            {live}
            bench={bench.wiring}
            hasCode={bench.hasCode}
            bind:picking={() => page.picking === 'probe', (on) => (page.picking = on ? 'probe' : undefined)}
          />
        {/snippet}
      </Lazy>
    </section>
  {/if}
  {#if panels.has('board')}
    <section class="cards" aria-label={t('panel.board')}>
      <Lazy from={PANELS.board()}>
        {#snippet children(BoardPanel)}<BoardPanel />{/snippet}
      </Lazy>
    </section>
  {/if}
  {#if panels.has('camera')}
    <section class="cards" aria-label={t('panel.camera')}>
      <Lazy from={PANELS.camera()}>
        {#snippet children(CameraPanel)}<CameraPanel />{/snippet}
      </Lazy>
    </section>
  {/if}
  {#if panels.has('tutor')}
    <section class="chat" aria-label={t('panel.tutor')}>
      <Lazy from={PANELS.tutor()}>
        {#snippet children(TutorPanel)}<TutorPanel />{/snippet}
      </Lazy>
    </section>
  {/if}
  {#if panels.has('connections')}
    <section class="list" aria-label={t('panel.connections')}>
      <Lazy from={PANELS.connections()}>
        {#snippet children(ConnectionList)}
          <ConnectionList
            bench={bench.wiring}
            readonly={!bench.canEdit}
            onedit={bench.edit}
            shelf={bench.lesson.value?.kit}
            findings={hints.findings}
          />
        {/snippet}
      </Lazy>
    </section>
  {/if}
  {#if panels.has('notes')}
    <section class="list" aria-label={t('panel.notes')}>
      <Lazy from={PANELS.notes()}>
        {#snippet children(NotesPanel)}<NotesPanel />{/snippet}
      </Lazy>
    </section>
  {/if}
  {#if panels.has('activity')}
    <section class="list" aria-label={t('panel.activity')}>
      <Lazy from={PANELS.activity()}>
        {#snippet children(ActivityLog)}<ActivityLog />{/snippet}
      </Lazy>
    </section>
  {/if}
</div>

<style>
  .dock,
  section {
    display: flex;
    flex-direction: column;
    min-height: 0;
  }

  .dock {
    height: 100%;
  }

  section {
    position: relative;
    flex: 1 1 0;

    & + & {
      border-top: 3px solid var(--border);
    }
  }

  @media (min-width: 1200px) {
    .wide {
      flex-direction: row;

      section {
        min-width: 0;
      }

      section + section {
        border-top: 0;
        border-left: 1px solid var(--border);
      }
    }
  }

  .code {
    flex-grow: 1.2;
  }

  .cards {
    gap: var(--space-2);
    padding: var(--space-2) var(--space-3);
    overflow: hidden auto;
    font-size: var(--text-sm);
    scrollbar-width: thin;
  }

  .chat {
    overflow-y: auto;
  }

  .list {
    padding: var(--space-4);
    overflow-y: auto;
  }
</style>
