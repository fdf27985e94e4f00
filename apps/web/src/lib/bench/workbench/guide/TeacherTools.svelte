<script lang="ts">
  import { LIMITS } from '@benchroom/protocol';
  import Pointer from '@lucide/svelte/icons/pointer';
  import Send from '@lucide/svelte/icons/send';
  import { Action, call } from '$lib/app';
  import AtTheBench from '$lib/class/room/AtTheBench.svelte';
  import { Button, Field, Form } from '$lib/ui';
  import { t } from '../messages';
  import { getWorkbench } from '../workbench.svelte';

  const page = getWorkbench();
  const { bench } = page;
  const { classId, owner, partner } = $derived(bench.state);

  let text = $state('');
  const send = new Action(async () => {
    await call('sendHint', { ...bench.ids, text });
    text = '';
  });
</script>

<div class="stack">
  <AtTheBench {classId} {...bench.ids} />
  <Form action={send}>
    <Field
      label={t('teacher.hint', { name: partner ? `${owner.name} & ${partner.name}` : owner.name })}
      rows={2}
      required
      maxlength={LIMITS.text.hint}
      bind:value={text}
    />
    {#snippet actions()}
      <Button
        size="sm"
        icon={Pointer}
        aria-pressed={page.picking === 'point'}
        onclick={() => (page.picking = page.picking === 'point' ? undefined : 'point')}
      >
        {t('teacher.point')}
      </Button>
      <Button size="sm" type="submit" variant="primary" icon={Send} busy={send.busy}>{t('teacher.send')}</Button>
    {/snippet}
  </Form>
</div>
