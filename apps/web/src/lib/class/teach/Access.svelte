<script lang="ts">
  import type { ClassInfo } from '@benchroom/protocol';
  import RefreshCw from '@lucide/svelte/icons/refresh-cw';
  import { call } from '$lib/app';
  import Archive from '$lib/class/people/Archive.svelte';
  import { Button, Confirm } from '$lib/ui';
  import { t } from './messages';
  import Panel from './Panel.svelte';

  let { info }: { info: ClassInfo } = $props();

  let renewing = $state(false);
</script>

<div class="stack">
  <Panel title={t('accessTitle')} text={t('accessText')}>
    <div class="spread">
      <code>{info.code}</code>
      <Button icon={RefreshCw} disabled={info.archived} onclick={() => (renewing = true)}>{t('newCode')}</Button>
    </div>
  </Panel>

  <Archive {info} />
</div>

<Confirm
  bind:open={renewing}
  title={t('newCode')}
  description={t('newCodeText')}
  confirm={t('replaceCode')}
  onconfirm={() => call('renewClassCode', { classId: info.id })}
/>

<style>
  code {
    font-size: 2rem;
    font-weight: 800;
    letter-spacing: 0.08em;
  }
</style>
