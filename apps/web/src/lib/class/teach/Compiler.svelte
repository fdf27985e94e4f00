<script lang="ts">
  import type { CompilerStatus } from '@benchroom/protocol';
  import Download from '@lucide/svelte/icons/download';
  import { Action, call } from '$lib/app';
  import { Button, Notice, Spinner } from '$lib/ui';
  import { t } from './messages';

  let { status, onretry }: { status: CompilerStatus; onretry?: () => unknown } = $props();

  const TONES = { ready: 'success', installing: 'info', missing: 'warning' } as const;

  const retry = new Action(async () => {
    await call('retryCompiler', {});
    await onretry?.();
  });
</script>

<Notice
  tone={TONES[status.state]}
  icon={status.state === 'installing' ? Download : undefined}
  title={status.state === 'ready' ? undefined : t(`compiler.${status.state}`)}
>
  <p>{retry.refusal?.message ?? status.detail}</p>
  {#snippet actions()}
    {#if status.state === 'installing'}
      <Spinner />
    {:else if status.state === 'missing'}
      <Button busy={retry.busy} onclick={() => retry.run()}>{t('retry')}</Button>
    {/if}
  {/snippet}
</Notice>

<style>
  p {
    white-space: pre-line;
    overflow-wrap: anywhere;
  }
</style>
