<script lang="ts">
  import { t } from '../messages';
  import type { ViewProps } from './view';

  let { part }: ViewProps = $props();
</script>

<div>{part.attrs.text || t('label.empty')}</div>

<style>
  div {
    font: 700 15px / 20px var(--font-sans);
    white-space: pre;
  }
</style>
