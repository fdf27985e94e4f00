<script lang="ts">
  import { toast } from '$lib/ui';
  import { t } from '../messages';
  import { DIALOGS } from '../pieces';
  import { getWorkbench } from '../workbench.svelte';

  const page = getWorkbench();
  const onclose = () => (page.dialog = undefined);

  // These dialogs are removed while open, so the browser does not hand the focus back by itself.
  $effect(() => {
    const opener = page.dialog && document.activeElement;
    return () => opener instanceof HTMLElement && opener.focus();
  });

  function failed() {
    onclose();
    toast(t('notLoaded'), { tone: 'warning' });
  }
</script>

{#if page.dialog}
  {#await DIALOGS[page.dialog]().catch(failed) then module}
    {#if module}<module.default {onclose} />{/if}
  {/await}
{/if}
