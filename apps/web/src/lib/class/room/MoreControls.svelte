<script lang="ts">
  import SlidersHorizontal from '@lucide/svelte/icons/sliders-horizontal';
  import { Button, Checkbox, Dialog, Select } from '$lib/ui';
  import type { Controls } from './controls.svelte';
  import { t } from './messages';

  let { controls }: { controls: Controls } = $props();

  const HINT_LEVELS = [1, 2, 3] as const;
  const JOINING = ['open', 'approve', 'closed'] as const;

  let open = $state(false);
  const { hintLevel, joining, muted, sharing, agents, camera } = $derived(controls.now);
  // A limit that was set last week must not be forgotten behind a button.
  const limits = $derived([hintLevel < 3, joining !== 'open', muted, !sharing, !agents, camera].filter(Boolean).length);
</script>

<Button size="sm" icon={SlidersHorizontal} onclick={() => (open = true)}>{t('controls', { limits })}</Button>

<Dialog bind:open title={t('controls.title')} description={t('controls.text')}>
  <Select
    label={t('hintLevel')}
    hint={t('hintLevel.hint')}
    bind:value={() => hintLevel, (hintLevel) => controls.set({ hintLevel })}
    options={HINT_LEVELS.map((value) => ({ value, label: t(`hintLevel.${value}`) }))}
  />
  <Select
    label={t('joining')}
    bind:value={() => joining, (joining) => controls.set({ joining })}
    options={JOINING.map((value) => ({ value, label: t(`joining.${value}`) }))}
  />
  <Checkbox label={t('muted')} hint={t('muted.hint')} bind:checked={() => muted, (muted) => controls.set({ muted })} />
  <Checkbox
    label={t('sharing')}
    hint={t('sharing.hint')}
    bind:checked={() => sharing, (sharing) => controls.set({ sharing })}
  />
  <Checkbox
    label={t('agents')}
    hint={t('agents.hint')}
    bind:checked={() => agents, (agents) => controls.set({ agents })}
  />
  <Checkbox
    label={t('camera')}
    hint={t('camera.hint')}
    bind:checked={() => camera, (camera) => controls.set({ camera })}
  />
  {#snippet actions()}<Button variant="primary" onclick={() => (open = false)}>{t('done')}</Button>{/snippet}
</Dialog>
