<!-- @component All that one student has built, whether or not it was set as an assignment. -->
<script lang="ts">
  import type { Person } from '@benchroom/protocol';
  import CircleCheck from '@lucide/svelte/icons/circle-check';
  import Users from '@lucide/svelte/icons/users';
  import { call, relativeTime, Resource } from '$lib/app';
  import { Badge, Dialog, Loaded } from '$lib/ui';
  import { t } from './messages';

  let { classId, person, onclose }: { classId: string; person: Person; onclose: () => void } = $props();

  const resource = new Resource(() => call('listStudentBenches', { classId, id: person.id }));
</script>

<Dialog open title={t('benches.title', { name: person.name })} {onclose}>
  <Loaded {resource}>
    {#snippet children({ benches })}
      <ul class="plain-list stack">
        {#each benches as { id, title, owner, partner, lessonId, ...bench } (id)}
          {const other = $derived(owner.id === person.id ? partner : owner)}
          <li class="card link-card spread">
            <div>
              <a href="/bench/{id}"><b>{title}</b></a>
              <p class="small muted">
                {lessonId ? t('benches.steps', { done: bench.stepsDone, steps: bench.steps }) : t('benches.free')}
                · {relativeTime(bench.updatedAt)}
              </p>
            </div>
            <div class="row">
              {#if bench.setAside}<Badge>{t('benches.earlier')}</Badge>{/if}
              {#if other}<Badge tone="info" icon={Users}>{t('with', { name: other.name })}</Badge>{/if}
              {#if bench.completed}<Badge tone="success" icon={CircleCheck}>{t('benches.done')}</Badge>{/if}
            </div>
          </li>
        {:else}
          <li class="muted">{t('benches', { count: 0 })}</li>
        {/each}
      </ul>
    {/snippet}
  </Loaded>
</Dialog>

<style>
  ul,
  .row {
    gap: var(--space-2);
  }

  .card {
    padding: var(--space-2) var(--space-3);
    box-shadow: none;
    overflow-wrap: anywhere;
  }
</style>
