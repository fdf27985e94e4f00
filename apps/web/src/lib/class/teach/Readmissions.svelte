<script lang="ts">
  import type { Readmission } from '@benchroom/protocol';
  import DoorOpen from '@lucide/svelte/icons/door-open';
  import { call, Resource } from '$lib/app';
  import { t as say } from '$lib/class/people/messages';
  import { Button, Field, Notice, toastError } from '$lib/ui';
  import { t } from './messages';

  /** `more` wait beyond the `requests`. */
  let { classId, requests, more }: { classId: string; requests: Readmission[]; more: number } = $props();

  const CROWD = 5;

  let typed = $state('');
  const isCrowd = $derived(requests.length >= CROWD);
  const match = $derived(isCrowd ? typed.trim() : '');
  const found = new Resource(async () =>
    match ? (await call('findReadmission', { classId, match })).readmission : null,
  );
  const shown = $derived(match ? [found.value ?? []].flat() : requests);

  const answer = (id: string, admit: boolean) =>
    call('answerReadmission', { classId, id, admit }).then(() => (typed = ''), toastError);
  const declineAll = () => call('declineReadmissions', { classId }).catch(toastError);
</script>

{#if requests.length}<div class="requests">
    {#if isCrowd}
      <Notice tone="warning" title={t('crowd', { count: requests.length + more })}>
        {t(match && shown.length === 0 ? 'crowdNobody' : 'crowdText')}
        {#snippet actions()}
          <Field
            label={t('crowdNumber')}
            hideLabel
            inputmode="numeric"
            maxlength={8}
            autocomplete="off"
            placeholder={t('crowdNumber')}
            bind:value={typed}
          />
          <Button onclick={declineAll}>{t('declineAll')}</Button>
        {/snippet}
      </Notice>
    {/if}
    {#each shown as { id, name, kind, match } (id)}
      <Notice tone="info" icon={DoorOpen} title={say('asks', { name, kind })}>
        {t('checkMatch')}
        {#snippet actions()}
          <span class="match">{match}</span>
          <Button variant="primary" onclick={() => answer(id, true)}>{t('admit', { name })}</Button>
          <Button variant="ghost" onclick={() => answer(id, false)}>{t('decline')}</Button>
        {/snippet}
      </Notice>
    {/each}
  </div>{/if}

<style>
  /* A child is waiting, so these stay in view however far the wall is scrolled. */
  .requests {
    position: sticky;
    top: var(--space-2);
    z-index: 2;
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(39rem, 100%), 1fr));
    gap: var(--space-2);
    max-height: 45dvh;
    overflow-y: auto;
    border-radius: var(--radius-md);
    box-shadow: var(--shadow-md);

    @media print {
      display: none;
    }
  }

  .match {
    padding-inline: var(--space-3);
    border-radius: var(--radius-md);
    background: var(--surface);
    font: 800 1.75rem / var(--touch) var(--font-mono);
  }
</style>
