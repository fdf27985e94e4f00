<script lang="ts">
  import type { ClassInfo, Room } from '@benchroom/protocol';
  import WifiOff from '@lucide/svelte/icons/wifi-off';
  import Maximize from '@lucide/svelte/icons/maximize';
  import { Button, CopyField, Dialog, Notice, Select } from '$lib/ui';
  import { chooseAddress, joinAddress } from './join-address';
  import JoinBanner from './JoinBanner.svelte';
  import { t } from './messages';
  import Unreached from './Unreached.svelte';

  let { info, room, folded, onhide }: { info: ClassInfo; room: Room; folded: boolean; onhide: () => void } = $props();

  let enlarged = $state(false);
  const address = $derived(joinAddress(room.addresses));
</script>

{#snippet buttons()}
  <Button size="sm" onclick={onhide}>{t('hide')}</Button>
{/snippet}

{#if address}
  {#if !folded}
    <JoinBanner {address} code={info.code}>
      <Button size="sm" icon={Maximize} onclick={() => (enlarged = true)}>{t('enlarge')}</Button>
      {@render buttons()}
    </JoinBanner>
    {#if !room.reached}<Unreached addresses={room.addresses} />{/if}
  {/if}

  <Dialog bind:open={enlarged} size="full" title={t('joinClass', { name: info.name })}>
    <JoinBanner {address} code={info.code} large />
    <div class="tools">
      <CopyField label={t('joinLink')} value="{address}/join/{info.code}" />
      {#if room.addresses.length > 1}
        <Select
          label={t('otherAddress')}
          bind:value={() => address, chooseAddress}
          options={room.addresses.map((value) => ({ value, label: value }))}
        />
      {/if}
    </div>
  </Dialog>
{:else if !folded}
  <Notice tone="warning" icon={WifiOff} title={t('noAddress')} actions={buttons}>
    {t('noAddressText', { code: info.code })}
  </Notice>
{/if}

<style>
  .tools {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(18rem, 100%), 1fr));
    gap: var(--space-4);
  }
</style>
