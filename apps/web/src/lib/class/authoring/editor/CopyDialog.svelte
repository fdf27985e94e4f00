<script lang="ts">
  import { goto } from '$app/navigation';
  import { Action, call, Resource } from '$lib/app';
  import { Button, Dialog, Form, Loaded, Select, toast } from '$lib/ui';
  import { editorPath } from '../links';
  import { t } from '../messages';
  import { useEditor } from './editor.svelte';

  let { onclose }: { onclose: () => void } = $props();

  const editor = useEditor();
  const classes = new Resource(async () => (await call('listClasses', {})).classes.filter(({ archived }) => !archived));
  let toClassId = $derived(classes.value?.find(({ id }) => id !== editor.ids.classId)?.id ?? editor.ids.classId);

  const action = new Action(async () => {
    const target = toClassId;
    await editor.sync();
    const { lessonId } = await call('copyDraft', { ...editor.ids, toClassId: target });
    const run = () => void goto(editorPath(target, lessonId));
    toast(t('copy.done'), { tone: 'success', action: { label: t('copy.open'), run } });
    onclose();
  });
</script>

<Dialog open title={t('copy')} description={t('copy.text')} {onclose}>
  <Loaded resource={classes}>
    {#snippet children(list)}
      <Form {action}>
        <Select
          label={t('copy.class')}
          options={list.map(({ id, name }) => ({ value: id, label: name }))}
          bind:value={toClassId}
        />
        {#snippet actions()}
          <Button type="submit" variant="primary" busy={action.busy}>{t('copy.confirm')}</Button>
        {/snippet}
      </Form>
    {/snippet}
  </Loaded>
</Dialog>
