<script lang="ts">
  import MessagesSquare from '@lucide/svelte/icons/messages-square';
  import RotateCw from '@lucide/svelte/icons/rotate-cw';
  import { untrack } from 'svelte';
  import { language } from '$lib/app';
  import { Button, EmptyState, Loaded, Spinner } from '$lib/ui';
  import { getWorkbench } from '$lib/bench/workbench/workbench.svelte';
  import Turn from '../Turn.svelte';
  import { Chat } from './chat.svelte';
  import Composer from './Composer.svelte';
  import { t } from './messages';

  const NEAR_END = 60;
  const AGAIN_MS = 2000;

  const page = getWorkbench();
  const { bench, panels } = page;
  const chat = Chat.of(page);
  const { voice } = chat;
  const last = $derived(chat.value?.turns.at(-1));
  const tutor = $derived(bench.state.agents.tutor);
  const deciding = $derived(chat.doing === 'looking' && bench.state.proposals.length > 0);
  let log = $state<HTMLElement>();
  let following = true;

  const edition = $derived(tutor !== null && `${tutor} ${language.locale} ${bench.online}`);
  $effect(() => void (edition && untrack(chat.reload)));
  // An answer that another tab asked for, or that a reload has just stopped.
  $effect(() => {
    if (!last?.running || chat.doing) return;
    const timer = setInterval(chat.reload, AGAIN_MS);
    return () => clearInterval(timer);
  });
  $effect(() => void ((edition && chat.value?.speech) || untrack(() => voice.setAloud(false))));
  $effect(() => () => voice.hush());
  $effect(() => {
    void [last?.answer, last?.running, chat.doing, deciding];
    if (following) log?.scrollTo(0, log.scrollHeight);
  });

  async function ask(question: string) {
    voice.hush();
    following = true;
    const turn = await chat.ask(question);
    if (turn && turn.problem?.refused !== 'stopped') voice.read(turn.answer);
  }

  function scrolled({ currentTarget: { scrollHeight, scrollTop, clientHeight } }: { currentTarget: HTMLElement }) {
    following = scrollHeight - scrollTop - clientHeight < NEAR_END;
  }
</script>

{#if tutor === null}
  <EmptyState icon={MessagesSquare} title={t('off')} text={t('offText')} />
{:else}
  <Loaded resource={chat}>
    {#snippet children({ turns, ...terms })}
      <!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll it) -->
      <div
        bind:this={log}
        class="log"
        role="log"
        aria-label={t('conversation')}
        aria-busy={!!chat.doing}
        tabindex="0"
        onscroll={scrolled}
      >
        {#each turns as turn (turn.id)}
          <Turn {turn} asker={t('you')} tutor={t('tutor')}>
            {#if turn === last && turn.problem && turn.problem.refused !== 'declined' && !chat.doing}
              <Button size="sm" icon={RotateCw} onclick={() => ask(turn.question)}>{t('again')}</Button>
            {/if}
          </Turn>
        {:else}
          <EmptyState icon={MessagesSquare} title={t('empty')} text={t('emptyText')} />
        {/each}
        {#if chat.doing}
          <div class="row small muted">
            <Spinner size={16} />{t(deciding ? 'doing.deciding' : `doing.${chat.doing}`)}
            {#if deciding && !panels.has('guide')}
              <Button size="sm" onclick={() => panels.show('guide')}>{t('seeProposal')}</Button>
            {/if}
          </div>
        {/if}
      </div>
      <Composer {chat} {voice} {...terms} {ask} />
    {/snippet}
  </Loaded>
{/if}

<style>
  .log {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: var(--space-4);
    min-height: 5rem;
    padding: var(--space-4);
    overflow-y: auto;
    outline-offset: -3px;
  }
</style>
