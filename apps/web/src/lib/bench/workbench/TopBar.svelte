<script lang="ts">
  import { isStaff } from '@benchroom/protocol';
  import ArrowLeft from '@lucide/svelte/icons/arrow-left';
  import Bot from '@lucide/svelte/icons/bot';
  import Download from '@lucide/svelte/icons/download';
  import Eye from '@lucide/svelte/icons/eye';
  import FolderUp from '@lucide/svelte/icons/folder-up';
  import Hand from '@lucide/svelte/icons/hand';
  import History from '@lucide/svelte/icons/history';
  import Redo from '@lucide/svelte/icons/redo-2';
  import RotateCcw from '@lucide/svelte/icons/rotate-ccw';
  import Share from '@lucide/svelte/icons/share-2';
  import Undo from '@lucide/svelte/icons/undo-2';
  import { MediaQuery } from 'svelte/reactivity';
  import { goto } from '$app/navigation';
  import { AccountMenu } from '$lib/account';
  import AgentControl from '$lib/agents/bench/AgentControl.svelte';
  import { t as agentWords } from '$lib/agents/bench/messages';
  import PageTools from '$lib/agents/webmcp/PageTools.svelte';
  import { call, me } from '$lib/app';
  import { t as say } from '$lib/class/people/bench/messages';
  import { errandOf } from '$lib/class/authoring/links';
  import { t as authoring } from '$lib/class/authoring/bench/messages';
  import { downloadProject } from '$lib/bench/project/download';
  import { Avatar, Badge, Button, IconButton, type MenuEntry, toastError } from '$lib/ui';
  import { t } from './messages';
  import SaveStatus from './SaveStatus.svelte';
  import { getWorkbench } from './workbench.svelte';

  const page = getWorkbench();
  const { bench } = page;
  const narrow = new MediaQuery('max-width: 699px');
  /** Buttons give up their words before the title and the state of saving give up their room. */
  const snug = new MediaQuery('max-width: 1249px');
  const mostAvatars = $derived(snug.current ? 2 : 4);

  const { title, owner, partner, you, role, classId, lessonId, present, help } = $derived(bench.state);
  const hostsAgents = $derived(role === 'owner' && bench.state.agents.enabled);
  const others = $derived(
    present.filter(({ person }) => person.id !== you.id && !(hostsAgents && person.kind === 'agent')),
  );
  const canShare = $derived(role === 'owner' && bench.canEdit && bench.state.controls.sharing);
  const teaching = $derived(isStaff(you.kind) || (me.teacher && !me.student));
  const heading = $derived.by(() => {
    if (partner) return say('pairsBench', { first: owner.name, second: partner.name, title });
    return owner.id === you.id ? title : t('ownersBench', { name: owner.name, title });
  });
  const errand = $derived(errandOf(bench.state));
  const share = () => (page.dialog = 'share');

  const items = $derived.by(() => {
    const entries: MenuEntry[] = [];
    if (canShare && narrow.current) entries.push({ label: t('share'), icon: Share, onselect: share });
    entries.push({
      label: t('export'),
      icon: Download,
      onselect: () => downloadProject(title, bench.wiring, bench.files),
    });
    if (bench.historyUrl) {
      const { historyUrl } = bench;
      entries.push({ label: t('history'), icon: History, onselect: () => goto(historyUrl) });
    }
    if (bench.canEdit)
      entries.push({ label: t('importHere'), icon: FolderUp, onselect: () => (page.dialog = 'import') });
    if (bench.canEdit && lessonId) {
      entries.push({ label: t('startOver'), icon: RotateCcw, onselect: () => (page.dialog = 'start-over') });
    }
    if (hostsAgents) entries.push({ label: agentWords('title'), icon: Bot, onselect: () => (page.dialog = 'agents') });
    return entries;
  });

  function toggleHand() {
    if (help) call('closeHelp', bench.ids).catch(toastError);
    else page.dialog = 'help';
  }
</script>

<header>
  <IconButton
    icon={ArrowLeft}
    label={errand ? authoring('errand.back') : t(teaching ? 'back.dashboard' : 'back.chapters')}
    href={errand?.back ?? (teaching ? `/teach/${classId}` : '/learn')}
  />
  <div class="names">
    <h1>{heading}</h1>
    <div class="status">
      {#if role === 'viewer'}<Badge icon={Eye}>{t('viewOnly')}</Badge>{/if}
      <SaveStatus />
      {#if bench.state.agents.enabled && !bench.view.ended}
        {#key role}<PageTools target={bench.ids} />{/key}
      {/if}
    </div>
  </div>

  {#if hostsAgents}<AgentControl compact={snug.current} />{/if}
  {#if others.length > 0 && !narrow.current}
    <ul class="plain-list people" aria-label={t('present')}>
      {#each others.slice(0, mostAvatars) as { person } (person.id)}
        <li><Avatar {person} named /></li>
      {/each}
      {#if others.length > mostAvatars}<li class="muted small">+{others.length - mostAvatars}</li>{/if}
    </ul>
  {/if}
  {#if bench.canEdit}
    <div class="history">
      <IconButton icon={Undo} label={t('undo')} disabled={!bench.view.canUndo} onclick={() => bench.session.undo()} />
      <IconButton icon={Redo} label={t('redo')} disabled={!bench.view.canRedo} onclick={() => bench.session.redo()} />
    </div>
  {/if}
  {#if canShare && !narrow.current}
    {#if snug.current}
      <IconButton icon={Share} label={t('share')} onclick={share} />
    {:else}
      <Button variant="ghost" icon={Share} onclick={share}>{t('share')}</Button>
    {/if}
  {/if}
  {#if bench.isBuilder && !teaching}
    {const label = $derived(t(help ? 'help.lower' : 'help.ask'))}
    <span class={{ raised: help }}>
      {#if narrow.current}
        <IconButton icon={Hand} {label} onclick={toggleHand} />
      {:else}
        <Button variant="ghost" icon={Hand} onclick={toggleHand}>{label}</Button>
      {/if}
    </span>
  {/if}
  {#if teaching && bench.historyUrl && !narrow.current}
    <Button variant="ghost" icon={History} href={bench.historyUrl}>{t('history')}</Button>
  {/if}
  {#if page.handing.assignment}{#await import('$lib/class/marks/HandInButton.svelte') then { default: HandInButton }}<HandInButton
        narrow={narrow.current}
      />{/await}{/if}
  <AccountMenu {items} compact />
</header>

<style>
  header {
    display: flex;
    align-items: center;
    gap: var(--space-1);
    padding: 6px var(--space-2);
    border-bottom: 1px solid var(--border);
    white-space: nowrap;

    @media (max-width: 699px) {
      gap: 0;
      padding-inline: var(--space-1);
    }
  }

  .names {
    display: flex;
    flex: 1;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 var(--space-4);
    min-width: 0;

    @media (max-width: 999px) {
      display: grid;
    }
  }

  h1 {
    overflow: hidden;
    font-size: clamp(var(--text-md), 2.4vw, var(--text-lg));
    letter-spacing: -0.01em;
    line-height: 1.3;
    text-overflow: ellipsis;
    text-wrap: nowrap;
  }

  .status,
  .people,
  .history {
    display: flex;
    align-items: center;
  }

  .status {
    gap: var(--space-2);
    min-width: 0;
  }

  .people {
    gap: 2px;
    margin-inline: var(--space-2);

    li {
      display: flex;
      animation: rise 200ms var(--ease);
    }
  }

  .raised {
    border-radius: var(--radius-md);
    background: var(--accent-soft);
    box-shadow: inset 0 0 0 2px var(--accent);
  }
</style>
