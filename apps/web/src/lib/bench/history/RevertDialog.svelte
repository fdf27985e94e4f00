<script lang="ts">
  import type { BenchHistory, HistoryPoint, Operation } from '@benchroom/protocol';
  import { untrack } from 'svelte';
  import { Action, call, Resource } from '$lib/app';
  import { Button, Dialog, Form, Loaded, Notice, Select } from '$lib/ui';
  import Leftovers from './Leftovers.svelte';
  import { t } from './messages';
  import StillView from './StillView.svelte';

  interface Props {
    benchId: string;
    history: BenchHistory;
    shown: HistoryPoint;
    onrevert: (operation: Operation) => Promise<void>;
    onclose: () => void;
  }

  let { benchId, history, shown, onrevert, onclose }: Props = $props();

  const isPast = $derived(shown.point > 0 && shown.point < history.points);
  let personId = $state(untrack(() => shown.activity?.by.id ?? history.people[0]?.person.id ?? ''));
  let since = $state(untrack(() => (isPast ? shown.revision : 0)));

  const plan = new Resource(async () => {
    const asked = { personId, since };
    return { ...asked, ...(await call('planRevert', { benchId, ...asked })) };
  });
  const isCurrent = $derived(plan.value?.personId === personId && plan.value.since === since);

  const action = new Action(async () => {
    await onrevert({ op: 'revert', personId, since });
    onclose();
  });
</script>

<Dialog open size="lg" title={t('revert.title')} description={t('revert.text')} {onclose}>
  <Form {action}>
    <div class="choices">
      <Select
        label={t('revert.whose')}
        bind:value={personId}
        options={history.people.map(({ person: { id, name }, changes }) => ({
          value: id,
          label: t('revert.person', { name, changes }),
        }))}
      />
      <Select
        label={t('revert.which')}
        bind:value={since}
        options={[
          { value: 0, label: t('revert.all') },
          ...(isPast ? [{ value: shown.revision, label: t('revert.after', { point: shown.point }) }] : []),
        ]}
      />
    </div>
    <Loaded resource={plan}>
      {#snippet children(planned)}
        {#if planned.possible}
          <figure class={{ stale: !isCurrent }}>
            <figcaption class="eyebrow">{t('revert.preview')}</figcaption>
            <div><StillView still={planned} /></div>
          </figure>
        {:else}
          <Notice>{t('revert.nothing')}</Notice>
        {/if}
        {#if planned.left.length > 0}
          <Notice tone="warning"><Leftovers title={t('revert.willStay')} left={planned.left} /></Notice>
        {/if}
      {/snippet}
    </Loaded>
    {#snippet actions()}
      <Button type="submit" variant="primary" busy={action.busy} disabled={!isCurrent || !plan.value?.possible}>
        {t('revert.go')}
      </Button>
    {/snippet}
  </Form>
</Dialog>

<style>
  .choices {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(14rem, 1fr));
    gap: var(--space-3);
  }

  figure div {
    height: 14rem;
    margin-top: var(--space-1);
    overflow: hidden;
    border: 1px solid var(--border);
    border-radius: var(--radius-md);
  }

  .stale {
    visibility: hidden;
  }
</style>
