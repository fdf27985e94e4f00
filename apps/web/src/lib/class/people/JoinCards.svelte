<script lang="ts">
  import type { JoinCard as Card, Student } from '@benchroom/protocol';
  import ArrowLeft from '@lucide/svelte/icons/arrow-left';
  import Printer from '@lucide/svelte/icons/printer';
  import { untrack } from 'svelte';
  import { beforeNavigate, goto } from '$app/navigation';
  import { Action, call } from '$lib/app';
  import { isOnThisComputer } from '$lib/app/addresses';
  import { useClass } from '$lib/class/teach/class-page';
  import { chooseAddress, joinAddress } from '$lib/class/teach/join-address';
  import Panel from '$lib/class/teach/Panel.svelte';
  import { Button, Confirm, Notice, Select } from '$lib/ui';
  import JoinCard from './JoinCard.svelte';
  import { t } from './messages';

  /** `only` is the id of the one student who was asked for. */
  let { students, only }: { students: Student[]; only: string | null } = $props();

  const here = useClass();
  const { classId } = here;
  const groups = $derived({
    one: students.filter(({ person }) => person.id === only),
    noCode: students.filter(({ hasCode }) => !hasCode),
    notUsing: students.filter(({ hasCode, joined }) => !hasCode || !joined),
    everyone: students,
  });
  type Group = keyof typeof groups;
  let group = $state<Group>(untrack(() => (only ? 'one' : groups.noCode.length ? 'noCode' : 'notUsing')));
  const chosen = $derived(groups[group]);
  const voided = $derived(chosen.filter(({ hasCode }) => hasCode).length);
  const options = $derived(
    (Object.keys(groups) as Group[])
      .filter((value) => value !== 'one' || only)
      .map((value) => ({
        value,
        label: t(`group.${value}`, { count: groups[value].length, name: groups.one[0]?.person.name ?? '' }),
      })),
  );

  // Students cannot use the teacher's localhost.
  const isLocal = isOnThisComputer(location.href);
  const addresses = $derived(isLocal ? here.dashboard.room.addresses : [location.origin]);
  const address = $derived(joinAddress(addresses));

  let cards = $state.raw<Card[]>([]);
  const make = new Action(async () => {
    ({ cards } = await call('makeJoinCards', { classId, ids: chosen.map(({ person }) => person.id) }));
  });

  // The cards' codes exist nowhere else, and have replaced the old ones. A single one is often just read out.
  let mayLeave = false;
  let leavingFor = $state.raw<URL>();
  beforeNavigate(({ to, willUnload, cancel }) => {
    if (mayLeave || cards.length < 2) return;
    cancel();
    if (!willUnload) leavingFor = to?.url;
  });

  async function leave() {
    mayLeave = true;
    if (leavingFor) await goto(leavingFor);
  }
</script>

<svelte:window onafterprint={() => (mayLeave = cards.length > 0)} />

<Confirm
  bind:open={() => leavingFor !== undefined, () => (leavingFor = undefined)}
  title={t('cards.leave')}
  description={t('cards.leaveText')}
  confirm={t('cards.leaveAnyway')}
  danger
  onconfirm={leave}
/>

<div class="stack controls">
  <div><Button variant="ghost" icon={ArrowLeft} href="/teach/{classId}/people">{t('people')}</Button></div>
  <Panel title={t('cards')} text={t(cards.length ? 'cardsReady' : 'cardsText')}>
    {#if cards.length}
      {#if addresses.length > 1}
        <Select
          label={t('address')}
          bind:value={() => address ?? '', chooseAddress}
          options={addresses.map((value) => ({ value, label: value }))}
        />
      {/if}
      {#if isLocal}<Notice>{t(address ? 'addressChanges' : 'noAddress')}</Notice>{/if}
      <div><Button variant="primary" icon={Printer} onclick={() => print()}>{t('print')}</Button></div>
    {:else}
      <Select label={t('cardsFor')} bind:value={group} {options} />
      {#if students.length > 0 && groups.notUsing.length === 0 && chosen.length === 0}<Notice>
          {t('cards.noneNeeded')}
        </Notice>{/if}
      {#if voided}<Notice tone="warning">{t('voids', { count: voided })}</Notice>{/if}
      {#if make.refusal}<Notice tone="danger">{make.refusal.message}</Notice>{/if}
      <div>
        <Button variant="primary" disabled={chosen.length === 0} busy={make.busy} onclick={() => make.run()}>
          {t('makeCards', { count: chosen.length })}
        </Button>
      </div>
    {/if}
  </Panel>
</div>

{#if cards.length}
  <ul class="plain-list">
    {#each cards as card (card.id)}<JoinCard {card} info={here.dashboard.class} {address} />{/each}
  </ul>
{/if}

<style>
  .controls,
  ul {
    width: min(48rem, 100%);
    margin-inline: auto;
  }

  .controls {
    gap: var(--space-2);
  }

  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(20rem, 100%), 1fr));
  }

  @media print {
    .controls {
      display: none;
    }

    ul {
      grid-template-columns: 1fr 1fr;
    }
  }
</style>
