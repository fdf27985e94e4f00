<script lang="ts">
  import { t } from './messages';

  let { stream, video = $bindable() }: { stream: MediaStream; video?: HTMLVideoElement } = $props();
</script>

<!-- Not mirrored, so that the board's labels read as they will for whoever looks. -->
<video
  bind:this={video}
  {@attach (element) => void (element.srcObject = stream)}
  aria-label={t('preview')}
  autoplay
  muted
  playsinline
  disablepictureinpicture
></video>

<style>
  video {
    display: block;
    width: 100%;
    height: 100%;
    border-radius: var(--radius-sm);
    background: var(--surface-sunken);
  }
</style>
