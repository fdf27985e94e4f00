<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import { Action, RefusedError } from '$lib/app';
  import { Button, Dialog, Field, Form, Notice, toast } from '$lib/ui';
  import { t } from './messages';

  interface Props {
    /** Typed again, so that a slip of the mouse erases nothing. */
    name: string;
    description: string;
    save: () => Promise<unknown>;
    erase: () => Promise<unknown>;
    onclose: () => void;
  }

  let { name, description, save, erase, onclose }: Props = $props();

  let typed = $state('');
  const sameText = new Intl.Collator('en', { sensitivity: 'base', ignorePunctuation: true });

  const saving = new Action(() => save());
  const erasing = new Action(async () => {
    if (sameText.compare(typed, name) !== 0)
      throw new RefusedError({ refused: 'other_name', message: t('notTheName') });
    await erase();
    toast(t('erased'));
    onclose();
  });
</script>

<Dialog bind:open={() => true, () => onclose()} title={t('eraseTitle', { name })} {description}>
  <Form action={erasing}>
    <Field label={t('typeName', { name })} bind:value={typed} required autocomplete="off" />
    {#if saving.refusal}<Notice tone="danger">{saving.refusal.message}</Notice>{/if}
    {#snippet actions()}
      <Button variant="ghost" icon={Download} busy={saving.busy} onclick={() => saving.run()}>
        {t('exportFirst')}
      </Button>
      <Button type="submit" variant="danger" busy={erasing.busy} disabled={saving.busy}>{t('erase')}</Button>
    {/snippet}
  </Form>
</Dialog>
