<script lang="ts">
  import { LIMITS } from '@benchroom/protocol';
  import { call } from '$lib/app';
  import { Field } from '$lib/ui';
  import { t } from './messages';
  import Task from './Task.svelte';

  let { onclose }: { onclose: () => void } = $props();

  const { passwordMin } = LIMITS.text;
  const typed = $state({ password: '', newPassword: '' });

  async function run() {
    await call('changePassword', typed);
    // This page's sockets belonged to the session that has just ended.
    location.reload();
  }
</script>

<Task title={t('changePassword')} description={t('changePasswordText')} confirm={t('changePassword')} {run} {onclose}>
  <Field
    label={t('currentPassword')}
    type="password"
    bind:value={typed.password}
    required
    autocomplete="current-password"
  />
  <Field
    label={t('newPassword')}
    hint={t('newPasswordHint', { count: passwordMin })}
    type="password"
    bind:value={typed.newPassword}
    required
    minlength={passwordMin}
    autocomplete="new-password"
  />
</Task>
