<script lang="ts">
  import { type Snippet, tick } from 'svelte';
  import { Action } from '$lib/app';
  import { Button, Dialog, Form } from '$lib/ui';
  import { t } from './messages';

  interface Props {
    title: string;
    description?: string;
    /** The words on the button that goes ahead. */
    confirm: string;
    danger?: boolean;
    disabled?: boolean;
    size?: 'md' | 'lg';
    run: () => Promise<unknown>;
    /** Called when `run` has succeeded, or the dialog was dismissed. */
    onclose: () => void;
    children?: Snippet;
  }

  /** A dialog with fields and one thing to do. It is open for as long as it is on the page. */
  let { title, description, confirm, danger, disabled, size, run, onclose, children }: Props = $props();

  let open = $state(true);

  function close() {
    open = false;
    void tick().then(onclose);
  }

  const action = new Action(() => run().then(close));
</script>

<Dialog bind:open {title} {description} {size} {onclose}>
  <Form {action} {children}>
    {#snippet actions()}
      <Button variant="ghost" onclick={close}>{t('cancel')}</Button>
      <Button type="submit" variant={danger ? 'danger' : 'primary'} busy={action.busy} {disabled}>{confirm}</Button>
    {/snippet}
  </Form>
</Dialog>
