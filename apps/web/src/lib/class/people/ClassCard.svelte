<script lang="ts">
  import type { RestOutput } from '@benchroom/protocol';
  import Radio from '@lucide/svelte/icons/radio';
  import Users from '@lucide/svelte/icons/users';
  import { t as say } from '$lib/class/teach/messages';
  import { Badge, Lamp } from '$lib/ui';
  import { t } from './messages';

  let { info }: { info: RestOutput<'listClasses'>['classes'][number] } = $props();
  const { id, name, code, students, started, demo, archived, role } = $derived(info);
</script>

<li class="card link-card">
  {#if !archived}<div class="mat picture"><Lamp state={started ? 'lit' : 'off'} width={130} /></div>{/if}
  <div class="words">
    <h2><a href="/teach/{id}">{name}</a></h2>
    <div class="row">
      {#if started}<Badge tone="success" icon={Radio}>{say('started')}</Badge>{/if}
      <Badge icon={Users}>{say('studentCount', { count: students })}</Badge>
      {#if !archived}<Badge><code>{code}</code></Badge>{/if}
      {#if role === 'assistant'}<Badge tone="info">{t('role', { role })}</Badge>{/if}
      {#if demo}<Badge tone="info">{say('demo')}</Badge>{/if}
    </div>
  </div>
</li>

<style>
  li {
    padding: 6px;
  }

  .picture {
    display: grid;
    place-items: center;
    padding: var(--space-4);
    border-radius: 14px;
  }

  .words {
    display: grid;
    gap: var(--space-2);
    padding: var(--space-3);

    .row {
      gap: 6px;
    }
  }
</style>
