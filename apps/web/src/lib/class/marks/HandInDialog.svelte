<script lang="ts">
  import Send from '@lucide/svelte/icons/send';
  import { onMount } from 'svelte';
  import { Action, now } from '$lib/app';
  import { dateAndTime } from '$lib/app/dates';
  import { Button, Dialog, Form, Notice } from '$lib/ui';
  import { getWorkbench } from '$lib/bench/workbench/workbench.svelte';
  import { t } from './messages';
  import Returned from './Returned.svelte';
  import { dueText } from './texts';

  let { onclose }: { onclose: () => void } = $props();

  const { bench, trials, handing } = getWorkbench();
  const { assignment, isIn } = $derived(handing);
  const test = $derived(!trials.result || trials.stale ? 'untested' : trials.result.passed ? 'passed' : 'failed');
  const action = new Action(() => handing.handIn());

  onMount(() => void handing.reload());
</script>

{#if assignment}
  {const { title, dueAt, extended, handIn, state } = $derived(assignment)}
  <Dialog open title={t('handIn.title', { title })} description={dueText(dueAt, extended)} {onclose}>
    <Form {action}>
      <Returned standing={assignment} />
      {#if isIn && handIn}
        <Notice tone="success" title={t('handedInAt', { when: dateAndTime(handIn.at), late: handIn.late })}>
          {t('handIn.done')}
        </Notice>
      {:else}
        <p>
          {handIn ? t('handIn.changed', { when: dateAndTime(handIn.at) }) : t('handIn.text')}
          {#if bench.state.partner}{t('handIn.pair')}{/if}
        </p>
        <Notice tone={test === 'passed' ? 'success' : 'info'}>{t(`handIn.${test}`)}</Notice>
        {#if now() > (dueAt ?? Infinity) && state !== 'excused'}<Notice tone="warning">{t('handIn.late')}</Notice>{/if}
      {/if}
      {#snippet actions()}
        <!-- One button changes its job, so that the keyboard's focus stays on it. -->
        <Button
          variant="primary"
          icon={isIn ? undefined : Send}
          busy={action.busy}
          onclick={() => (isIn ? onclose() : action.run())}
        >
          {t(isIn ? 'handIn.close' : handIn ? 'handIn.again' : 'handIn')}
        </Button>
      {/snippet}
    </Form>
  </Dialog>
{/if}
