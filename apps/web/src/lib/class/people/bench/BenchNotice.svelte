<script lang="ts">
  import type { BenchState } from '@benchroom/protocol';
  import Archive from '@lucide/svelte/icons/archive';
  import Users from '@lucide/svelte/icons/users';
  import { Button, Notice } from '$lib/ui';
  import { t } from './messages';

  /** Says why a bench is not the one to work on. */
  let { state }: { state: BenchState } = $props();
</script>

{#if state.archived}
  <Notice icon={Archive} title={t('archived')}>{t('archived.text')}</Notice>
{:else if state.continuedAt}
  <Notice tone="warning" icon={Users} title={t('continued')}>
    {t('continued.text')}
    {#snippet actions()}<Button variant="primary" href="/bench/{state.continuedAt}">
        {t('continued.go')}
      </Button>{/snippet}
  </Notice>
{/if}
