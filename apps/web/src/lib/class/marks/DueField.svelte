<script lang="ts">
  import { dateAndTime } from '$lib/app/dates';
  import { Field } from '$lib/ui';
  import { type DueFields, dueOf } from './due';
  import { t } from './messages';

  /** `none` says what an empty date means. */
  let { fields = $bindable(), label, none }: { fields: DueFields; label: string; none: string } = $props();

  const read = $derived(dueOf(fields));
</script>

<div>
  <div class="fields">
    <Field type="date" {label} min="2000-01-01" max="2099-12-31" bind:value={fields.date} />
    <Field type="time" label={t('due.time')} disabled={!fields.date} bind:value={fields.time} />
  </div>
  <p class={['small', 'problem' in read ? 'problem' : 'muted']} aria-live="polite">
    {#if 'problem' in read}
      {t(`due.${read.problem}`)}
    {:else if read.due === null}
      {none}
    {:else}
      {t('due.until', { when: dateAndTime(read.due, { zone: true }), past: read.due < Date.now() })}
    {/if}
  </p>
</div>

<style>
  .fields {
    display: grid;
    grid-template-columns: 3fr 2fr;
    gap: var(--space-3);
    margin-bottom: var(--space-1);
  }

  .problem {
    color: var(--danger);
    font-weight: 700;
  }
</style>
