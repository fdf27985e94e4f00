<script lang="ts">
  import type { Person, TutorUse } from '@benchroom/protocol';
  import MessagesSquare from '@lucide/svelte/icons/messages-square';
  import { relativeTime } from '$lib/app';
  import Panel from '$lib/class/teach/Panel.svelte';
  import { Button, Dialog, EmptyState } from '$lib/ui';
  import Conversation from './Conversation.svelte';
  import { t } from './messages';

  let { askers }: { askers: TutorUse['askers'] } = $props();
  let reading = $state.raw<Person>();
</script>

<Panel title={t('conversations')} text={t('conversationsText')}>
  {#each askers as { person, questions, lastAt, spent } (person.id)}
    <div class="asker">
      <div>
        <strong>{person.name}</strong>
        <p class="small muted">{t('asked', { questions, when: relativeTime(lastAt), spent })}</p>
      </div>
      <Button size="sm" aria-label={t('readOf', { name: person.name })} onclick={() => (reading = person)}>
        {t('read')}
      </Button>
    </div>
  {:else}
    <EmptyState level={3} icon={MessagesSquare} title={t('none')} text={t('noneText')} />
  {/each}
</Panel>

{#if reading}
  <Dialog open size="lg" title={t('conversationOf', { name: reading.name })} onclose={() => (reading = undefined)}>
    <Conversation person={reading} />
  </Dialog>
{/if}

<style>
  .asker {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: var(--space-3);
    overflow-wrap: anywhere;
  }
</style>
