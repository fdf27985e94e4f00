<script lang="ts">
  import type { Dashboard } from '@benchroom/protocol';
  import ArrowLeft from '@lucide/svelte/icons/arrow-left';
  import type { Snippet } from 'svelte';
  import { page } from '$app/state';
  import { AccountMenu } from '$lib/account';
  import PageTools from '$lib/agents/webmcp/PageTools.svelte';
  import { me } from '$lib/app';
  import Archived from '$lib/class/people/Archived.svelte';
  import { Count, EmptyState, IconButton } from '$lib/ui';
  import { provideClass } from './class-page';
  import { t } from './messages';
  import Readmissions from './Readmissions.svelte';
  import { sectionOf, SECTIONS } from './sections';
  import { needsTeacher } from './tiles';

  let { dashboard, children }: { dashboard: Dashboard; children: Snippet } = $props();

  const classId = $derived(dashboard.class.id);
  const current = $derived(sectionOf(page.route.id));
  const sections = $derived(SECTIONS.filter(({ assistants }) => assistants || dashboard.you.kind === 'teacher'));
  const waiting = $derived(dashboard.tiles.filter(needsTeacher).length);
  const writing = $derived(current?.path === '/lessons');
  const tools = $derived({ classId, page: writing ? 'lessons' : 'class' } as const);

  provideClass({
    get classId() {
      return classId;
    },
    get dashboard() {
      return dashboard;
    },
    get locked() {
      return dashboard.class.archived;
    },
  });
</script>

<svelte:head>
  <title
    >{waiting ? `(${waiting}) ` : ''}{current?.path ? `${current.label()} · ` : ''}{dashboard.class.name} · Benchroom</title
  >
</svelte:head>

<header>
  <div class="name">
    {#if !me.assisting}<IconButton icon={ArrowLeft} href="/teach" label={t('allClasses')} />{/if}
    <h1 title={dashboard.class.name}>{dashboard.class.name}</h1>
  </div>
  <nav aria-label={t('sections')}>
    {#each sections as section (section.path)}
      <a href="/teach/{classId}{section.path}" aria-current={section === current ? 'page' : undefined}>
        <section.icon size={18} strokeWidth={2.25} />
        {section.label()}
        {#if !section.path}<Count count={waiting} />{/if}
      </a>
    {/each}
  </nav>
  <div class="account">
    {#if dashboard.class.agents}<PageTools target={tools} />{/if}
    <AccountMenu />
  </div>
</header>

<main class="stack">
  <Archived {dashboard} />
  <Readmissions {classId} requests={dashboard.readmissions} more={dashboard.moreWaiting} />
  {#if current && !sections.includes(current)}
    <EmptyState title={t('teachersOnly')} />
  {:else}
    {@render children()}
  {/if}
</main>

<style>
  header,
  main {
    padding-inline: clamp(var(--space-3), 1.5vw, var(--space-5));
  }

  header {
    display: grid;
    grid-template-columns: minmax(0, max-content) max-content 1fr;
    align-items: center;
    gap: 0 var(--space-3);
    border-bottom: 1px solid var(--border);
    background: var(--surface);

    @media print {
      display: none;
    }
  }

  .name {
    display: flex;
    align-items: center;
    gap: var(--space-1);

    &:has(:global(a)) {
      margin-left: calc(-1 * var(--space-2));
    }
  }

  h1 {
    overflow: hidden;
    font-size: 1.25rem;
    line-height: 1.5;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  nav {
    display: flex;
    overflow-x: auto;
    scrollbar-width: thin;
  }

  a {
    display: flex;
    align-items: center;
    gap: 6px;
    min-height: 52px;
    padding: 3px 10px 0;
    border-bottom: 3px solid transparent;
    outline-offset: -3px;
    color: var(--text-muted);
    font-weight: 800;
    text-decoration: none;
    white-space: nowrap;

    &:hover {
      color: var(--text);
    }

    &[aria-current] {
      border-color: currentColor;
      color: var(--primary);
    }
  }

  .account {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    justify-self: end;
    white-space: nowrap;
  }

  main {
    gap: var(--space-3);
    max-width: 150rem;
    margin-inline: auto;
    padding-block: var(--space-3) var(--space-5);
  }

  @media (width < 76rem) {
    header {
      grid-template-columns: minmax(0, 1fr) auto;
      padding-top: var(--space-1);
    }

    nav {
      grid-area: 2 / 1 / auto / -1;
    }

    a {
      min-height: var(--touch);
    }
  }

  @media (width < 56rem) {
    a {
      flex: 1 0 auto;
      justify-content: center;

      :global(svg) {
        display: none;
      }
    }
  }
</style>
