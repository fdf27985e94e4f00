<script lang="ts">
  import { type ClassInfo, type ClassSettings, LIMITS } from '@benchroom/protocol';
  import { LOCALES } from '@benchroom/words';
  import { Action, call } from '$lib/app';
  import { Button, Checkbox, Field, Form, LANGUAGE_NAMES, Lockable, Select, toast } from '$lib/ui';
  import { t } from './messages';
  import Panel from './Panel.svelte';

  let { info }: { info: ClassInfo } = $props();

  // Only what the teacher has changed, so that a live update neither undoes their typing nor is undone by it.
  let changes = $state<Partial<ClassSettings>>({});
  const shown = $derived({ ...info, ...changes });

  const save = new Action(async () => {
    await call('updateClass', { classId: info.id, ...changes });
    changes = {};
    toast(t('saved'), { tone: 'success' });
  });
</script>

<Panel title={t('settingsTitle')}>
  <Lockable locked={info.archived}>
    <Form action={save}>
      <Field
        label={t('className')}
        bind:value={() => shown.name, (name) => (changes.name = name)}
        required
        maxlength={LIMITS.text.title}
      />
      <Select
        label={t('agentLanguage')}
        bind:value={() => shown.locale, (locale) => (changes.locale = locale)}
        options={LOCALES.map((value) => ({ value, label: LANGUAGE_NAMES[value] }))}
      />
      <Checkbox
        label={t('guests')}
        hint={t('guestsHint')}
        bind:checked={() => shown.guests, (guests) => (changes.guests = guests)}
      />
      {#snippet actions()}<Button type="submit" variant="primary" busy={save.busy}>{t('save')}</Button>{/snippet}
    </Form>
  </Lockable>
</Panel>
