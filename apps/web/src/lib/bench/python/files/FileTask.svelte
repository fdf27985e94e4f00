<script lang="ts" module>
  export interface Task {
    to: 'file' | 'folder' | 'rename' | 'delete';
    name: string;
    isFolder?: boolean;
  }
</script>

<script lang="ts">
  import { Button, Dialog, Field, Form } from '$lib/ui';
  import { t as uiWords } from '$lib/ui/messages';
  import { t } from '../messages';
  import { boardAction } from './board-action';
  import type { Folder } from './folder.svelte';

  let { task, folder, onclose }: { task: Task; folder: Folder; onclose: () => void } = $props();

  const { to, name, isFolder = false } = $derived(task);
  let typed = $derived(name);

  const action = boardAction(async () => {
    const newName = typed === name ? name : typed.trim().normalize();
    if (to === 'delete') await folder.remove(name);
    else if (to === 'rename') await folder.rename(name, newName);
    else await folder.create(newName, to);
    onclose();
  });
</script>

<Dialog
  open
  title={t(`task.${to}`, { name })}
  description={to === 'delete' ? t('task.delete.text', { isFolder }) : undefined}
  {onclose}
>
  <Form {action}>
    {#if to !== 'delete'}
      <Field
        label={t('task.name')}
        required
        maxlength={100}
        autocapitalize="off"
        autocomplete="off"
        spellcheck="false"
        bind:value={typed}
      />
    {/if}
    {#snippet actions()}
      <Button variant="ghost" onclick={onclose}>{uiWords('cancel')}</Button>
      <Button type="submit" variant={to === 'delete' ? 'danger' : 'primary'} busy={action.busy}>
        {t(to === 'delete' || to === 'rename' ? to : 'task.make')}
      </Button>
    {/snippet}
  </Form>
</Dialog>
