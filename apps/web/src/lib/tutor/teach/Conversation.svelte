<script lang="ts">
  import type { Person } from '@benchroom/protocol';
  import { t as agentWords } from '$lib/agents/teach/messages';
  import { call, Resource } from '$lib/app';
  import { dateAndTime } from '$lib/app/dates';
  import { useClass } from '$lib/class/teach/class-page';
  import { Button, Loaded } from '$lib/ui';
  import Turn from '../Turn.svelte';
  import { t } from './messages';

  let { person }: { person: Person } = $props();

  const { classId } = useClass();
  /** Where each page that has been turned past began. */
  let turned = $state<(number | undefined)[]>([]);
  const page = new Resource(() => call('listTutorTurns', { classId, id: person.id, before: turned.at(-1) }));
</script>

<Loaded resource={page}>
  {#snippet children({ turns, more })}
    {#if more || turned.length}
      <div class="row">
        <Button size="sm" disabled={!more} onclick={() => turned.push(turns[0]?.id)}>
          {agentWords('audit.older')}
        </Button>
        <Button size="sm" disabled={!turned.length} onclick={() => turned.pop()}>{agentWords('audit.newer')}</Button>
      </div>
    {/if}
    {#each turns as turn (turn.id)}
      <Turn {turn} asker={person.name} tutor={t('title')}>
        <p class="small muted">
          {dateAndTime(turn.at)} · <a href="/bench/{turn.benchId}">{turn.title}</a>
          {#if turn.tools.length}· {turn.tools.join(', ')}{/if}
        </p>
      </Turn>
    {/each}
  {/snippet}
</Loaded>
