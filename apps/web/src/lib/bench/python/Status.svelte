<!-- @component How a file's transfer goes, and what went wrong last. -->
<script lang="ts">
  import { Notice, Progress } from '$lib/ui';
  import { t } from './messages';
  import type { Repl } from './repl.svelte';

  const LAMPS = 20;

  let { repl }: { repl: Repl } = $props();
</script>

{#if repl.transfer}
  {const { name, done, total } = $derived(repl.transfer)}
  <Progress label={t('copying', { name })} value={Math.round((done / (total || 1)) * LAMPS)} max={LAMPS} />
{/if}
{#if repl.problem}<Notice tone="warning">{repl.problem.message}</Notice>{/if}
