<script lang="ts">
  import type { Dialect } from '@benchroom/protocol';
  import Download from '@lucide/svelte/icons/download';
  import { Action, call } from '$lib/app';
  import { saveFile } from '$lib/bench/project/save-file';
  import { Button, Dialog, Form, Select } from '$lib/ui';
  import { t } from './messages';

  let { classId, className }: { classId: string; className: string } = $props();

  let open = $state(false);
  // Excel follows the computer's region, and the browser's own language is the best sign of that.
  let dialect = $state<Dialect>((1.5).toLocaleString(navigator.language).includes(',') ? 'semicolon' : 'comma');

  const action = new Action(async () => {
    const { timeZone } = new Intl.DateTimeFormat().resolvedOptions();
    const { csv } = await call('exportGradebook', { classId, dialect, timeZone });
    saveFile(`${className} ${t('gradebook')}.csv`, csv, 'text/csv');
    open = false;
  });
</script>

<Button icon={Download} onclick={() => (open = true)}>{t('export')}</Button>

<Dialog bind:open title={t('export')} description={t('export.text')}>
  <Form {action}>
    <Select
      label={t('export.dialect')}
      hint={t('export.hint')}
      bind:value={dialect}
      options={(['comma', 'semicolon'] as const).map((value) => ({ value, label: t(`export.${value}`) }))}
    />
    {#snippet actions()}<Button type="submit" variant="primary" busy={action.busy}>{t('export.go')}</Button>{/snippet}
  </Form>
</Dialog>
