<script lang="ts">
  import Square from '@lucide/svelte/icons/square';
  import Unplug from '@lucide/svelte/icons/unplug';
  import Upload from '@lucide/svelte/icons/upload';
  import { Button, IconButton, Notice, Progress } from '$lib/ui';
  import BoardHeader from './BoardHeader.svelte';
  import BoardMonitor from './BoardMonitor.svelte';
  import type { Firmware } from './firmware.svelte';
  import { t } from './messages';
  import type { SketchBoard } from './sketch-board.svelte';
  import Warnings from './Warnings.svelte';

  const LAMPS = 20;

  let { board, firmware }: { board: SketchBoard; firmware: Firmware } = $props();

  const { desk, progress, sketch } = $derived(board);
  const usb = $derived(desk.link?.port.usb);
  const status = $derived.by(() => {
    if (progress) return t(`stage.${progress.stage}`);
    if (firmware.building) return t('stage.build');
    return sketch ? t('uploaded', { bytes: sketch.bytes }) : t('connected');
  });

  /** The board shows its own failures, also of an upload that an agent began. */
  const send = (built: Parameters<SketchBoard['upload']>[0]) => board.upload(built).catch(() => {});

  async function upload() {
    desk.problem = undefined;
    const built = await firmware.build({ warn: true }).catch(board.report);
    if (built) await send(built);
  }

  function uploadAnyway() {
    const { hex, baud = null } = firmware.held ?? {};
    firmware.dismiss();
    if (hex) void send({ hex, baud });
  }
</script>

<BoardHeader
  name={usb?.kind === 'adapter' ? t('adapter', { name: usb.name }) : usb?.name || t('board')}
  {status}
  announces
>
  <!-- One button throughout, so that it keeps the focus. -->
  <Button
    size="sm"
    variant={progress || firmware.held?.hex ? 'secondary' : 'primary'}
    icon={progress ? Square : Upload}
    busy={firmware.building}
    onclick={progress ? () => board.stopUpload() : upload}
  >
    {t(progress ? 'upload.stop' : 'upload')}
  </Button>
  <IconButton icon={Unplug} label={t('disconnect')} onclick={() => desk.disconnect()} />
</BoardHeader>
{#if progress}<Progress label={t('upload.progress')} value={Math.round(progress.done * LAMPS)} max={LAMPS} />{/if}
{#if desk.problem}<Notice tone="warning">{desk.problem.message}</Notice>{/if}
<Warnings {firmware} onanyway={uploadAnyway} />
<BoardMonitor {board} />
