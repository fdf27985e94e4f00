<script lang="ts">
  import { LIMITS } from '@benchroom/protocol';
  import { goto } from '$app/navigation';
  import { Action, call, Resource } from '$lib/app';
  import { Button, Dialog, Field, Form, Select } from '$lib/ui';
  import { editorPath } from './links';
  import { t } from './messages';

  let { classId, onclose }: { classId: string; onclose: () => void } = $props();

  const LANGUAGES = ['arduino', 'python'] as const;

  const chapters = new Resource(async () => (await call('listLessons', { classId })).lessons);
  let title = $state('');
  let from = $state('language:arduino');

  const options = $derived([
    ...LANGUAGES.map((language) => ({ value: `language:${language}`, label: t('new.empty', { language }) })),
    ...(chapters.value ?? []).map(({ id, title }) => ({ value: id, label: t('new.copyOf', { title }) })),
  ]);

  const action = new Action(async () => {
    const language = LANGUAGES.find((each) => from === `language:${each}`);
    const { lessonId } = await call('createDraft', { classId, title, ...(language ? { language } : { copyOf: from }) });
    await goto(editorPath(classId, lessonId));
  });
</script>

<Dialog open title={t('new')} description={t('new.text')} {onclose}>
  <Form {action}>
    <Field label={t('title')} required maxlength={LIMITS.text.title} autocomplete="off" bind:value={title} />
    <Select label={t('new.from')} {options} bind:value={from} />
    {#snippet actions()}
      <Button type="submit" variant="primary" busy={action.busy}>{t('new.confirm')}</Button>
    {/snippet}
  </Form>
</Dialog>
