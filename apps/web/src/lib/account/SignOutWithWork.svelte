<!-- @component Signs out a student who has work that the server lacks. It is kept unless they say otherwise. -->
<script lang="ts">
  import { Action } from '$lib/app';
  import { Button, Checkbox, Dialog, Form } from '$lib/ui';
  import { t } from './messages';
  import { signOut } from './session';

  let { open = $bindable(), personIds }: { open: boolean; personIds: string[] } = $props();

  let discards = $state(false);
  const action = new Action(() => signOut(discards ? personIds : []));
</script>

<Dialog bind:open title={t('unsentTitle')} description={t('unsentText')}>
  <Form {action}>
    <Checkbox label={t('discard')} hint={t('discardHint')} bind:checked={discards} />
    {#snippet actions()}
      <Button variant="ghost" onclick={() => (open = false)}>{t('stay')}</Button>
      <Button type="submit" variant={discards ? 'danger' : 'primary'} busy={action.busy}>
        {t(discards ? 'signOutAnyway' : 'signOut')}
      </Button>
    {/snippet}
  </Form>
</Dialog>
