<script lang="ts">
  import { LIMITS } from '@benchroom/protocol';
  import Hand from '@lucide/svelte/icons/hand';
  import { Action, call } from '$lib/app';
  import { Button, Dialog, Field, Form } from '$lib/ui';
  import { t } from '../messages';
  import { getWorkbench } from '../workbench.svelte';

  let { onclose }: { onclose: () => void } = $props();

  const { bench } = getWorkbench();
  let note = $state('');

  const action = new Action(async () => {
    await call('askForHelp', { ...bench.ids, note });
    onclose();
  });
</script>

<Dialog open title={t('help.ask')} description={t('help.text')} {onclose}>
  <Form {action}>
    <Field label={t('help.note')} hint={t('help.note.hint')} rows={3} maxlength={LIMITS.text.note} bind:value={note} />
    {#snippet actions()}
      <Button type="submit" variant="primary" icon={Hand} busy={action.busy}>{t('help.raise')}</Button>
    {/snippet}
  </Form>
</Dialog>
