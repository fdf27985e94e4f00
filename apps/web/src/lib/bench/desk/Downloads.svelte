<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import { downloadProject } from '$lib/bench/project/download';
  import { saveFile } from '$lib/bench/project/save-file';
  import { Button, toastError } from '$lib/ui';
  import { getWorkbench } from '$lib/bench/workbench/workbench.svelte';
  import type { Firmware } from './firmware.svelte';
  import { t } from './messages';

  let { firmware }: { firmware: Firmware } = $props();

  const { bench } = getWorkbench();

  function saveSketch() {
    const [only, ...more] = Object.entries(bench.files);
    if (only && more.length === 0) saveFile(...only);
    else void downloadProject(bench.state.title, bench.wiring, bench.files);
  }

  async function saveHex() {
    const built = await firmware.build({ warn: false }).catch(toastError);
    if (built) saveFile(`${bench.state.title}.hex`, built.hex);
  }
</script>

<div class="row">
  <Button size="sm" icon={Download} onclick={saveSketch}>{t('download.sketch')}</Button>
  <Button size="sm" icon={Download} busy={firmware.building} onclick={saveHex}>{t('download.hex')}</Button>
</div>
