<script lang="ts">
  import { LIMITS } from '@benchroom/protocol';
  import { call, me } from '$lib/app';
  import { Field } from '$lib/ui';
  import { t } from './messages';
  import Task from './Task.svelte';

  let { onclose }: { onclose: () => void } = $props();

  let name = $state(me.teacher?.name ?? '');

  async function run() {
    await call('changeName', { name });
    await me.refresh();
  }
</script>

<Task title={t('changeName')} confirm={t('rename.confirm')} {run} {onclose}>
  <Field
    label={t('name')}
    hint={t('studentsSeeName')}
    bind:value={name}
    required
    maxlength={LIMITS.text.name}
    autocomplete="name"
  />
</Task>
