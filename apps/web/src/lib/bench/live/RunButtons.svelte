<script lang="ts">
  import Pause from '@lucide/svelte/icons/pause';
  import Play from '@lucide/svelte/icons/play';
  import RefreshCw from '@lucide/svelte/icons/refresh-cw';
  import Square from '@lucide/svelte/icons/square';
  import { Button, IconButton } from '$lib/ui';
  import type { LiveRun } from './live-run.svelte';
  import { t } from './messages';

  interface Props {
    live: LiveRun;
    primary: boolean;
    /** The board is running older code than the editor shows. */
    codeChanged: boolean;
    onrun: () => void;
  }

  let { live, primary, codeChanged, onrun }: Props = $props();
  const paused = $derived(live.phase === 'paused');
</script>

{#if live.on && codeChanged}
  <Button variant="primary" icon={RefreshCw} onclick={onrun}>{t('restart')}</Button>
{:else if live.on}
  <IconButton
    variant="secondary"
    icon={paused ? Play : Pause}
    label={t(paused ? 'resume' : 'pause')}
    onclick={() => live.togglePause()}
  />
{/if}
<!-- One button for both, so that the keyboard's focus stays on it. -->
<Button
  variant={primary && !live.on ? 'primary' : 'secondary'}
  icon={live.on ? Square : Play}
  busy={live.phase === 'starting'}
  onclick={() => (live.on ? live.stop() : onrun())}
>
  {t(live.on ? 'stop' : 'run')}
</Button>
