<script lang="ts">
  import type { TutorUse } from '@benchroom/protocol';
  import { dateAndTime } from '$lib/app/dates';
  import Panel from '$lib/class/teach/Panel.svelte';
  import { Notice, Progress } from '$lib/ui';
  import { t } from './messages';

  const LAMPS = 20;

  let { use, limit }: { use: TutorUse; limit: number } = $props();
  const lit = $derived(Math.min(LAMPS, Math.ceil((LAMPS * use.spent) / Math.max(1, limit))));
</script>

<Panel title={t('month')} text={t('share', { share: use.share, renews: dateAndTime(use.renewsAt) })}>
  <strong>{t('spent', { spent: use.spent, limit })}</strong>
  <Progress value={lit} max={LAMPS} label={t('month')} />
  {#if use.problem}<Notice tone="warning" title={t('lastFailed')}><p>{use.problem.message}</p></Notice>{/if}
</Panel>
