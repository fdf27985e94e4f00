<script lang="ts">
  import { LIMITS } from '@benchroom/protocol';
  import { goto } from '$app/navigation';
  import { Action, call, language } from '$lib/app';
  import { Button, Field, Form } from '$lib/ui';
  import { t } from './messages';

  let name = $state('');

  const create = new Action(async () => {
    const { id } = await call('createClass', { name, locale: language.locale });
    await goto(`/teach/${id}`);
  });
</script>

<Form action={create}>
  <Field
    label={t('className')}
    look="large"
    placeholder={t('classExample')}
    bind:value={name}
    required
    autofocus
    maxlength={LIMITS.text.title}
    autocomplete="off"
  />
  {#snippet actions()}
    <Button type="submit" variant="primary" size="lg" wide busy={create.busy}>{t('createClass')}</Button>
  {/snippet}
</Form>
