<script lang="ts">
  import Code from '@lucide/svelte/icons/code';
  import { Button } from '$lib/ui';
  import { t } from '../messages';
  import { getWorkbench } from '../workbench.svelte';

  const { panels } = getWorkbench();
</script>

{#if !panels.has('code')}
  <Button size="sm" icon={Code} onclick={() => panels.show('code')}>{t('step.openCode')}</Button>
{/if}
