<script lang="ts">
  import FileUp from '@lucide/svelte/icons/file-up';
  import { call } from '$lib/app';
  import { Button, Dialog, Field, Notice, takeFile, toast } from '$lib/ui';
  import { t } from './messages';
  import { RosterDraft } from './roster-draft.svelte';
  import RosterPreview from './RosterPreview.svelte';
  import Task from './Task.svelte';

  let { classId, onclose }: { classId: string; onclose: () => void } = $props();

  const draft = $derived(new RosterDraft(classId));
  let text = $state('');
  let picker = $state<HTMLInputElement>();
  let added = false;

  async function pick({ currentTarget: input }: { currentTarget: HTMLInputElement }) {
    const file = takeFile(input);
    if (file) await draft.read.run(file);
  }

  async function add() {
    const result = await call('addStudents', { classId, names: draft.names });
    added = true;
    toast(t('added', { count: result.added }), { tone: 'success' });
    if (result.skipped.length) toast(t('skipped', { names: result.skipped.join(', ') }), { tone: 'warning' });
  }

  // Leaving the preview goes back to the list, so that nothing pasted is lost.
  const leavePreview = () => (added ? onclose() : (draft.preview = undefined));
</script>

{#if draft.preview}
  <Task
    title={t('checkNames')}
    description={t('checkNamesText')}
    confirm={t('addCount', { count: draft.names.length })}
    disabled={draft.names.length === 0}
    size="lg"
    run={add}
    onclose={leavePreview}
  >
    <RosterPreview {draft} preview={draft.preview} />
  </Task>
{:else}
  <Dialog open title={t('addStudents')} description={t('addText')} size="lg" {onclose}>
    <Field label={t('list')} hint={t('listHint')} rows={9} bind:value={text} spellcheck="false" autofocus />
    {#if draft.read.refusal}<Notice tone="danger">{draft.read.refusal.message}</Notice>{/if}
    <input bind:this={picker} type="file" accept=".csv,.tsv,.txt,text/csv,text/plain" hidden onchange={pick} />
    {#snippet actions()}
      <Button icon={FileUp} onclick={() => picker?.click()}>{t('chooseFile')}</Button>
      <Button variant="primary" disabled={!text.trim()} busy={draft.read.busy} onclick={() => draft.read.run(text)}>
        {t('checkNames')}
      </Button>
    {/snippet}
  </Dialog>
{/if}
