<script lang="ts">
  import type { ClassInfo, Room } from '@benchroom/protocol';
  import WifiOff from '@lucide/svelte/icons/wifi-off';
  import Maximize from '@lucide/svelte/icons/maximize';
  import { call } from '$lib/app';
  import { Button, Confirm, CopyField, Dialog, Notice, Select } from '$lib/ui';
  import JoinBanner from './JoinBanner.svelte';
  import { t } from './messages';
  import Unreached from './Unreached.svelte';

  let { info, room, teaching, onhide }: { info: ClassInfo; room: Room; teaching: boolean; onhide: () => void } =
    $props();

  let chosen = $state('');
  let enlarged = $state(false);
  let stopping = $state(false);
  const address = $derived(room.addresses.includes(chosen) ? chosen : room.addresses[0]);
</script>

{#snippet buttons()}
  <Button size="sm" onclick={onhide}>{t('hide')}</Button>
  {#if teaching}<Button size="sm" onclick={() => (stopping = true)}>{t('stop')}</Button>{/if}
{/snippet}

{#if address}
  <JoinBanner {address} code={info.code}>
    <Button size="sm" icon={Maximize} onclick={() => (enlarged = true)}>{t('enlarge')}</Button>
    {@render buttons()}
  </JoinBanner>
  {#if !room.reached}<Unreached addresses={room.addresses} />{/if}

  <Dialog bind:open={enlarged} size="full" title={t('joinClass', { name: info.name })}>
    <JoinBanner {address} code={info.code} large />
    <div class="tools">
      <CopyField label={t('joinLink')} value="{address}/join/{info.code}" />
      {#if room.addresses.length > 1}
        <Select
          label={t('otherAddress')}
          bind:value={() => address, (value) => (chosen = value)}
          options={room.addresses.map((value) => ({ value, label: value }))}
        />
      {/if}
    </div>
  </Dialog>
{:else}
  <Notice tone="warning" icon={WifiOff} title={t('noAddress')} actions={buttons}>
    {t('noAddressText', { code: info.code })}
  </Notice>
{/if}

<Confirm
  bind:open={stopping}
  title={t('stopTitle')}
  description={t(room.always ? 'stopText.always' : 'stopText')}
  confirm={t('stop')}
  onconfirm={() => call('stopClass', { classId: info.id })}
/>

<style>
  .tools {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(18rem, 100%), 1fr));
    gap: var(--space-4);
  }
</style>
