<script lang="ts">
  import type { Person } from '@benchroom/protocol';
  import { Action, call, language } from '$lib/app';
  import { Button, Checkbox, Dialog, Form, Notice, toast } from '$lib/ui';
  import { t } from './messages';

  let { classId, open = $bindable() }: { classId: string; open: boolean } = $props();

  let signOut = $state(true);
  let unsaved = $state.raw<Person[]>([]);
  const names = $derived(new Intl.ListFormat(language.locale).format(unsaved.map(({ name }) => name)));

  const end = new Action(async (force: boolean = false) => {
    const reply = await call('endLesson', { classId, force, signOut });
    unsaved = reply.unsaved;
    if (!reply.ended) return;
    open = false;
    toast(t('end.done', { signOut }), { tone: 'success' });
  });

  $effect(() => {
    if (open) return;
    unsaved = [];
    end.refusal = undefined;
  });
</script>

<Dialog bind:open title={t('end.title')} description={t('end.text')}>
  <Form action={end}>
    <Checkbox label={t('end.signOut')} hint={t('end.signOut.hint')} bind:checked={signOut} />
    {#if end.busy}
      <Notice>{t('end.waiting')}</Notice>
    {:else if unsaved.length > 0}
      <Notice tone="warning" title={t('end.unsaved', { names })}>{t('end.unsaved.text')}</Notice>
    {/if}
    {#snippet actions()}
      <Button variant="ghost" onclick={() => (open = false)}>{t('cancel')}</Button>
      {#if unsaved.length > 0}
        <Button variant="danger" disabled={end.busy} onclick={() => end.run(true)}>{t('end.anyway')}</Button>
      {/if}
      <Button type="submit" variant="primary" busy={end.busy}>{t(unsaved.length ? 'end.again' : 'end.confirm')}</Button>
    {/snippet}
  </Form>
</Dialog>
