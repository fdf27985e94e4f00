<script lang="ts">
  import CloudCheck from '@lucide/svelte/icons/cloud-check';
  import CloudOff from '@lucide/svelte/icons/cloud-off';
  import CloudUpload from '@lucide/svelte/icons/cloud-upload';
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import { t } from './messages';
  import { getWorkbench } from './workbench.svelte';

  const ICONS = { saved: CloudCheck, saving: CloudUpload, waiting: CloudOff, at_risk: TriangleAlert };

  const { bench } = getWorkbench();
  const save = $derived(bench.view.save);
  const Mark = $derived(ICONS[save]);
</script>

<!-- It changes with every edit, so it is not read out; the notices announce what matters. -->
<p class={save}><Mark size={16} strokeWidth={2.25} /><span>{t(`save.${save}`)}</span></p>

<style>
  p {
    display: flex;
    align-items: center;
    gap: var(--space-1);
    min-width: 0;
    color: var(--text-muted);
    font-size: var(--text-xs);
    font-weight: 700;
  }

  span {
    overflow: hidden;
    text-overflow: ellipsis;
  }

  .waiting {
    color: var(--warning);
  }

  .at_risk {
    color: var(--danger);
  }
</style>
