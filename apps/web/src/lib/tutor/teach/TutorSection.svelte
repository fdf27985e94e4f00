<script lang="ts">
  import { keepFresh } from '$lib/agents/teach/keep-fresh.svelte';
  import { call, Resource } from '$lib/app';
  import { useClass } from '$lib/class/teach/class-page';
  import Columns from '$lib/class/teach/Columns.svelte';
  import { Loaded, Lockable } from '$lib/ui';
  import Askers from './Askers.svelte';
  import Setup from './Setup.svelte';
  import Spent from './Spent.svelte';

  const here = useClass();
  const { classId } = here;
  const tutor = new Resource(() => call('getTutor', { classId }));
  const use = keepFresh(new Resource(() => call('getTutorUse', { classId })));
</script>

<Loaded resource={tutor}>
  {#snippet children({ settings })}
    <Columns>
      <Lockable locked={here.locked}>
        <Setup saved={settings} onsaved={() => Promise.all([tutor.reload(), use.reload()])} />
      </Lockable>
      <div class="stack">
        <Loaded resource={use}>
          {#snippet children(use)}
            {#if settings}<Spent {use} limit={settings.monthlyTokens} />{/if}
            <Askers askers={use.askers} />
          {/snippet}
        </Loaded>
      </div>
    </Columns>
  {/snippet}
</Loaded>
