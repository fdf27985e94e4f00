<script lang="ts">
  import Minus from '@lucide/svelte/icons/minus';
  import Plus from '@lucide/svelte/icons/plus';
  import Scan from '@lucide/svelte/icons/scan';
  import IconButton from '$lib/ui/IconButton.svelte';
  import type { Camera } from '../camera.svelte';
  import { ZOOM_STEP } from '../editing/keys';
  import { t } from '../messages';

  let { camera, onfit }: { camera: Camera; onfit: () => void } = $props();
</script>

<div class="card">
  <IconButton
    size="sm"
    icon={Minus}
    label={t('zoom.out')}
    data-action="zoom-out"
    onclick={() => camera.zoomBy(1 / ZOOM_STEP)}
  />
  <IconButton size="sm" icon={Plus} label={t('zoom.in')} onclick={() => camera.zoomBy(ZOOM_STEP)} />
  <IconButton size="sm" icon={Scan} label={t('zoom.fit')} data-action="fit" onclick={onfit} />
</div>

<style>
  div {
    position: absolute;
    top: var(--space-2);
    right: var(--space-2);
    display: flex;
    border-radius: var(--radius-md);
  }
</style>
