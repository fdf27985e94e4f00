<script lang="ts">
  import type { Part } from '@benchroom/circuit';
  import { type Files, LIMITS } from '@benchroom/protocol';
  import FileArchive from '@lucide/svelte/icons/file-archive';
  import FolderOpen from '@lucide/svelte/icons/folder-open';
  import { goto } from '$app/navigation';
  import { Action, call } from '$lib/app';
  import { Button, Dialog, Field, Form, Notice } from '$lib/ui';
  import { t } from './messages';
  import { type Chosen, readChosen } from './read-chosen';

  interface Props {
    open: boolean;
    classId: string;
    /** Puts the project on a bench that is open. Without it, the project gets a new bench. */
    onreplace?: (project: { bench: { parts: Part[] }; files: Files }) => Promise<void>;
  }

  let { open = $bindable(), classId, onreplace }: Props = $props();

  let filePicker = $state<HTMLInputElement>();
  let folderPicker = $state<HTMLInputElement>();
  let chosen = $state.raw<Chosen>();
  let title = $state('');
  const found = $derived(chosen && 'project' in chosen ? chosen : undefined);

  const counts = $derived.by(() => {
    const parts = found?.project.bench.parts ?? [];
    const wires = parts.filter((part) => part.type === 'jumper').length;
    return { parts: parts.length - wires, wires, files: Object.keys(found?.project.files ?? {}).length };
  });

  const choose = new Action(async ({ currentTarget: picker }: { currentTarget: HTMLInputElement }) => {
    const files = [...(picker.files ?? [])];
    // Emptied, so that picking the same file after mending it counts as a change.
    picker.value = '';
    if (files.length === 0) return;
    create.refusal = undefined;
    chosen = await readChosen(files);
    if ('title' in chosen) title = chosen.title;
  });

  const create = new Action(async () => {
    if (!found) return;
    const project = { bench: { parts: [...found.project.bench.parts] }, files: found.project.files };
    if (onreplace) return onreplace(project).then(() => (open = false));
    const { benchId } = await call('createBench', { classId, title, ...project });
    await goto(`/bench/${benchId}`);
  });
</script>

<Dialog
  bind:open
  title={t('title')}
  description={t(onreplace ? 'descriptionHere' : 'description')}
  onclose={() => (chosen = undefined)}
>
  <input bind:this={filePicker} type="file" multiple hidden onchange={choose.run} />
  <input bind:this={folderPicker} type="file" webkitdirectory hidden onchange={choose.run} />
  <div class="row">
    <Button
      variant={found ? 'secondary' : 'primary'}
      icon={FileArchive}
      busy={choose.busy}
      onclick={() => filePicker?.click()}
    >
      {t('chooseFiles')}
    </Button>
    <Button icon={FolderOpen} onclick={() => folderPicker?.click()}>{t('chooseFolder')}</Button>
  </div>

  {#if found}
    <Notice tone="success">{t('found', counts)}</Notice>
    {#if found.project.unsupported.length > 0}
      <Notice tone="warning">{t('unsupported', { types: found.project.unsupported.join(', ') })}</Notice>
    {/if}
    {#if found.notes.length > 0}
      <Notice>
        <ul class="plain-list">
          {#each found.notes as note, index (index)}<li>{note}</li>{/each}
        </ul>
      </Notice>
    {/if}
    <Form action={create}>
      {#if !onreplace}<Field label={t('name')} bind:value={title} required maxlength={LIMITS.text.title} />{/if}
      {#snippet actions()}
        <Button type="submit" variant="primary" busy={create.busy}>{t(onreplace ? 'replace' : 'open')}</Button>
      {/snippet}
    </Form>
  {:else if chosen && 'problem' in chosen}
    <Notice tone="danger">{chosen.problem}</Notice>
  {:else}
    <p class="muted small">{t('how')}</p>
  {/if}
</Dialog>
